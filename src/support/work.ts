/** A long computation that yields wherever it may be paused. It is written once and run either way. */
export type Work<Result> = Generator<void, Result, void>;

/** An answer takes several turns of the event loop, and each may have to wait for one slice. */
const SLICE_MS = 1.5;
/** Work that has had fewer slices than this is most likely an answer that is nearly ready. */
const YOUNG_SLICES = 20;
/** Young work gets this many turns for each that long work gets. */
const YOUNG_TURNS = 4;

/** Runs work to its end without pausing. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs work a slice at a time, so that sockets and other commands are served in between. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let slices = 1; ; slices++) {
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnd);
    await nextTurn(slices < YOUNG_SLICES ? young : long);
  }
}

const young: (() => void)[] = [];
const long: (() => void)[] = [];
let turn = 0;

/** One slice runs in each turn of the event loop, however many computations are waiting. */
function nextTurn(queue: (() => void)[]): Promise<void> {
  return new Promise((resolve) => {
    queue.push(resolve);
    if (young.length + long.length === 1) setImmediate(wakeNext);
  });
}

function wakeNext(): void {
  turn = (turn + 1) % (YOUNG_TURNS + 1);
  const wake = turn === 0 ? (long.shift() ?? young.shift()) : (young.shift() ?? long.shift());
  wake?.();
  if (young.length + long.length > 0) setImmediate(wakeNext);
}
