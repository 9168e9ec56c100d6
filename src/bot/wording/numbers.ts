/** Numbers are written the same way in both languages. */
export function whole(count: number): string {
  return count.toLocaleString('en');
}

/** A share to three figures, so that a small one never reads as 0%. */
export function percent(share: number): string {
  const value = 100 * share;
  return `${value === 0 || value >= 1 ? value.toFixed(1) : value.toPrecision(2)}%`;
}
