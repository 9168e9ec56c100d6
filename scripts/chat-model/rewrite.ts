import { toHiragana } from '../../src/analyser/kana.js';
import type { UnidicWord } from '../../src/analyser/training/costs/unidic-label.js';

/** Makes labelled text in spellings that the corpora have little of. */

const MARKS = ['ー', 'ー', '〜', 'ーー'];

/** A sentence as a learner writes it. None for one whose kana Sudachi often gets wrong. */
export function inKana(words: readonly UnidicWord[]): UnidicWord[] {
  if (words.some(({ surface, tag }) => /^$|数詞|固有/.test(tag) || /[私何]/.test(surface)))
    return [];
  return joinMarks(words).map((word) =>
    /[一-龠]/.test(word.surface) ? { ...word, surface: toHiragana(word.reading) } : word,
  );
}

/** A sentence with the last word of each clause stretched: ですー, たのしーい. */
export function stretched(words: readonly UnidicWord[], random: () => number): UnidicWord[] {
  return joinMarks(words).map((word, n, all) => {
    const { surface, tag } = word;
    const endsClause = n === all.length - 1 || all[n + 1].tag.startsWith('補助記号');
    if (!endsClause || !/[ぁ-ゔ]$/.test(surface)) return word;
    const isWithin =
      /^(形容詞|助動詞)/.test(tag) && /[ぁ-ゔ][いす]$/.test(surface) && random() < 0.5;
    const at = surface.length - (isWithin ? 1 : 0);
    const mark = MARKS[Math.floor(random() * MARKS.length)];
    return { ...word, surface: surface.slice(0, at) + mark + surface.slice(at) };
  });
}

/** Sudachi makes a word of the ー in ですー. To us it is part of the word before. */
export function joinMarks(words: readonly UnidicWord[]): UnidicWord[] {
  const joined: UnidicWord[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (last && /[ぁ-ゖー〜～]$/.test(last.surface) && /^[ー〜～ぁぃぅぇぉ]+$/.test(word.surface)) {
      joined[joined.length - 1] = { ...last, surface: last.surface + word.surface };
    } else joined.push(word);
  }
  return joined;
}
