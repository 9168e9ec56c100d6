/** How many morae have gone by where the second and third lines of 5-7-5 begin. */
const SECOND = 5;
const THIRD = 12;
export const TOTAL_MORAE = 17;

export function beginsLine(mora: number): boolean {
  return mora === 0 || mora === SECOND || mora === THIRD;
}

/** Whether a word from one mora up to another lies within one line. */
export function fitsLine(from: number, to: number): boolean {
  return from >= 0 && to <= (from < SECOND ? SECOND : from < THIRD ? THIRD : TOTAL_MORAE);
}

/** A line has no more morae than this. */
export const MAX_MORAE = 7;
/** Sets of counts of morae are the bits of a number. */
export const COMPLETE = 1 << TOTAL_MORAE;
export const LINE_STARTS = 1 | (1 << SECOND) | (1 << THIRD);

/** By a word's length: the counts from which it fits a line. */
const FITTING = Int32Array.from({ length: MAX_MORAE + 1 }, (_, length) => {
  let counts = 0;
  for (let from = 0; from <= TOTAL_MORAE; from++) {
    if (fitsLine(from, from + length)) counts |= 1 << from;
  }
  return counts;
});

/** The counts that a word of this length leads to from some others. */
export function countsAfter(counts: number, length: number): number {
  return length > MAX_MORAE ? 0 : (counts & FITTING[length]) << length;
}
