/** A long computation that yields wherever it may be paused. It is written once and run either way. */
export type Work<Result> = Generator<void, Result, void>;

const SLICE_MS = 2;
/** In slices: how long a computation may be kept waiting by younger ones. */
const MAX_HANDICAP = 20;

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
      await nextTurn(slices++);
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}

let turnBegan: number | undefined;

/** For a step that never waits: a loop of them pauses as work does, once it has filled a slice. */
export function pauseIfDue(): Promise<void> | undefined {
  if (turnBegan !== undefined)
    return performance.now() - turnBegan < SLICE_MS ? undefined : nextTurn(1);
  turnBegan = performance.now();
  setImmediate(() => {
    turnBegan = undefined;
  });
  return undefined;
}

const waiting: { readonly due: number; wake(): void }[] = [];

/**
 * One slice runs in each turn of the event loop, however many computations are waiting. Those that
 * have had few slices go first, since they are the likeliest to end soon.
 */
function nextTurn(slices: number): Promise<void> {
  const due = performance.now() + SLICE_MS * Math.min(slices, MAX_HANDICAP);
  return new Promise((wake) => {
    waiting.splice(waiting.findLastIndex((other) => other.due <= due) + 1, 0, { due, wake });
    if (waiting.length === 1) setImmediate(wakeNext);
  });
}

function wakeNext(): void {
  waiting.shift()?.wake();
  if (waiting.length > 0) setImmediate(wakeNext);
}
