/** Shortens a text to a length in UTF-16 units, and never splits a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Whether at most one letter was added, left out, changed or swapped with its neighbour. */
export function isOneEditApart(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  if (long.length !== short.length) return short.slice(at) === long.slice(at + 1);
  const isSwap = short[at] === long[at + 1] && short[at + 1] === long[at];
  const rest = at + (isSwap ? 2 : 1);
  return short.slice(rest) === long.slice(rest);
}

/** Whether `text[from, end)` is a spelling, with no string made to compare. */
export function spells(spelling: string, text: string, from: number, end: number): boolean {
  if (spelling.length !== end - from) return false;
  for (let at = from; at < end; at++) {
    if (spelling.charCodeAt(at - from) !== text.charCodeAt(at)) return false;
  }
  return true;
}
