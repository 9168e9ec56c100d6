import { evenWidths, type UserWord } from '../analyser/dictionary/user-word.js';
import { type BarredWord, ruleOf } from '../corpus/barred.js';
import { fold } from '../corpus/fold.js';
import { barredList, serverBarredList, wordList } from '../store/lists.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import type { Locale, Wording } from '../support/wording.js';
import type { ListOwner, Lists } from './lists.js';
import type { Intake } from './live/intake.js';
import type { Watcher } from './live/watcher.js';
import { type Change, Settings } from './settings.js';
import type { Place } from './source.js';
import { explain, wording } from './wording.js';

interface Services {
  readonly store: Store;
  readonly intake: Intake;
  readonly barred: Lists<BarredWord>;
  readonly words: Lists<UserWord>;
  readonly watcher: Watcher;
  /** Brings the server's corpora in memory into line with the store, in the background. */
  refreshCorpora(): void;
}

export type Scope = 'channel' | 'server';

/** What became of one channel of a category. A wording says why it is not learning. */
export interface CategoryOutcome {
  readonly name: string;
  readonly outcome: 'started' | 'already' | Wording;
}

/** What one caller can change from one place. Whether they may is for the bot to check first. */
export class Controls {
  readonly settings: Settings;
  private readonly store: Store;

  constructor(
    private readonly services: Services,
    private readonly place: Place,
    private readonly member: string,
  ) {
    this.store = services.store;
    this.settings = new Settings(services.store, services.watcher, place, member);
  }

  /** Turns learning on and reads the past in the background. False if it was on already. */
  async learn(locale: Locale): Promise<boolean> {
    await this.services.watcher.requireAccess(this.place);
    return this.beginLearning(locale);
  }

  /**
   * Checks that the channel can be learned. If it is not learning yet, this gives the step that
   * begins, to be taken once members have seen the notice. From a thread, it posts `notice` outside.
   */
  async prepareToLearn(locale: Locale, notice: string): Promise<Change | undefined> {
    const { watcher } = this.services;
    const begin = (): Promise<boolean> => this.beginLearning(locale);
    await watcher.requireAccess(this.place);
    await this.services.intake.flush(this.place.channel);
    if ((await watcher.prepareChannel(this.place)).state === 'learning')
      return void (await begin());
    await watcher.announceOutside(this.place, notice);
    return begin;
  }

  private async beginLearning(locale: Locale): Promise<boolean> {
    const { watcher, intake } = this.services;
    await intake.flush(this.place.channel);
    const before = await watcher.prepareChannel(this.place);
    const isNew = before.state !== 'learning';
    const channel = isNew ? await this.store.startLearning(before.key) : before;
    if (!channel) throw new UserError(explain('gone'));
    const current =
      channel.reading === 'blind' ? await this.store.regainSight(before.key) : channel;
    if (current && !watcher.readers.has(current, { sweeps: false })) {
      watcher.readers.start(current, { place: this.place, locale });
    }
    return isNew;
  }

  /** Learns each channel of this category that the caller manages, once `notice` is posted in it. */
  async learnCategory(locale: Locale, notice: string): Promise<CategoryOutcome[]> {
    const { services, member } = this;
    const { watcher } = services;
    const channels = await watcher.source.directory?.category?.(member, this.place);
    if (!channels) throw new UserError(wording.noCategory);
    const learn = async (place: Place): Promise<CategoryOutcome['outcome']> => {
      const controls = new Controls(services, place, member);
      await watcher.requireAccess(place);
      const { isLearning } = await controls.settings.read();
      if (!isLearning && !(await watcher.announce(place, notice))) return wording.noNotice;
      return (await controls.learn(locale)) ? 'started' : 'already';
    };
    const outcomes: CategoryOutcome[] = [];
    for (const { id, name, isManager } of channels) {
      const outcome = isManager
        ? await learn({ server: this.place.server, channel: id }).catch((error) =>
            error instanceof UserError ? error.wording : Promise.reject(error),
          )
        : wording.notManagerThere;
      outcomes.push({ name, outcome });
    }
    return outcomes;
  }

  /** Turns learning off, erases the channel, and gives the number of messages erased. */
  async forget(): Promise<number> {
    const channel = await this.store.findChannel(this.place.channel);
    if (!channel) return 0;
    await this.store.orderChannelErased(channel.key, 'text');
    this.services.watcher.readers.stop(channel.key);
    return this.finishErasures({ channel: channel.key });
  }

  async barredWords(scope: Scope = 'channel'): Promise<readonly BarredWord[]> {
    const name = await this.barredList(scope);
    return name ? this.services.barred.read(name) : [];
  }

  /** Returns the words that were not barred before, or not in this way. */
  async block(
    words: readonly string[],
    { scope = 'channel', match = 'part' }: { scope?: Scope; match?: 'part' | 'word' } = {},
  ): Promise<string[]> {
    const { watcher, barred } = this.services;
    const { key } = await watcher.prepareChannel(this.place);
    const name = scope === 'server' ? serverBarredList(this.place.server) : barredList(key);
    const changes = words.map(
      (word) => [fold(word), match === 'part' ? word : { word, match }] as const,
    );
    const before = await barred.setAll(this.owner(name), changes);
    return words.filter((_, at) => before[at] === undefined || ruleOf(before[at]).match !== match);
  }

  /** Returns the words that were barred. */
  async unblock(words: readonly string[], scope: Scope = 'channel'): Promise<string[]> {
    const name = await this.barredList(scope);
    if (!name) return [];
    const changes = words.map((word) => [fold(word)] as const);
    const before = await this.services.barred.setAll(this.owner(name), changes);
    return words.filter((_, index) => before[index] !== undefined);
  }

  async hasOptedOut(): Promise<boolean> {
    return (await this.store.findMember(this.place.server, this.member)).optedOut;
  }

  /** Erases the caller from the whole server, and gives the number of messages erased. */
  async optOut(): Promise<number> {
    await this.store.optOut(this.member, this.place.server);
    return this.finishErasures({ server: this.place.server });
  }

  /** False if the caller had not opted out. */
  async optIn(): Promise<boolean> {
    const { server } = this.place;
    if (!(await this.hasOptedOut())) return false;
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

  private async barredList(scope: Scope): Promise<string | undefined> {
    if (scope === 'server') return serverBarredList(this.place.server);
    const channel = await this.store.findChannel(this.place.channel);
    return channel && barredList(channel.key);
  }

  private owner(name: string): ListOwner {
    return { name, server: this.place.server };
  }
}
