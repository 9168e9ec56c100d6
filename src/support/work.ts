import { setTimeout as sleep } from 'node:timers/promises';

/** A long computation that yields wherever it may be paused. It is written once and run either way. */
export type Work<Result> = Generator<void, Result, void>;

const SLICE_MS = 2;
const LONG_TURN_MS = 10;
/** How long others may go first: before a long computation, and before work in the background. */
const MAX_HANDICAP_MS = 30;
const BACKGROUND_HANDICAP_MS = 200;
const BUSY_MS = 200;
const REST_MS = 25;

/** Runs work to its end without pausing. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs work a slice at a time, so that sockets and other commands are served in between. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (let slices = 1; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() >= sliceEnd) {
      await nextTurn(Math.min(SLICE_MS * slices++, MAX_HANDICAP_MS));
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}

let calledAt = Number.NEGATIVE_INFINITY;

/** Someone has just asked for something, and others are likely to. */
export function noteCall(): void {
  calledAt = performance.now();
}

/**
 * For each step of work that nobody is waiting for. It lets other computations go first, and rests
 * while calls keep coming, since with every core busy even a short answer would be late.
 */
export async function giveWay(): Promise<void> {
  if (performance.now() - calledAt < BUSY_MS) await sleep(REST_MS);
  await nextTurn(BACKGROUND_HANDICAP_MS);
}

let turnBegan: number | undefined;

/** For a step that never waits, so that a loop of them still lets the event loop turn. */
export function pauseIfDue(): Promise<void> | undefined {
  if (turnBegan === undefined) {
    turnBegan = performance.now();
    setImmediate(() => {
      turnBegan = undefined;
    });
  }
  if (performance.now() - turnBegan < LONG_TURN_MS) return undefined;
  return new Promise((resolve) => setImmediate(resolve));
}

const waiting: { readonly due: number; wake(): void }[] = [];

/**
 * One slice runs in each turn of the event loop, however many computations are waiting. Those that
 * have had few slices go first, since they are the likeliest to end soon.
 */
function nextTurn(handicapMs: number): Promise<void> {
  const due = performance.now() + handicapMs;
  return new Promise((wake) => {
    waiting.splice(waiting.findLastIndex((other) => other.due <= due) + 1, 0, { due, wake });
    if (waiting.length === 1) setImmediate(wakeNext);
  });
}

function wakeNext(): void {
  waiting.shift()?.wake();
  if (waiting.length > 0) setImmediate(wakeNext);
}
