/**
 * A table kept as one string of lines, each a key, a tab and a value, sorted by key. It loads with
 * no parsing, and suits what is looked up once and then remembered.
 */
export function sortedLines(rows: Iterable<readonly [key: string, value: string]>): string {
  return Array.from(rows, ([key, value]) => `${key}\t${value}\n`)
    .sort()
    .join('');
}

/** A binary search over the characters, which backs up to the start of a line at each step. */
export function lookUp(lines: string, key: string): string | undefined {
  const wanted = `${key}\t`;
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const start = lines.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const end = lines.indexOf('\n', start);
    const found = lines.slice(start, start + wanted.length);
    if (found === wanted) return lines.slice(start + wanted.length, end);
    if (found < wanted) low = end + 1;
    else high = start;
  }
  return undefined;
}
