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

/** A mask has one bit for each homograph, so a spelling with more than these keeps them all. */
const MASK_BITS = 16;

/** The names of the neighbours beside which a word is left out. */
export type Barred = readonly [before: string, after: string];

export interface Neighbours {
  /** By unit: its place in `NEIGHBOURS`. */
  readonly kinds: Uint8Array;
  /** By the first entry of a spelling: its row in `masks`, or 0 if nothing bars it. */
  readonly rows: Uint16Array;
  /** `[row * Side.Both + side + kind]`: a bit for each homograph that is left out. */
  readonly masks: Uint16Array;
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

/** Homographs are in the order of their entries. */
export function compileNeighbours(
  words: readonly { surface: string; barred?: Barred }[],
  firstEntryOf: (surface: string) => number,
): Neighbours {
  const spellings = [...groupBy(words, ({ surface }) => surface).values()]
    .filter((homographs) => homographs.length <= MASK_BITS && homographs.some((w) => w.barred))
    .map((homographs) => ({ homographs, first: firstEntryOf(homographs[0].surface) }))
    .sort((a, b) => a.first - b.first);
  const rows = new Uint16Array((spellings.at(-1)?.first ?? -1) + 1);
  const masks = new Uint16Array((spellings.length + 1) * Side.Both);
  spellings.forEach(({ homographs, first }, n) => {
    rows[first] = n + 1;
    const row = masks.subarray(rows[first] * Side.Both);
    homographs.forEach(({ barred: [before, after] = ['', ''] }, bit) => {
      for (const name of before) row[Side.Before + NEIGHBOURS.indexOf(name)] |= 1 << bit;
      for (const name of after) row[Side.After + NEIGHBOURS.indexOf(name)] |= 1 << bit;
    });
  });
  return { kinds: neighbourKinds(), rows, masks };
}

/** A bit for each homograph, from entry `first` on, that is left out between these two units. */
export const barredBetween = (
  { kinds, rows, masks }: Neighbours,
  first: number,
  before: number,
  after: number,
): number => {
  if (first >= rows.length) return 0;
  const row = Math.imul(rows[first], Side.Both);
  return (
    masks[(row + kinds[before & 0xffff]) | 0] |
    masks[(row + Side.After + kinds[after & 0xffff]) | 0]
  );
};
