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

  add(threads: readonly DueThread[]): void {
    for (const thread of threads) this.entries.push({ ...thread, sortable: sortableId(thread.id) });
    if (threads.length > 0) this.entries.sort(byUrgency);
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
}
