import type { Channel, ChannelChange } from '../../store/channels.js';
import type { Stretch } from '../../store/load.js';
import type { Store } from '../../store/store.js';
import type { Recorder } from '../live/recorder.js';
import { sortableId } from '../message-id.js';
import type { HistoryPage } from '../source.js';
import { Obstructed, type Pager } from './pager.js';

/** How far back a channel's own messages have been read. Its threads keep their marks in the store. */
interface Bookmark {
  readonly cursor?: string;
  /** The oldest id seen. */
  readonly below?: string;
  /** Some page has said that the platform hides the oldest messages. */
  readonly olderHidden?: boolean;
  /** `hidden`: the platform shows nothing older, though there may be more. */
  readonly end?: 'reached' | 'hidden';
}

/** The older part of a channel, from an id to its end, which has only just been read. */
interface Covered {
  readonly from?: string;
  readonly to: Bookmark;
}

/** Learning was turned off, or another reading of the channel has taken over. */
export class Superseded extends Error {}

/** What a thread's reading suggests, to be acted on once it is known that the thread is not hidden. */
interface Finding {
  readonly thread: string;
  readonly act: () => Promise<unknown>;
}

/**
 * Reads a channel's history and its threads into the store. The first reading is the backfill;
 * a later one finds the messages, edits and deletions that no event told of.
 */
export class Reading {
  private findings: Finding[] = [];
  private refusedThreads = 0;

  constructor(
    private readonly store: Store,
    private readonly recorder: Recorder,
    private readonly pager: Pager,
    /**
     * As it was when sight of it was gained. A message heard since may be too new for the
     * platform's history, and its deletion would be heard too, so its absence proves nothing.
     */
    private readonly channel: Channel,
    private readonly onLearned: (count: number) => void,
  ) {}

  /** False if the platform refused some threads. The next reading asks for them again. */
  async run(): Promise<boolean> {
    const resumed = await this.resume();
    // What a resumed reading had covered before may have changed while nobody was reading.
    this.refusedThreads = 0;
    await this.pager.stored(() => this.store.markThreadsUnread(this.channel.key));
    await this.readFrom({}, resumed);
    const isComplete = this.refusedThreads === 0;
    const backfill = isComplete ? 'complete' : 'interrupted';
    await this.note({ backfill, reader: null, bookmark: null });
    return isComplete;
  }

  /** Catches up and finishes a reading that was cut short. */
  private async resume(): Promise<Covered | undefined> {
    if (!this.channel.bookmark) return undefined;
    const bookmark: Bookmark = JSON.parse(this.channel.bookmark);
    await this.catchUp();
    try {
      return { from: bookmark.below, to: await this.readFrom(bookmark) };
    } catch (error) {
      // A cursor that the platform no longer takes must not hold the channel up for good.
      const wasStuck = (await this.note()).bookmark === this.channel.bookmark;
      if (error instanceof Obstructed || !wasStuck) throw error;
      return undefined;
    }
  }

  /** Notes progress, and makes sure that this reading is still the channel's. */
  private async note(change: ChannelChange = {}): Promise<Channel> {
    const { key, reader } = this.channel;
    const channel = await this.pager.stored(() =>
      this.store.updateChannel(
        { key, reader: reader ?? '', state: 'learning' },
        { bookmark_time: Date.now(), ...change },
      ),
    );
    if (!channel) throw new Superseded();
    return channel;
  }

  private async catchUp(): Promise<void> {
    let bookmark: Bookmark = {};
    for (let metKnown = false; !metKnown && !bookmark.end; ) {
      ({ bookmark, metKnown } = await this.readPage(bookmark));
    }
  }

  /** Pages of the channel alternate with its threads, so the newest of both come first. */
  private async readFrom(start: Bookmark, covered?: Covered): Promise<Bookmark> {
    const { key } = this.channel;
    let bookmark = start;
    for (let turn = 0; ; turn++) {
      if (!bookmark.end) {
        ({ bookmark } = await this.readPage(bookmark));
        if (covered?.from && bookmark.below && bookmark.below <= covered.from)
          bookmark = covered.to;
        await this.note({ bookmark: JSON.stringify(bookmark) });
      }
      if (turn === 0) await this.discoverThreads();
      const thread = await this.pager.stored(() => this.store.nextUnreadThread(key));
      if (thread !== undefined) await this.readThread(thread);
      await this.actOnFindings(bookmark);
      if (thread === undefined && bookmark.end) return bookmark;
    }
  }

  private async readPage(last: Bookmark): Promise<{ bookmark: Bookmark; metKnown: boolean }> {
    const { cursor, below } = last;
    const { revision: asOf } = await this.note();
    const page = await this.pager.page(undefined, cursor);
    const metKnown = await this.save(page, asOf);
    const ids = idsOf(page).sort();
    const olderHidden = last.olderHidden || page.olderHidden;
    const end = page.cursor ? undefined : olderHidden ? 'hidden' : 'reached';
    if (ids.length > 0 || end === 'reached') {
      const from = end === 'reached' ? undefined : ids[0];
      const missing = await this.missing({ from, below }, ids, page, cursor);
      await this.erase(missing);
    }
    return {
      bookmark: { cursor: page.cursor, below: ids[0] ?? below, olderHidden, end },
      metKnown,
    };
  }

  private async readThread(thread: string): Promise<void> {
    const { key } = this.channel;
    try {
      const { revision: asOf } = await this.note();
      const ids: string[] = [];
      let page: HistoryPage | undefined;
      let cursor: string | undefined;
      let isPartlyHidden = false;
      do {
        cursor = page?.cursor;
        page = await this.pager.page(thread, cursor);
        await this.save(page, asOf);
        await this.note();
        ids.push(...idsOf(page));
        isPartlyHidden ||= Boolean(page.olderHidden);
      } while (page.cursor);
      const missing = isPartlyHidden ? [] : await this.missing({ thread }, ids, page, cursor);
      if (missing.length > 0) this.findings.push({ thread, act: () => this.erase(missing) });
    } catch (error) {
      if (error instanceof Superseded || this.pager.signal.aborted) throw error;
      await this.pager.verifyAccess();
      const isGone = error instanceof Obstructed && error.obstacle === 'gone';
      const act = async (): Promise<unknown> =>
        isGone ? this.eraseThread(thread) : this.refusedThreads++;
      this.findings.push({ thread, act });
    }
    await this.pager.stored(() => this.store.markThreadRead(key, thread));
  }

  /** A thread is surely not hidden once the channel is seen to show messages older than it. */
  private async actOnFindings({ below, end }: Bookmark): Promise<void> {
    const isShown = ({ thread }: Finding): boolean =>
      end === 'reached' || (below !== undefined && sortableId(thread) >= below);
    const ready = this.findings.filter(isShown);
    this.findings = this.findings.filter((finding) => !isShown(finding));
    for (const { act } of ready) await act();
  }

  private async discoverThreads(): Promise<void> {
    const threads = await this.pager.threads().catch((error) => {
      if (error instanceof Obstructed || this.pager.signal.aborted) throw error;
      this.refusedThreads++;
      return [];
    });
    await this.pager.stored(() => this.store.discoverThreads(this.channel.key, threads));
  }

  /** True if the page's oldest message was stored already. */
  private async save(page: HistoryPage, asOf: number): Promise<boolean> {
    const { key } = this.channel;
    await this.pager.stored(() => this.store.discoverThreads(key, page.threads));
    const outcomes = await this.pager.stored(() => this.recorder.save(key, page.messages, asOf));
    this.onLearned(outcomes.filter((outcome) => outcome === 'added').length);
    return outcomes.findLast((outcome) => outcome === 'known' || outcome === 'added') === 'known';
  }

  /** The stored messages that a stretch, read to `lastPage`, proves deleted. */
  private async missing(
    stretch: Omit<Stretch, 'asOf'>,
    present: string[],
    lastPage: HistoryPage,
    itsCursor: string | undefined,
  ): Promise<string[]> {
    const ids = await this.pager.stored(() =>
      this.store.findMissing(
        this.channel.key,
        { ...stretch, asOf: this.channel.revision },
        present,
      ),
    );
    if (ids.length === 0) return ids;
    await this.pager.verifyAccess(stretch.thread);
    if (lastPage.messages.length > 0) return ids;
    // No messages is also the answer to a missing permission, which may since have come back.
    const again = await this.pager.page(stretch.thread, itsCursor);
    await this.pager.verifyAccess(stretch.thread);
    if (again.messages.length > 0 || again.cursor) throw new Obstructed({ kind: 'unavailable' });
    return ids;
  }

  private async erase(ids: readonly string[]): Promise<void> {
    if (ids.length > 0)
      await this.pager.stored(() => this.store.deleteMessages(this.channel.id, ids));
  }

  private eraseThread(thread: string): Promise<unknown> {
    return this.pager.stored(async () => {
      await this.store.orderThreadErased(this.channel.key, thread);
      await this.store.finishErasures({ channel: this.channel.key });
    });
  }
}

function idsOf(page: HistoryPage): string[] {
  return page.messages.map((message) => sortableId(message.id));
}
