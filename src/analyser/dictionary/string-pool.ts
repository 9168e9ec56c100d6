/** Strings end to end: string n runs from `starts[n]` to `starts[n + 1]`. */
export interface StringPool {
  readonly bytes: Uint8Array;
  readonly starts: Int32Array;
  /** The bytes are as `Code` has them. A dictionary of format 1 has UTF-8. */
  readonly compact?: true;
}

/** Features are mostly kana, in columns that repeat. This code takes a third of UTF-8's room. */
const enum Code {
  /** A byte below this is a kana. */
  Comma = 0xc0,
  /** A comma, and the column before it once more. */
  Repeat,
  /** Any other UTF-16 unit follows, in two bytes. */
  Unit,
  /** Not stored. */
  End,
}

const FIRST_KANA = 0x3040;

export function packStrings(strings: readonly string[]): StringPool {
  const starts = new Int32Array(strings.length + 1);
  const bytes = new Uint8Array(3 * strings.reduce((sum, { length }) => sum + length, 0));
  let size = 0;
  strings.forEach((string, n) => {
    string.split(',').forEach((column, at, columns) => {
      const isRepeat = column === columns[at - 1];
      if (at > 0) bytes[size++] = isRepeat ? Code.Repeat : Code.Comma;
      for (let offset = 0; offset < column.length && !isRepeat; offset++) {
        const unit = column.charCodeAt(offset);
        const isKana = unit >= FIRST_KANA && unit < FIRST_KANA + Code.Comma;
        bytes[size++] = isKana ? unit - FIRST_KANA : Code.Unit;
        if (isKana) continue;
        bytes[size++] = unit >> 8;
        bytes[size++] = unit;
      }
    });
    starts[n + 1] = size;
  });
  return { bytes: bytes.slice(0, size), starts, compact: true };
}

const utf8 = new TextDecoder();

export const stringAt = (pool: StringPool, n: number): string => splitAt(pool, n).join();

/** A string, split at each of its commas. */
export function splitAt({ bytes, starts, compact }: StringPool, n: number): string[] {
  if (!compact) return utf8.decode(bytes.subarray(starts[n], starts[n + 1])).split(',');
  const columns: string[] = [];
  let units: number[] | undefined = [];
  for (let at = starts[n]; ; ) {
    const code = at < starts[n + 1] ? bytes[at++] : Code.End;
    if (code < Code.Comma) units?.push(FIRST_KANA + code);
    else if (code === Code.Unit) units?.push((bytes[at++] << 8) | bytes[at++]);
    else {
      columns.push(units ? fromUnits(units) : columns[columns.length - 1]);
      if (code === Code.End) return columns;
      units = code === Code.Repeat ? undefined : [];
    }
  }
}

/** A call takes only so many arguments. */
function fromUnits(units: number[]): string {
  if (units.length <= 4096) return String.fromCharCode(...units);
  const half = units.length >> 1;
  return fromUnits(units.slice(0, half)) + fromUnits(units.slice(half));
}
