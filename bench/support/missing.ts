import type { Finding } from './isolate.js';

/** Thrown with the name of something without which a section cannot go on. */
export class Missing extends Error {}

/** Names a peer in the report, where the section can go on without it. */
export function noteMissing(skipped: string): void {
  process.send?.({ skipped } satisfies Finding);
}

export function hasPackage(name: string): boolean {
  try {
    import.meta.resolve(name);
    return true;
  } catch {
    noteMissing(name);
    return false;
  }
}
