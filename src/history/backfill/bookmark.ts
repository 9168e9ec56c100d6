import type { Channel } from '../../store/channels.js';

/** How far a walk back through a channel's pages has come. */
export interface Walk {
  readonly cursor?: string;
  /** The oldest id seen. */
  readonly below?: string;
  /** Some page has said that the platform hides the oldest messages. */
  readonly olderHidden?: boolean;
  readonly ended?: boolean;
}

/**
 * A reading's place in a channel's pages. Threads keep their own marks in the store.
 *
 * Every gap starts a new pass from the newest page. So that frequent gaps cannot keep the oldest
 * pages from ever being read, the walk that a gap cut short goes on beside the new one, and the
 * two become one where they meet.
 */
export class Bookmark {
  newest: Walk = {};
  /** `from` is the id below which it has walked in this pass. */
  resumed?: Walk & { readonly from: string };
  /** A walk has reached the oldest page, in this pass or in one that was cut short. */
  reachedEnd = false;

  private constructor(readonly pass: number) {}

  static of({ bookmark, pass }: Channel): Bookmark {
    const fresh = new Bookmark(pass);
    if (!bookmark) return fresh;
    const saved: Bookmark = JSON.parse(bookmark);
    if (saved.pass === pass) return Object.assign(fresh, saved);
    const cutShort = [saved.resumed, saved.newest].find((walk) => walk?.below && !walk.ended);
    if (cutShort?.below) fresh.resumed = { ...cutShort, from: cutShort.below };
    fresh.reachedEnd = saved.reachedEnd;
    return fresh;
  }

  move(which: 'newest' | 'resumed', walk: Walk): void {
    if (which === 'newest') this.newest = walk;
    else if (this.resumed) this.resumed = { ...walk, from: this.resumed.from };
    this.reachedEnd ||= Boolean(walk.ended);
    const { newest, resumed } = this;
    if (!resumed || (!newest.ended && (newest.below ?? '~') > resumed.from)) return;
    if (!newest.ended && (resumed.ended || floorOf(resumed) < floorOf(newest)))
      this.newest = resumed;
    this.resumed = undefined;
  }

  /** Whether this pass has read the page on which an id would be. */
  covers(id: string): boolean {
    const { newest, resumed } = this;
    return id >= floorOf(newest) || (!!resumed && id >= floorOf(resumed) && id < resumed.from);
  }

  /** The same, for any pass since the last reading that finished. */
  hasReached(id: string, horizon: string | null): boolean {
    return id >= (this.reachedEnd ? (horizon ?? '') : floorOf(this.resumed ?? this.newest));
  }
}

/** The lowest id that a walk has covered. No id is as high as `~~`. */
function floorOf({ below = '~~', ended, olderHidden }: Walk): string {
  return ended && !olderHidden ? '' : below;
}
