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
