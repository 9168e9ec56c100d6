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

/** Half the time, a sentence up to one of its plain forms: polite chat seldom ends in one. */
function clipped(words: readonly UnidicWord[], random: () => number): UnidicWord[] {
  const joined = joinMarks(words);
  const ends = [...joined.keys()].filter(
    (n) => /,(終止|連体)形-一般/.test(joined[n].tag) && joined[n].surface !== 'な',
  );
  if (ends.length === 0 || random() < 0.5) return joined;
  return joined.slice(0, ends[Math.floor(random() * ends.length)] + 1);
}

/** A sentence with the last word of each clause stretched: ですー, たのしーい. */
export function stretched(words: readonly UnidicWord[], random: () => number): UnidicWord[] {
  return clipped(words, random).map((word, n, all) => {
    const { surface, tag } = word;
    const endsClause = n === all.length - 1 || all[n + 1].tag.startsWith('補助記号');
    if (!endsClause || !/[ぁ-ゔ]$/.test(surface)) return word;
    const isWithin =
      /^(形容詞|助動詞|動詞,.*命令形)/.test(tag) &&
      /[ぁ-ゔ][いす]$/.test(surface) &&
      random() < 0.5;
    const at = surface.length - (isWithin ? 1 : 0);
    const mark = MARKS[Math.floor(random() * MARKS.length)];
    return { ...word, surface: surface.slice(0, at) + mark + surface.slice(at) };
  });
}

/** Kansai's words, by UniDic's type and the standard spelling. Their tags stay as they are. */
const KANSAI: readonly [tag: RegExp, words: Partial<Record<string, string>>][] = [
  [/助動詞-ダ/, { だ: 'や', だっ: 'やっ', だろう: 'やろう', じゃ: 'や' }],
  [/助動詞-デス/, { です: 'や', でし: 'やっ', でしょ: 'やろ' }],
];

/**
 * A sentence as it is typed in haste: without some particles and punctuation, with some words left
 * in kana, and perhaps with the Kansai copula.
 */
export function hasty(words: readonly UnidicWord[], random: () => number): UnidicWord[] {
  const shareInKana = random() < 0.5 ? 0.5 : 0;
  const isKansai = random() < 0.25;
  return clipped(words, random).flatMap((word, n, all) => {
    const { surface, tag, reading } = word;
    const [before = '', after = ''] = [all[n - 1]?.tag, all[n + 1]?.tag];
    const mayGo = /^[がをは]$/.test(surface)
      ? /^(名詞|代名詞)/.test(before) && /^(動詞|形容詞|形状詞|副詞)/.test(after)
      : /^[。、！]$/.test(surface) && /^(助|感動詞)/.test(before);
    if (mayGo && random() < 0.7) return [];
    const isPlain = /[一-龠]/.test(surface) && !/^$|数詞|固有|接尾辞/.test(tag);
    if (isPlain && !/数詞/.test(before) && !/[私何]/.test(surface) && random() < shareInKana) {
      return { ...word, surface: toHiragana(reading) };
    }
    const copula = KANSAI.find(([pattern]) => pattern.test(tag))?.[1][surface];
    // ですか and 高いです have no counterpart with や.
    const fits =
      /^(名詞|代名詞|形状詞|助詞,準体|接尾辞,名詞)/.test(before) &&
      !/^[かよの]$/.test(all[n + 1]?.surface ?? '');
    return isKansai && copula && fits
      ? {
          ...word,
          surface: copula,
          lemma: 'や',
          tag: tag.replace(/助動詞-[^,]*/, '助動詞-ヤ').replace('融合', '一般'),
        }
      : word;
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
