/** Numbers are written the same way in both languages. */
export function whole(count: number): string {
  return count.toLocaleString('en');
}

/** A share to three figures, so that a small one never reads as 0%. */
export function percent(share: number): string {
  const value = 100 * share;
  return `${value === 0 || value >= 1 ? value.toFixed(1) : value.toPrecision(2)}%`;
}

/** 0.0075, or 1.2e-40. Given its logarithm, it shows a probability too small for a number. */
export function probability(value: number, logarithm = Math.log(value), digits = 4): string {
  if (value >= 10 ** -(digits + 2) || logarithm === -Infinity) {
    return String(Number(value.toPrecision(digits)));
  }
  const power = Math.floor(logarithm / Math.LN10);
  const [mantissa, carry] = Math.exp(logarithm - power * Math.LN10)
    .toExponential(digits - 1)
    .split('e');
  return `${Number(mantissa)}e${power + Number(carry)}`;
}
