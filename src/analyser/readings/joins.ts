import type { Sentence } from './classifier.js';
import { ADVERB } from './names.js';
import { Part, type Word } from './word.js';

/** Which neighbouring words of a sentence make one compound. */

/** Whether the word at `at` is this part, and no space stands before the token at `boundary`. */
export function joins(
  { tokens, words }: Sentence,
  boundary: number,
  at: number,
  part: Part,
): boolean {
  return (
    at >= 0 &&
    at < words.length &&
    words[at].part === part &&
    tokens[boundary - 1].end === tokens[boundary].start
  );
}

/** Whether a whole word stands before this kanji, perhaps with suffixes of its own. */
export function followsWord(sentence: Sentence, at: number): boolean {
  if (joins(sentence, at, at - 1, Part.Word)) return true;
  return joins(sentence, at, at - 1, Part.Kanji) && sentence.words[at - 1].pos[1] === '接尾';
}

/** Whether this token adds to a run of single kanji. A name keeps its reading in 堺市 and 森氏. */
export function runsOn(sentence: Sentence, at: number): boolean {
  if (!joins(sentence, at, at, Part.Kanji) || !isInCompound(sentence, at)) return false;
  const [name, suffix] = [sentence.words[at - 1].pos, sentence.words[at].pos];
  return name[1] !== '固有名詞' || suffix[1] !== '接尾' || name[2] !== suffix[2];
}

/** A bare stem is meant in 触んな and 高すぎ, but not in 斬撃, 並走する or 緩傾斜. */
export function isInCompound(sentence: Sentence, at: number): boolean {
  const { words } = sentence;
  if (words[at].conjugation.length === 0 || isBeforeParticle(sentence, at)) return true;
  const next = words[at + 1];
  if (words[at].pos[0] === '形容詞') return next !== undefined && next.part !== Part.None;
  return !/^(?![さしすせ])[ぁ-ゖ]/.test(next?.surface ?? '');
}

/** Whether a particle that only nouns take comes next, as in 寒の戻り. */
export function isBeforeParticle({ words }: Sentence, at: number): boolean {
  const kind = words[at + 1]?.pos[1];
  return kind === '格助詞' || kind === '係助詞' || kind === '連体化';
}

/** How a word can be part of a compound. */
export function partOf({ surface, pos, conjugation, groups }: Word): Part {
  if (pos[0] === '名詞' && /^(数|代名詞|副詞可能|非自立)$/.test(pos[1])) return Part.None;
  if (pos[2] === '助数詞' || pos[2] === '副詞可能' || groups.includes(ADVERB)) return Part.None;
  if (!/^\p{sc=Han}$/u.test(surface)) {
    return pos[0] === '名詞' && /^[\p{sc=Han}ァ-ー]+$/u.test(surface) ? Part.Word : Part.None;
  }
  const isStem = /^(体言接続特殊|ガル接続)/.test(conjugation[1] ?? '');
  return pos[0] === '名詞' || pos[0] === '接頭詞' || isStem ? Part.Kanji : Part.None;
}
