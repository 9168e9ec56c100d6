/** How many characters, or rows of any kind, a loop reads between two chances to pause. */
export const STRIDE = 4096;

/**
 * The piece of a stream in hand: up to `STRIDE` tokens and a few after them, as forms or as numbers
 * made from those. Every job in a thread uses this one array. So nothing in it lasts across a `yield`,
 * and code that runs while it is filled, such as a cache working out a fact, must not call `Stream.read`.
 *
 * A loop over a constant of its own module runs twice as fast as one over any other array, so each
 * module that loops over it gives it a name there.
 */
export const sharedPiece = new Int32Array(STRIDE + 2);

const piece = sharedPiece;

/** Adds one to the count of each of the piece's first `length` numbers. */
export function countPiece(length: number, counts: Int32Array): void {
  for (let at = 0; at < length; at++) counts[piece[at]]++;
}

/** Visits the positions from `from` up to `to` in ranges that each fit the piece. */
export function inPieces(
  from: number,
  to: number,
  visit: (from: number, to: number) => void,
): void {
  for (let at = from; at < to; at += STRIDE) visit(at, Math.min(to, at + STRIDE));
}
