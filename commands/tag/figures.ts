const DIGITS = 4;

/** 0.0075, or 1.2e-40. Given its logarithm, it shows a probability too small for a number. */
export function probability(value: number, logarithm = Math.log(value), digits = DIGITS): string {
  if (value >= 10 ** -(digits + 2) || logarithm === -Infinity) {
    return String(Number(value.toPrecision(digits)));
  }
  const power = Math.floor(logarithm / Math.LN10);
  const [mantissa, carry] = Math.exp(logarithm - power * Math.LN10)
    .toExponential(digits - 1)
    .split('e');
  return `${Number(mantissa)}e${power + Number(carry)}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
