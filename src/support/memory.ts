import { totalmem } from 'node:os';
import { UserError } from './errors.js';

export const MB = 2 ** 20;

/** Less than this is not worth queueing for. */
const SMALL_BYTES = 4 * MB;
/** Jobs share one core, so running large ones at once would only make each finish later. */
const CONCURRENT_BYTES = 32 * MB;
/** What the bot takes with no channel in memory, once it has drawn a picture and filled its caches. */
const PROGRAM_MB = 360;
const LEAST_BUDGET_MB = 64;
const MAX_WAITING = 32;

/** Half of what the container or the machine has, or less if the program needs more of it. */
export function defaultBudgetMb(): number {
  const all = Math.min(totalmem(), process.constrainedMemory() || Infinity) / MB;
  return Math.floor(Math.max(LEAST_BUDGET_MB, Math.min(all / 2, all - PROGRAM_MB)));
}

/** Makes jobs that need much memory take turns, in the order in which they ask. */
export class MemoryQueue {
  /** What the running jobs hold. */
  reserved = 0;
  private readonly waiting: { readonly bytes: number; start(): void }[] = [];

  /** `room` gives the bytes that all running jobs may hold together. A job alone always runs. */
  constructor(private readonly room: () => number) {}

  /** Waits for the job's turn, and returns the function that ends it. */
  async reserve(estimate: number): Promise<() => void> {
    if (estimate < SMALL_BYTES) return () => {};
    if (this.waiting.length >= MAX_WAITING) {
      throw new UserError({
        ja: '時間のかかる集計が立て込んでいます。少し待ってから、もう一度お試しください。',
        en: 'Many large counts are waiting already. Please try again in a moment.',
      });
    }
    const bytes = Math.ceil(estimate);
    await new Promise<void>((start) => {
      this.waiting.push({ bytes, start });
      this.startWhatFits();
    });
    return () => {
      this.reserved -= bytes;
      this.startWhatFits();
    };
  }

  private startWhatFits(): void {
    const limit = Math.min(CONCURRENT_BYTES, this.room());
    for (let next = this.waiting.at(0); next; next = this.waiting.at(0)) {
      if (this.reserved > 0 && this.reserved + next.bytes > limit) return;
      this.waiting.shift();
      this.reserved += next.bytes;
      next.start();
    }
  }
}
