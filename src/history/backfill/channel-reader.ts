import type { Channel } from '../../store/channels.js';
import type { Lease, ReadingProgress } from '../../store/reading-state.js';
import type { Store } from '../../store/store.js';
import type { Stretch } from '../../store/stretches.js';
import type { Recorder } from '../live/recorder.js';
import { sortableId } from '../message-id.js';
import type { HistoryPage } from '../source.js';
import { Bookmark } from './bookmark.js';
import { Obstructed, type Pager } from './pager.js';
import { ThreadQueue } from './thread-queue.js';

/** Learning was turned off, a gap was noted, or another reading of the channel has taken over. */
export class Superseded extends Error {}

export interface ReaderEvents {
  /** A page is stored. It had `seen` messages, of which `added` were new. */
  page(seen: number, added: number): void;
  /** The pages so far have been checked, and their messages may be used. */
  checked(): void;
  /** Everything has now been read once, though a gap has left some of it to check again. */
  backfilled(): void;
}

/**
 * One reading of a channel's pages and threads into the store. The first is the backfill; a later
 * one finds the messages, edits and deletions that no event told of.
 */
export class ChannelReader {
  private readonly bookmark: Bookmark;
  private readonly threads = new ThreadQueue();
  /** Threads that went back to the end of the queue. */
  private readonly retried = new Set<string>();
  private wasRefused = false;
  /** The latest import that pages are being compared with. */
  private imported = 0;

  constructor(
    private readonly store: Store,
    private readonly recorder: Recorder,
    private readonly pager: Pager,
    private readonly lease: Lease,
    /** As it was when progress was last noted. */
    private channel: Channel,
    private readonly events: ReaderEvents,
  ) {
    this.bookmark = Bookmark.of(channel);
  }

  /** False if the platform refused some threads. The next reading asks for them again. */
  async run(): Promise<boolean> {
    const { store, pager, bookmark, lease } = this;
    await this.matchImports();
    this.threads.add(await pager.stored(() => store.listDueThreads(this.channel)));
    // Pages alternate with threads, so that the newest of both come first.
    for (let turn = 0, more = true; more; turn++) {
      if (!bookmark.newest.ended) await this.readPage('newest');
      if (bookmark.resumed && !bookmark.resumed.ended) await this.readResumedPage(turn === 0);
      if (turn === 0) await this.listThreads();
      const thread = this.threads.take(bookmark, this.channel.horizon);
      if (thread) await this.readThread(thread.id);
      more = !!thread || !bookmark.newest.ended;
      // Another process may have finished an import.
      const { imported, matched } = this.channel;
      if (imported !== this.imported && matched >= imported) await this.matchImports();
      if (more && !thread?.unread) await this.noteIfBackfilled();
    }
    const unseen = await pager.stored(() => store.settleImports(lease));
    // An imported message that was not seen may be in a thread that was refused.
    if (!this.wasRefused) await this.erase(unseen);
    if (!(await pager.stored(() => store.finishReading(lease, !this.wasRefused)))) {
      throw new Superseded();
    }
    return !this.wasRefused;
  }

  private async matchImports(): Promise<void> {
    this.imported = this.channel.imported;
    if (this.imported > 0) await this.pager.stored(() => this.store.matchImports(this.lease.key));
  }

  private async readPage(which: 'newest' | 'resumed'): Promise<void> {
    const last = this.bookmark[which] ?? {};
    const page = await this.fetch(undefined, last.cursor);
    const ids = idsOf(page);
    const [oldest] = [...ids, ...page.threads.map(sortableId)].sort();
    const olderHidden = last.olderHidden || page.olderHidden;
    const ended = !page.cursor;
    const isWhole = ended && !olderHidden;
    const checked: Stretch | undefined =
      oldest || isWhole
        ? { kind: 'pages', from: isWhole ? undefined : oldest, below: last.below }
        : undefined;
    if (checked) await this.erase(await this.missing(checked, ids, page, last.cursor));
    const below = oldest ?? last.below;
    if (ended) await this.noteHorizon(olderHidden, below);
    this.bookmark.move(which, { cursor: page.cursor, below, olderHidden, ended });
    await this.note({ checked, bookmark: JSON.stringify(this.bookmark) });
    this.events.checked();
  }

  /** An old cursor that the platform no longer takes must not hold the channel up for good. */
  private async readResumedPage(isFirst: boolean): Promise<void> {
    try {
      await this.readPage('resumed');
    } catch (error) {
      if (!isFirst || error instanceof Obstructed || this.isCalledOff(error)) throw error;
      this.bookmark.resumed = undefined;
    }
  }

  /** What the platform hides can never be seen again, so it is not withheld. */
  private async noteHorizon(olderHidden: boolean | undefined, oldest?: string): Promise<void> {
    const { store, pager, channel } = this;
    const horizon = olderHidden
      ? (oldest ?? (await pager.stored(() => store.idAboveAll(channel))))
      : undefined;
    const from = channel.horizon ?? undefined;
    if (horizon === from) return;
    const checked: Stretch | undefined = horizon
      ? { kind: 'hidden', from, below: horizon }
      : undefined;
    await this.note({ horizon: horizon ?? null, checked });
  }

  private async readThread(thread: string): Promise<void> {
    const { store, pager, lease } = this;
    // Until this pass has come to its first message, what a thread lacks proves nothing.
    let mustRetry = !this.bookmark.covers(sortableId(thread));
    try {
      const missing = await this.missingFromThread(thread);
      if (!mustRetry || missing.length === 0) {
        await this.erase(missing);
        return await this.note({ thread, checked: { kind: 'thread', thread } });
      }
    } catch (error) {
      if (this.isCalledOff(error)) throw error;
      await pager.verifyAccess();
      const obstacle = error instanceof Obstructed ? error.obstacle : undefined;
      if (obstacle === 'gone' && !mustRetry) {
        await this.note({});
        await pager.stored(() => store.orderThreadErased(lease.key, thread));
        await pager.stored(() => store.finishErasures({ channel: lease.key }));
      } else if (obstacle && !this.retried.has(thread)) mustRetry = true;
      else if (!mustRetry) this.wasRefused = true;
    }
    await this.note({ thread });
    if (!mustRetry) return;
    this.retried.add(thread);
    this.threads.retry(thread);
  }

  private async missingFromThread(thread: string): Promise<string[]> {
    const ids: string[] = [];
    let isPartlyHidden = false;
    for (let cursor: string | undefined; ; ) {
      const page = await this.fetch(thread, cursor);
      for (const id of idsOf(page)) ids.push(id);
      isPartlyHidden ||= Boolean(page.olderHidden);
      if (!page.cursor) {
        return isPartlyHidden ? [] : this.missing({ kind: 'thread', thread }, ids, page, cursor);
      }
      ({ cursor } = page);
      await this.note({});
    }
  }

  private async listThreads(): Promise<void> {
    const threads = await this.pager.threads().catch((error) => {
      if (error instanceof Obstructed || this.isCalledOff(error)) throw error;
      this.wasRefused = true;
      return [];
    });
    await this.discover(threads);
  }

  private async discover(threads: readonly string[]): Promise<void> {
    const { store, pager, lease } = this;
    this.threads.add(await pager.stored(() => store.discoverThreads(lease.key, threads)));
  }

  /** Reads a page and stores its messages. */
  private async fetch(thread: string | undefined, cursor?: string): Promise<HistoryPage> {
    const { recorder, pager, lease } = this;
    const asOf = this.channel.revision;
    const page = await pager.page(thread, cursor);
    await this.discover(page.threads);
    const outcomes = await pager.stored(() => recorder.savePage(lease, page.messages, asOf));
    this.events.page(outcomes.length, outcomes.filter((outcome) => outcome === 'added').length);
    return page;
  }

  /**
   * The stored messages that a stretch, read to `lastPage`, proves deleted. One heard since the
   * pass began may be too new for the platform's history, so its absence proves nothing.
   */
  private async missing(
    stretch: Stretch,
    present: string[],
    lastPage: HistoryPage,
    itsCursor: string | undefined,
  ): Promise<string[]> {
    const { store, pager } = this;
    const ids = await pager.stored(() => store.findMissing(this.channel, stretch, present));
    if (ids.length === 0) return ids;
    const thread = stretch.kind === 'thread' ? stretch.thread : undefined;
    await pager.verifyAccess(thread);
    if (lastPage.messages.length > 0) return ids;
    // No messages is also the answer to a missing permission, which may since have come back.
    const again = await pager.page(thread, itsCursor);
    await pager.verifyAccess(thread);
    if (again.messages.length > 0 || again.cursor) throw new Obstructed({ kind: 'unavailable' });
    return ids;
  }

  private async erase(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    // A page that was refused for a lost lease did not put its imported messages in their places.
    await this.note({});
    await this.pager.stored(() => this.store.deleteMessages(this.channel.id, ids));
  }

  private async noteIfBackfilled(): Promise<void> {
    if (this.channel.backfill === 'complete' || !this.bookmark.reachedEnd || this.wasRefused)
      return;
    await this.note({ backfill: 'complete' });
    this.events.backfilled();
  }

  /** Notes progress, and makes sure that this reading is still the channel's. */
  private async note(progress: ReadingProgress): Promise<void> {
    const channel = await this.pager.stored(() => this.store.noteProgress(this.lease, progress));
    if (!channel) throw new Superseded();
    this.channel = channel;
  }

  private isCalledOff(error: unknown): boolean {
    return error instanceof Superseded || this.pager.signal.aborted;
  }
}

function idsOf(page: HistoryPage): string[] {
  return page.messages.map((message) => sortableId(message.id));
}
