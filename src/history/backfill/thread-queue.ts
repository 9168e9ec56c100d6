import type { DueThread } from '../../store/threads.js';
import { sortableId } from '../message-id.js';
import type { Bookmark } from './bookmark.js';

type Entry = DueThread & { readonly sortable: string };

/** Those never read, then those checked longest ago, so that every gap leaves the queue where it was. */
const byUrgency = (a: Entry, b: Entry): number =>
  b.unread - a.unread || a.pass - b.pass || (a.sortable < b.sortable ? 1 : -1);

/** The threads that a pass has yet to check. */
export class ThreadQueue {
  private readonly entries: Entry[] = [];
  private readonly added = new Set<string>();

  /** A thread that was added before is left out. */
  add(threads: readonly DueThread[]): void {
    this.insert(threads.filter(({ id }) => !this.added.has(id)));
  }

  /** Puts a thread that was taken at the end of the queue. */
  retry(id: string): void {
    this.insert([{ id, unread: 0, pass: Number.MAX_SAFE_INTEGER }]);
  }

  /**
   * A thread waits until the pages have come to its first message. Before that, it may be older
   * than the platform shows, and an empty answer would prove nothing.
   */
  take(bookmark: Bookmark, horizon: string | null): DueThread | undefined {
    const at = this.entries.findIndex(({ sortable, unread }) =>
      unread ? bookmark.hasReached(sortable, horizon) : bookmark.covers(sortable),
    );
    return at < 0 ? undefined : this.entries.splice(at, 1)[0];
  }

  private insert(threads: readonly DueThread[]): void {
    for (const thread of threads) {
      this.added.add(thread.id);
      this.entries.push({ ...thread, sortable: sortableId(thread.id) });
    }
    if (threads.length > 0) this.entries.sort(byUrgency);
  }
}
