import { oncePer } from '../../support/memo.js';
import type { Kanji } from './kanji.js';
import { NEARBY } from './patterns.js';
import type { Word } from './word.js';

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

/** What patterns need of a part of speech and conjugation. */
interface TagClasses {
  readonly classes: readonly string[];
  readonly isContent: boolean;
}

/** Models share the lists of a tag among its words, so the lists themselves are the keys. */
const byTag = oncePer((pos: readonly string[]) =>
  oncePer((conjugation: readonly string[]): TagClasses => {
    const name = [...pos, ...conjugation].join();
    const classes = Object.keys(CLASSES).filter((letter) => CLASSES[letter].test(name));
    return { classes, isContent: CONTENT.test(name) };
  }),
);

const tagOf = ({ pos, conjugation }: Word): TagClasses => byTag(pos)(conjugation);

function classesOf(word: Word): readonly string[] {
  const { classes } = tagOf(word);
  const isAdverb = word.groups.includes(ADVERB) && word.pos[0] === '名詞' && !classes.includes('R');
  return isAdverb ? ['T'] : classes;
}

/** Capitals are kept for the classes. */
const folded = (text: string): string =>
  /^[ぁ-ゖァ-ー一-龠]*$/.test(text) ? text : text.normalize('NFKC').toLowerCase();

/** For a word on one side of a homograph: its spelling, lemma, classes and groups, and its nearer end. */
export function namesOn(side: 'left' | 'right', word: Word, kanji: Kanji): string[] {
  const surface = folded(word.surface);
  const isLeft = side === 'left';
  if (word.pos[0] === '記号') {
    const edge = isLeft ? START : END;
    return /^[、・「」()〜]$/.test(surface) ? [edge, surface] : [edge];
  }
  const names = [surface];
  const lemma = word.lemma === word.surface ? surface : folded(word.lemma);
  if (lemma !== surface) names.push(lemma);
  const classes = classesOf(word);
  names.push(...classes, ...word.groups);
  if (classes.includes('N')) names.push(...originOf(word, isLeft ? -1 : 0, kanji));
  names.push(isLeft ? `*${surface.at(-1)}` : `${surface[0]}*`);
  return names;
}

/** A word's classes, for when it is the homograph itself. */
export const ownNames = (word: Word): string[] => classesOf(word).map((letter) => `[${letter}]`);

/** The lemma and groups of a content word. */
export function nearbyNames(word: Word): string[] {
  if (!tagOf(word).isContent) return [];
  return [folded(word.lemma), ...word.groups].map((name) => NEARBY + name);
}

/** For one end of a noun: K for katakana, Y for letters, O for an on reading and J for native. */
function originOf(word: Word, end: 0 | -1, kanji: Kanji): string[] {
  const { surface } = word;
  const character = surface.at(end) ?? '';
  if (/[ァ-ーｦ-ﾟ]/.test(character)) return ['K'];
  if (/[\wＡ-ｚ]/.test(character)) return ['Y'];
  const origin = word.isReadOn(end, kanji) ? 'O' : 'J';
  return surface.length === 1 && word.hasKanji ? [origin, 'I'] : [origin];
}
