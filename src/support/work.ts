/** A long computation that yields wherever it may be paused. It is written once and run either way. */
export type Work<Result> = Generator<void, Result, void>;

const SLICE_MS = 4;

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
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() >= sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}

const waiting: (() => void)[] = [];

/** One slice runs in each turn of the event loop, however many computations are waiting. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(wakeNext);
  });
}

function wakeNext(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(wakeNext);
}
