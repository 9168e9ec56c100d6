import { KANJI, type Kanji } from './kanji.js';
import { NEARBY } from './patterns.js';
import type { Names, Word } from './word.js';

/** What a pattern calls the start and the end of a clause. */
export const START = '^';
export const END = '$';

/** Nouns that stand before another with no particle, and make no compound with it: 最近車買った. */
export const ADVERB = '{adverb}';

/** The letters that stand in patterns for classes of word, by IPADIC's tags. */
const CLASSES: Readonly<Record<string, RegExp>> = {
  N: /^名詞,(一般|サ変|固有|形容動詞|接尾,(一般|地域|サ変|人名))/,
  S: /^名詞,(接尾,)?サ変/,
  Z: /^名詞,(接尾,)?形容動詞/,
  P: /^名詞,固有名詞,人名/,
  L: /^名詞,(固有名詞|接尾),地域/,
  G: /^名詞,固有名詞,(一般|組織)/,
  R: /^名詞,代名詞/,
  T: /^名詞,副詞可能/,
  F: /^名詞,非自立/,
  D: /^名詞,数/,
  C: /^名詞,接尾,助数詞/,
  U: /^名詞,接尾/,
  H: /^接頭詞/,
  V: /^動詞/,
  A: /^形容詞/,
  W: /^形容詞.*,ガル接続$/,
  X: /^助動詞/,
  E: /^副詞/,
  Q: /^助詞/,
  M: /^動詞.*,連用形$/,
  B: /^連体詞|,(基本形|体言接続)$/,
};
const CONTENT = /^(名詞,(?!非自立|数|接尾,助数詞)|動詞,自立|形容詞,自立|副詞)/;

const classesByTag = new Map<string, readonly string[]>();

function classesOf(tag: string): readonly string[] {
  const classes =
    classesByTag.get(tag) ?? Object.keys(CLASSES).filter((letter) => CLASSES[letter].test(tag));
  classesByTag.set(tag, classes);
  return classes;
}

export function namesOf(word: Word, kanji: Kanji): Names {
  // Capitals are kept for the classes.
  const surface = word.surface.normalize('NFKC').toLowerCase();
  const tag = [...word.pos, ...word.conjugation].join();
  if (tag.startsWith('記号')) {
    const isPlain = /^[、・「」()〜]$/.test(surface);
    const names = (edge: string): string[] => (isPlain ? [edge, surface] : [edge]);
    return { onLeft: names(START), onRight: names(END), own: [], nearby: [] };
  }
  const lemma = word.lemma.normalize('NFKC').toLowerCase();
  const { groups } = word;
  const classes =
    groups.includes(ADVERB) && tag.startsWith('名詞') && !CLASSES.R.test(tag)
      ? ['T']
      : classesOf(tag);
  const names = [...new Set([surface, lemma]), ...classes, ...groups];
  const [first, last] = classes.includes('N') ? originsOf(word, kanji) : [[], []];
  return {
    onLeft: [...names, ...last, `*${surface.at(-1)}`],
    onRight: [...names, ...first, `${surface[0]}*`],
    own: classes.map((letter) => `[${letter}]`),
    nearby: CONTENT.test(tag) ? [lemma, ...groups].map((name) => NEARBY + name) : [],
  };
}

/** For each end of a noun: K for katakana, Y for letters, O for an on reading and J for native. */
function originsOf({ surface, reading }: Word, kanji: Kanji): string[][] {
  const pieces = KANJI.test(surface) ? kanji.split(surface, reading) : undefined;
  const isLone = surface.length === 1 && KANJI.test(surface);
  return [0, -1].map((end) => {
    const character = surface.at(end) ?? '';
    if (/[ァ-ーｦ-ﾟ]/.test(character)) return ['K'];
    if (/[\wＡ-ｚ]/.test(character)) return ['Y'];
    return [pieces?.at(end)?.isOn ? 'O' : 'J', ...(isLone ? ['I'] : [])];
  });
}
