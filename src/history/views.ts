import type { Analyser } from '../analyser/analyser.js';
import type { BarredWord } from '../corpus/barred.js';
import type { Corpus } from '../corpus/corpus.js';
import type { Channel } from '../store/channels.js';
import type { Store } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { type BarredLists, withOffensiveWords } from './barred-lists.js';
import { ChannelCorpus } from './channel-corpus.js';
import type { ChannelView, Reach } from './channel-view.js';
import type { Corpora } from './corpora.js';
import type { Intake } from './live/intake.js';
import type { Watcher } from './live/watcher.js';
import type { SharedViews } from './sharing/shared-views.js';
import { wording as sharing } from './sharing/wording.js';
import type { Place } from './source.js';
import { orStoreBusy } from './store-outage.js';
import { NotLearning, wording } from './wording.js';

/** With fewer messages than this, a channel uses the shared ones. Its own give few new sentences. */
const ENOUGH_MESSAGES = 200;

interface Parts {
  readonly store: Store;
  readonly intake: Intake;
  readonly corpora: Corpora;
  readonly barred: BarredLists;
  readonly shared: SharedViews;
  analyser(server: string | null, base?: Analyser): Promise<Analyser>;
}

/** Throws if a channel may not be used. Gives undefined if it must be looked up again. */
type Admit = (channel: Channel | undefined) => Promise<Channel | undefined>;

/** Opens channels for commands to read. */
export class Views {
  constructor(private readonly parts: Parts) {}

  /** Throws a UserError that says why, unless there is a history that everyone here may read. */
  async forChat(place: Place, watcher: () => Watcher, reach: Reach): Promise<ChannelView> {
    if (reach === 'channel') return this.own(place, watcher);
    if (reach === 'either') return this.ownOrShared(place, watcher);
    const lent = await this.parts.shared.open(place, watcher());
    if (!lent) throw new UserError(sharing.noneShared);
    return lent;
  }

  /** All that is stored of a channel, learning or not. With no bot running, no check could end. */
  forOperator(id: string, base?: Analyser): Promise<ChannelView> {
    const admit: Admit = async (channel) => {
      if (!channel) throw new UserError(wording.noSuchChannel(id));
      if (channel.reading === 'revoked') throw new UserError(wording.revoked);
      return channel;
    };
    return this.open(id, admit, { base, isOperator: true });
  }

  /** Loads a channel's corpus before any command asks for it. */
  async preload(id: string): Promise<void> {
    await this.open(id, async (channel) => channel ?? Promise.reject(new Error('No such channel')));
  }

  private async ownOrShared(place: Place, watcher: () => Watcher): Promise<ChannelView> {
    const own = await this.own(place, watcher).catch((error) => {
      if (!(error instanceof NotLearning)) throw error;
    });
    if (own && (await hasEnough(own))) return own;
    const lent = await this.parts.shared.open(place, watcher()).catch((error) => {
      if (error instanceof UserError) return error;
      throw error;
    });
    if (!own) {
      if (!lent || lent instanceof UserError) throw new NotLearning(lent?.wording);
      return lent;
    }
    if (!lent) return own;
    const hasMore =
      !(lent instanceof UserError) && lent.corpus.messageCount > own.corpus.messageCount;
    // Messages of the channel may have been erased while the platform was asked.
    return hasMore ? lent : this.own(place, watcher);
  }

  private own(place: Place, watcher: () => Watcher): Promise<ChannelView> {
    return this.open(place.channel, async (channel) => {
      if (channel?.state === 'shared') throw new UserError(wording.stoppedAsShared);
      if (channel?.state !== 'learning' || channel.server !== place.server) throw new NotLearning();
      return (await watcher().requireSight(channel)) ? channel : undefined;
    });
  }

  private async open(
    id: string,
    admit: Admit,
    { base, isOperator = false }: { base?: Analyser; isOperator?: boolean } = {},
  ): Promise<ChannelView> {
    const { store, intake, corpora, barred } = this.parts;
    const listsOf = (channel: Channel): Promise<[Analyser, readonly BarredWord[]]> =>
      Promise.all([
        this.parts.analyser(channel.server, base),
        barred.across(channel.server, [channel]),
      ]);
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
      const [analyser, words] = (isAsHeld && heldLists) || (await listsOf(channel));
      const barredWords = isOperator ? words : withOffensiveWords(words, [channel]);
      if (isOperator && channel.checking) {
        // This corpus is not kept, so that chat can never be given it.
        const whole = new ChannelCorpus(store, { ...channel, checking: 0 }, analyser);
        await whole.load();
        return this.viewOf({ ...channel, checking: 0 }, whole.corpus, barredWords);
      }
      const loaded = await corpora.get(channel, analyser);
      if (loaded) return this.viewOf(channel, loaded.corpus, barredWords);
    }
  }

  private viewOf(
    channel: Channel,
    corpus: Corpus,
    barredWords: readonly BarredWord[],
  ): ChannelView {
    const { store } = this.parts;
    const { key, server, backfill, checking } = channel;
    return {
      corpus,
      barredWords,
      backfill,
      check: checking ? { total: () => store.countMessages(key) } : undefined,
      allowsImitation: async (member) =>
        server !== null && (await store.findMember(server, member)).imitable,
    };
  }
}

/** A gap withholds messages for a while, but does not make a channel a small one. */
async function hasEnough({ corpus, check }: ChannelView): Promise<boolean> {
  return corpus.messageCount >= ENOUGH_MESSAGES || ((await check?.total()) ?? 0) >= ENOUGH_MESSAGES;
}
