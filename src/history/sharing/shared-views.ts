import type { Analyser } from '../../analyser/analyser.js';
import type { Channel } from '../../store/channels.js';
import type { Store } from '../../store/store.js';
import { UserError } from '../../support/errors.js';
import { type BarredLists, withOffensiveWords } from '../barred-lists.js';
import type { ChannelView } from '../channel-view.js';
import type { NamedChannel } from '../directory.js';
import type { Intake } from '../live/intake.js';
import type { Watcher } from '../live/watcher.js';
import type { Place } from '../source.js';
import { orStoreBusy } from '../store-outage.js';
import { explain } from '../wording.js';
import type { Pools } from './pools.js';
import { wording } from './wording.js';

interface Parts {
  readonly store: Store;
  readonly intake: Intake;
  readonly pools: Pools;
  readonly barred: BarredLists;
  analyser(server: string): Promise<Analyser>;
}

/** Opens the channels that a server shares, for an answer that everyone in one room will read. */
export class SharedViews {
  constructor(private readonly parts: Parts) {}

  /** Undefined if the server shares nothing. Throws a UserError if this room may use none of it. */
  async open(room: Place, watcher: Watcher): Promise<ChannelView | undefined> {
    const { store, intake, pools, barred } = this.parts;
    const { server } = room;
    for (;;) {
      const sharing = await orStoreBusy(store.listSharing(server));
      if (sharing.length === 0) return undefined;
      const readable = await readableFrom(room, sharing, watcher);

      // The platform may have taken seconds to answer, so the store is read after it.
      await orStoreBusy(intake.flush());
      const [current, own, analyser] = await orStoreBusy(
        Promise.all([
          store.listSharing(server),
          store.findChannel(room.channel),
          this.parts.analyser(server),
        ]),
      );
      const sources = current.filter((it) => isFollowed(it) && readable.has(it.id));
      if (sources.length === 0) continue;
      if (sources.some(({ erasing }) => erasing)) {
        await store.finishErasures({ server });
        continue;
      }
      const checking = sources.filter((channel) => channel.checking);
      const headStarts = checking.flatMap((channel) => watcher.readers.hurry(channel) ?? []);
      await Promise.all(headStarts);
      if (headStarts.length > 0) continue;

      const isApart = own && !sources.some(({ key }) => key === own.key);
      const words = await barred.across(server, isApart ? [own, ...sources] : sources);
      const corpus = await pools.get(server, sources, analyser);
      if (!corpus) continue;
      const total = async (): Promise<number> => {
        const counts = await Promise.all(sources.map(({ key }) => store.countMessages(key)));
        return counts.reduce((sum, count) => sum + count, 0);
      };
      return {
        corpus,
        barredWords: withOffensiveWords(words, [own, ...sources]),
        backfill: sources.find(({ backfill }) => backfill !== 'complete')?.backfill ?? 'complete',
        check: checking.length > 0 ? { total } : undefined,
        sharedFrom: sources.flatMap(({ id }) => readable.get(id) ?? []),
        allowsImitation: async (member) => (await store.findMember(server, member)).imitable,
      };
    }
  }
}

/** The bot would hear of a deletion there. */
function isFollowed({ reading }: Channel): boolean {
  return reading !== 'blind' && reading !== 'revoked';
}

/** By id. It is asked before every answer: a channel can turn private with no event. */
async function readableFrom(
  room: Place,
  sharing: readonly Channel[],
  { source: { directory }, connected }: Watcher,
): Promise<Map<string, NamedChannel>> {
  if (!connected || !directory) throw new UserError(explain({ kind: 'unavailable' }));
  const ids = sharing.filter(isFollowed).map(({ id }) => id);
  const open = await directory.publicAmong(room.server, ids);
  if (open.length === 0) throw new UserError(wording.noneOpen);
  const readable = await directory.readableFrom(room, open);
  if (readable.length === 0) throw new UserError(wording.notForThisRoom);
  return new Map(readable.map((channel) => [channel.id, channel]));
}
