import { LRUCache } from 'lru-cache';

/** Remembers the latest keys. With the cache's `max`, room for all would be taken at once. */
export function recentKeys(count: number): LRUCache<string, true> {
  return new LRUCache({ maxSize: count, sizeCalculation: () => 1 });
}
