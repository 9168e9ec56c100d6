import { groupBy } from '../../support/arrays.js';

/*
 * Most homographs of a short spelling are right only beside a few characters: the 未然形 い of いる
 * stands before な, and never before す. Training lists the neighbours beside which each is never
 * right, and there the look-up leaves it out of the lattice.
 */

/**
 * The kinds of neighbour, each named by a character. Each hiragana is its own kind. The others are
 * white space (beside which nothing is left out), the text's edge, punctuation, other symbols,
 * letters and digits, marks that stretch a sound, kanji and katakana.
 */
export const NEIGHBOURS = ` $。*Aー漢ア${String.fromCharCode(...Array.from({ length: 86 }, (_, n) => 0x3041 + n))}`;

export const enum Side {
  Before = 0,
  /** At least the number of kinds. */
  After = 96,
  Both = 192,
}

export const enum Mask {
  /** A spelling with more homographs than this keeps them all. */
  MaxHomographs = 16,
  /** Each mask begins this many entries after the last, so one of them covers a whole spelling. */
  StepBits = 4,
  StepMask = 15,
}

/** The names of the neighbours beside which a word is left out. */
export type Barred = readonly [before: string, after: string];

export interface Neighbours {
  /** By unit: its place in `NEIGHBOURS`. */
  readonly kinds: Uint8Array;
  /**
   * A row for each side and kind, with a bit for each entry that is left out there. A row begins
   * with an empty mask, which stands for all entries past its end.
   */
  readonly masks: Int32Array;
  readonly rowLength: number;
}

export function neighbourKinds(): Uint8Array {
  const kinds = new Uint8Array(0x10000).map((_, unit) =>
    NEIGHBOURS.indexOf(nameOf(String.fromCharCode(unit))),
  );
  // Stands for Unit.Joined, which hides the real neighbour.
  kinds[0xffff] = 0;
  return kinds;
}

function nameOf(character: string): string {
  if (/[ぁ-ゖ]/.test(character)) return character;
  if (character === '\0') return '$';
  if (/[\s\p{Cc}]/u.test(character)) return ' ';
  if (/[ー〜]/.test(character)) return 'ー';
  if (/[ァ-ヺ]/.test(character)) return 'ア';
  if (/\p{sc=Han}/u.test(character)) return '漢';
  if (/[。、！？!?]/.test(character)) return '。';
  return /[\p{L}\p{N}]/u.test(character) ? 'A' : '*';
}

/** Homographs are in the order of their entries. The rows are short if barred words come early. */
export function compileNeighbours(
  words: readonly { surface: string; barred?: Barred }[],
  firstEntryOf: (surface: string) => number,
): Neighbours {
  const spellings = [...groupBy(words, ({ surface }) => surface).values()]
    .filter((all) => all.length <= Mask.MaxHomographs && all.some(({ barred }) => barred))
    .map((homographs) => ({ homographs, first: firstEntryOf(homographs[0].surface) }));
  const rowLength = Math.max(0, ...spellings.map(({ first }) => placeOf(first))) + 1;
  const masks = new Int32Array(Side.Both * rowLength);
  for (const { homographs, first } of spellings) {
    homographs.forEach(({ barred: [before, after] = ['', ''] }, n) => {
      const bar = (side: Side, name: string): void => {
        const row = (side + NEIGHBOURS.indexOf(name)) * rowLength;
        masks[row + placeOf(first)] |= 1 << ((first & Mask.StepMask) + n);
      };
      for (const name of before) bar(Side.Before, name);
      for (const name of after) bar(Side.After, name);
    });
  }
  return { kinds: neighbourKinds(), masks, rowLength };
}

const placeOf = (first: number): number => (first >> Mask.StepBits) + 1;

/**
 * A bit for each entry from `first` on that is left out between these two units. The bits past that
 * spelling's homographs mean nothing.
 */
export type BarredBetween = (first: number, before: number, after: number) => number;

export function barredBy(neighbours: Neighbours): BarredBetween {
  const { kinds, masks, rowLength } = neighbours;
  return (first, before, after) => {
    // Past the row's end this is 0, with no branch for the processor to guess.
    const place = placeOf(first) & ((placeOf(first) - rowLength) >> 31);
    const left = masks[(Math.imul(kinds[before & 0xffff], rowLength) + place) | 0];
    const right = masks[(Math.imul(kinds[after & 0xffff] + Side.After, rowLength) + place) | 0];
    return (left | right) >> (first & Mask.StepMask);
  };
}
