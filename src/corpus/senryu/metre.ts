/** How many morae have gone by where each line of 5-7-5 begins. */
export const LINE_STARTS = [0, 5, 12];
export const TOTAL_MORAE = 17;

/** Whether a word from one mora up to another lies within one line. */
export function fitsLine(from: number, to: number): boolean {
  return from >= 0 && to <= TOTAL_MORAE && !LINE_STARTS.some((start) => from < start && start < to);
}
