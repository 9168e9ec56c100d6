import { LRUCache } from 'lru-cache';
import type { Obstacle } from '../../history/source.js';

export type Verdict = Obstacle | 'gone' | undefined;

/** Neither platform always says when access is lost, so a verdict is soon asked for again. */
const TRUSTED_MS = 2000;

/** Lets a burst of commands in one channel share one access check. Only "no obstacle" is remembered. */
export class ObstacleCache {
  private readonly clearAt = new LRUCache<string, number>({ max: 10_000 });
  private changes = 0;

  /** `ask` throws where the platform gave no verdict; the last one then stands, unless `fresh`. */
  async check(channel: string, fresh: boolean, ask: () => Promise<Verdict>): Promise<Verdict> {
    const clearAt = fresh ? undefined : this.clearAt.get(channel);
    if (clearAt !== undefined && performance.now() - clearAt < TRUSTED_MS) return undefined;
    const changes = this.changes;
    try {
      const verdict = await ask();
      if (verdict !== undefined) this.clearAt.delete(channel);
      else if (changes === this.changes) this.clearAt.set(channel, performance.now());
      return verdict;
    } catch {
      return !fresh && this.clearAt.has(channel) ? undefined : { kind: 'unavailable' };
    }
  }

  /** Access has changed, in one channel or anywhere. */
  forget(channel?: string): void {
    this.changes++;
    if (channel === undefined) this.clearAt.clear();
    else this.clearAt.delete(channel);
  }
}
