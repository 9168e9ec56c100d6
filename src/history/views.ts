import type { Analyser } from '../analyser/analyser.js';
import type { Corpus } from '../corpus/corpus.js';
import type { Channel } from '../store/channels.js';
import { barredList } from '../store/lists.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { ChannelCorpus } from './channel-corpus.js';
import type { ChannelView } from './channel-view.js';
import type { Corpora } from './corpora.js';
import type { Lists } from './lists.js';
import type { Intake } from './live/intake.js';
import type { Watcher } from './live/watcher.js';
import type { Place } from './source.js';
import { orStoreBusy } from './store-outage.js';
import { wording } from './wording.js';

interface Parts {
  readonly store: Store;
  readonly intake: Intake;
  readonly corpora: Corpora;
  readonly barred: Lists<string>;
  analyser(server: string | null, base?: Analyser): Promise<Analyser>;
}

/** Throws if a channel may not be used. Gives undefined if it must be looked up again. */
type Admit = (channel: Channel | undefined) => Promise<Channel | undefined>;

/** Opens channels for commands to read. */
export class Views {
  constructor(private readonly parts: Parts) {}

  /** Throws a UserError that says why, unless the channel is learning and the bot can see it. */
  forChat(place: Place, watcher: () => Watcher): Promise<ChannelView> {
    return this.open(place.channel, async (channel) => {
      if (channel?.state === 'shared') throw new UserError(wording.stoppedAsShared);
      if (channel?.state !== 'learning' || channel.server !== place.server) {
        throw new UserError(wording.notLearning);
      }
      return (await watcher().requireSight(channel)) ? channel : undefined;
    });
  }

  /** All that is stored of a channel, learning or not. With no bot running, no check could end. */
  forOperator(id: string, base?: Analyser): Promise<ChannelView> {
    const admit: Admit = async (channel) => {
      if (!channel) throw new UserError(wording.noSuchChannel(id));
      if (channel.reading === 'revoked') throw new UserError(wording.revoked);
      return channel;
    };
    return this.open(id, admit, { base, withUnchecked: true });
  }

  /** Loads a channel's corpus before any command asks for it. */
  async preload(id: string): Promise<void> {
    await this.open(id, async (channel) => channel ?? Promise.reject(new Error('No such channel')));
  }

  private async open(
    id: string,
    admit: Admit,
    { base, withUnchecked = false }: { base?: Analyser; withUnchecked?: boolean } = {},
  ): Promise<ChannelView> {
    const { store, intake, corpora, barred } = this.parts;
    const listsOf = ({ server, key }: Channel): Promise<[Analyser, readonly string[]]> =>
      Promise.all([this.parts.analyser(server, base), barred.read(barredList(key))]);
    for (;;) {
      await orStoreBusy(intake.flush(id));
      // Of a channel in memory, all that an answer needs is asked for in one trip to the store.
      const held = corpora.anticipate(id);
      const [found, heldLists] = await orStoreBusy(
        Promise.all([store.findChannel(id), held && listsOf(held)]),
      );
      const channel = await admit(found);
      if (!channel) continue;
      if (found?.erasing) {
        await store.finishErasures({ channel: channel.key });
        continue;
      }
      const isAsHeld = held?.key === channel.key && held.server === channel.server;
      const [analyser, barredWords] = (isAsHeld && heldLists) || (await listsOf(channel));
      if (withUnchecked && channel.checking) {
        // This corpus is not kept, so that chat can never be given it.
        const whole = new ChannelCorpus(store, { ...channel, checking: 0 }, analyser);
        await whole.load();
        return this.viewOf({ ...channel, checking: 0 }, whole.corpus, barredWords);
      }
      const loaded = await corpora.get(channel, analyser);
      if (loaded) return this.viewOf(channel, loaded.corpus, barredWords);
    }
  }

  private viewOf(channel: Channel, corpus: Corpus, barredWords: readonly string[]): ChannelView {
    const { store } = this.parts;
    const { key, server, chatter, backfill, checking } = channel;
    return {
      corpus,
      barredWords,
      chatter,
      backfill,
      check: checking ? { total: () => store.countMessages(key) } : undefined,
      allowsImitation: async (member) =>
        server !== null && (await store.findMember(server, member)).imitable,
    };
  }
}
