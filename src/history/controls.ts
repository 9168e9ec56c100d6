import { evenWidths, type UserWord } from '../analyser/dictionary/user-word.js';
import { fold } from '../corpus/fold.js';
import type { Channel } from '../store/channels.js';
import { barredList, wordList } from '../store/lists.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import type { Locale } from '../support/wording.js';
import type { ListOwner, Lists } from './lists.js';
import type { Intake } from './live/intake.js';
import type { Watcher } from './live/watcher.js';
import type { Place } from './source.js';
import { explain, wording } from './wording.js';

interface Services {
  readonly store: Store;
  readonly intake: Intake;
  readonly barred: Lists<string>;
  readonly words: Lists<UserWord>;
  readonly watcher: Watcher;
  /** Brings the server's corpora in memory into line with the store, in the background. */
  refreshCorpora(): void;
}

/** What one caller can change from one place. Whether they may is for the bot to check first. */
export class Controls {
  private readonly store: Store;

  constructor(
    private readonly services: Services,
    private readonly place: Place,
    private readonly member: string,
  ) {
    this.store = services.store;
  }

  /**
   * Turns learning on and reads the past in the background. False if it was on already. Called from
   * a thread, it posts `notice` in the channel, whose members would not see the reply.
   */
  async learn(locale: Locale, notice?: string): Promise<boolean> {
    const { watcher, intake } = this.services;
    await watcher.requireAccess(this.place);
    await intake.flush(this.place.channel);
    const before = await this.prepareChannel();
    const isNew = before.state !== 'learning';
    const channel = isNew ? await this.store.startLearning(before.key) : before;
    if (!channel) throw new UserError(explain('gone'));
    if (isNew && notice && this.place.thread) watcher.announce(channel, notice);
    const current =
      channel.reading === 'blind' ? await this.store.regainSight(before.key) : channel;
    if (current && !watcher.readers.has(current, { sweeps: false })) {
      watcher.readers.start(current, { place: this.place, locale });
    }
    return isNew;
  }

  /** Turns learning off, erases the channel, and gives the number of messages erased. */
  async forget(): Promise<number> {
    const channel = await this.store.findChannel(this.place.channel);
    if (!channel) return 0;
    await this.store.orderChannelErased(channel.key, 'text');
    this.services.watcher.readers.stop(channel.key);
    return this.finishErasures({ channel: channel.key });
  }

  async barredWords(): Promise<readonly string[]> {
    const channel = await this.store.findChannel(this.place.channel);
    return channel ? this.services.barred.read(barredList(channel.key)) : [];
  }

  /** Returns the words that were not barred before. */
  async block(...words: string[]): Promise<string[]> {
    const owner = this.owner(barredList((await this.prepareChannel()).key));
    const changes = words.map((word) => [fold(word), word] as const);
    const before = await this.services.barred.setAll(owner, changes);
    return words.filter((_, index) => before[index] === undefined);
  }

  /** Returns the words that were barred. */
  async unblock(...words: string[]): Promise<string[]> {
    const channel = await this.store.findChannel(this.place.channel);
    if (!channel) return [];
    const changes = words.map((word) => [fold(word)] as const);
    const before = await this.services.barred.setAll(this.owner(barredList(channel.key)), changes);
    return words.filter((_, index) => before[index] !== undefined);
  }

  /** The chance, from 0 to 1, of an unprompted reply. */
  async chatter(): Promise<number> {
    return (await this.store.findChannel(this.place.channel))?.chatter ?? 0;
  }

  async setChatter(chance: number): Promise<void> {
    const channel = await this.store.findChannel(this.place.channel);
    const changed =
      channel &&
      (await this.store.updateChannel(
        { key: channel.key, state: 'learning' },
        { chatter: chance },
      ));
    if (!changed && chance > 0) throw new UserError(wording.notLearning);
  }

  /** Erases the caller from the whole server, and gives the number of messages erased. */
  async optOut(): Promise<number> {
    await this.store.optOut(this.member, this.place.server);
    return this.finishErasures({ server: this.place.server });
  }

  /** False if the caller had not opted out. */
  async optIn(): Promise<boolean> {
    const { server } = this.place;
    if (!(await this.store.findMember(server, this.member)).optedOut) return false;
    // What the member wrote before this moment is dealt with under the opt-out.
    await this.services.intake.flush();
    await this.store.finishErasures({ server });
    await this.store.optIn(this.member, server);
    return true;
  }

  async allowImitation(allowed: boolean): Promise<void> {
    const isSet = await this.store.setImitable(this.member, this.place.server, allowed);
    if (allowed && !isSet) throw new UserError(wording.optedOut);
  }

  /** The server's own words, oldest first. */
  words(): Promise<readonly UserWord[]> {
    return this.services.words.read(wordList(this.place.server));
  }

  /** Adds all of the words, or none. */
  async addWords(words: readonly UserWord[]): Promise<('added' | 'replaced' | 'unchanged')[]> {
    const replaced = await this.setWords(words.map((word) => [word.word, word]));
    return replaced.map((old, at) => {
      if (!old) return 'added';
      return old.reading === words[at].reading && old.class === words[at].class
        ? 'unchanged'
        : 'replaced';
    });
  }

  /** False if the server had no such word. */
  async removeWord(word: string): Promise<boolean> {
    return (await this.setWords([[evenWidths(word.trim())]]))[0] !== undefined;
  }

  private async setWords(
    changes: readonly [spelling: string, word?: UserWord][],
  ): Promise<(UserWord | undefined)[]> {
    const { words, watcher } = this.services;
    await watcher.membership.note(this.place.server);
    const old = await words.setAll(this.owner(wordList(this.place.server)), changes);
    this.services.refreshCorpora();
    return old;
  }

  private async finishErasures(where: { channel: number } | { server: string }): Promise<number> {
    const erased = await this.store.finishErasures(where);
    this.services.refreshCorpora();
    return erased;
  }

  private async prepareChannel(): Promise<Channel> {
    const { channel: id, server, parent } = this.place;
    const { watcher } = this.services;
    await watcher.membership.note(server);
    return this.store.prepareChannel({ id, platform: watcher.source.platform, server, parent });
  }

  private owner(name: string): ListOwner {
    return { name, server: this.place.server };
  }
}
