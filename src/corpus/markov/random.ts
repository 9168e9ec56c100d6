/** A source of numbers from 0 up to 1, as `Math.random` is. */
export type Random = () => number;

/** SplitMix32: neighbouring seeds give unrelated numbers. */
export function seededRandom(seed: number): Random {
  let state = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32)));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** A whole number from 0 up to `count`. */
export function below(count: number, random: Random): number {
  return Math.floor(random() * count);
}
