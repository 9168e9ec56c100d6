export type Row = readonly [key: string, value: string];

/** Strings by a key, in typed arrays, so that a table loads with no parsing and threads share it. */
export interface Table {
  /** The UTF-16 units of `sortedLines`. */
  readonly units: Uint16Array;
  /** A hash table by open addressing: one more than where a key's line begins, or 0. */
  readonly slots: Int32Array;
}

const TAB = 0x09;
const NEWLINE = 0x0a;

/** Each line's first word, and the rest. Comments are left out. */
export function rowsOf(text: string): Row[] {
  return Array.from(text.matchAll(/^(?!# )(\S+)[ \t](.*)$/gm), ([, key, rest]) => [key, rest]);
}

/** A line for each row: its key, a tab and its value. */
export function sortedLines(rows: Iterable<Row>): string {
  return Array.from(rows, ([key, value]) => `${key}\t${value}\n`)
    .sort()
    .join('');
}

export function tableOf(rows: Iterable<Row>): Table {
  const lines = sortedLines(rows);
  const keys = [...lines.matchAll(/^[^\t\n]+/gm)];
  const table = {
    units: Uint16Array.from({ length: lines.length }, (_, at) => lines.charCodeAt(at)),
    slots: new Int32Array(2 ** Math.ceil(Math.log2(2 * keys.length + 1))),
  };
  for (const { 0: key, index } of keys) table.slots[slotOf(table, key)] = index + 1;
  return table;
}

export function lookUp(table: Table, key: string): string | undefined {
  const slot = table.slots[slotOf(table, key)];
  if (slot === 0) return undefined;
  const value: number[] = [];
  for (let at = slot + key.length; table.units[at] !== NEWLINE; at++) value.push(table.units[at]);
  return String.fromCharCode(...value);
}

/** The slot that holds a key, or the empty one where it would go. */
function slotOf({ units, slots }: Table, key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x9e3779b1);
  const mask = slots.length - 1;
  for (let slot = (hash >>> 12) & mask; ; slot = (slot + 1) & mask) {
    const start = slots[slot] - 1;
    if (start < 0) return slot;
    let same = 0;
    while (same < key.length && units[start + same] === key.charCodeAt(same)) same++;
    if (same === key.length && units[start + same] === TAB) return slot;
  }
}
