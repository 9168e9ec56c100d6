/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 50);

/** Each figure is set against its own round's, which cancels the machine's drift. */
export const medianRatio = (above: readonly number[], below: readonly number[]): number =>
  median(above.map((value, round) => value / below[round]));

/** Gives each contender one turn a round, and returns the results of each. */
export async function alternate<Result>(
  rounds: number,
  contenders: readonly (() => Promise<Result>)[],
): Promise<Result[][]> {
  const results = contenders.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, turn] of contenders.entries()) results[at].push(await turn());
  }
  return results;
}

/** A run past the usual size is long enough to be made once. */
export const roundsAt = (scale: number, usual: number): number => (scale > 1 ? 1 : usual);

export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The median of up to 200 runs, or of as many as begin within the budget, after one to warm up. */
export async function warmMedian(work: () => unknown, budgetMs = 300): Promise<number> {
  await work();
  const times: number[] = [];
  const end = performance.now() + budgetMs;
  do times.push(await timed(work));
  while (times.length < 200 && performance.now() < end);
  return median(times);
}
