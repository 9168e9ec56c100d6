import { WORD_CLASSES, type WordClass } from '../../analyser/grammar/word-classes.js';
import type { Tag } from '../lexemes.js';

export const units = ['char', 'word', 'lemma', 'reading', 'pos'] as const;
export type Unit = (typeof units)[number];

export type PosFilter = 'content' | WordClass;
export const posFilters = ['content', ...Object.keys(WORD_CLASSES)] as PosFilter[];

export const MAX_N = 10;

/** These top every channel's list, and so tell nothing about any. */
const LIGHT_WORDS = new Set(
  `する ある いる なる できる 出来る やる いう 言う 思う おもう くる 来る いく 行く みる 見る わかる 分かる
   いい 良い よい ない 無い ええ おる 感じ 人 方 うち お願い 気 自分 今 前 後 あと とこ 本当 ほんと ホント ほんま 確か
   the an and or but not no so if of to in on at for with by from as is am are was were be do does did
   have has had will would can could it its this that you your we our they he she my me what just`.split(
    /\s+/,
  ),
);

/** Nouns, verbs and adjectives count only where they stand alone: not the の of 見るのが. */
export function passesFilter(pos: PosFilter, tag: Tag, lemmaOf: () => string): boolean {
  const { wordClass, content, independent } = tag;
  if (pos === 'content') {
    if (!content) return false;
    const lemma = lemmaOf();
    // A lone kana or Latin letter is nearly always a piece of something misread.
    return !LIGHT_WORDS.has(lemma.toLowerCase()) && !/^[ぁ-ヿa-z]$/i.test(lemma);
  }
  return wordClass === pos && (independent || !['noun', 'verb', 'adjective'].includes(pos));
}

export function joinSymbols(unit: Unit, symbols: readonly string[]): string {
  return symbols.join(unit === 'char' ? '' : ' ');
}
