import { toKatakana } from '../kana.js';
import type { Sentence } from './classifier.js';
import type { Kanji } from './kanji.js';
import type { Word } from './word.js';

/** Finds a kanji's reading from the kana after it, in a word that the dictionary lacks. */

interface Stem {
  /** The kanji's share of the word. */
  readonly reading: string;
  /** How many of the kana after it belong to the word. */
  readonly length: number;
}

/** How the last kana of a verb or adjective may be inflected. */
const FORMS: Readonly<Record<string, RegExp>> = {
  ウ: /^(?:[ワイウエオ]|ッ[タテ])/,
  ク: /^(?:[カキクケコ]|イ[タテ])/,
  グ: /^(?:[ガギグゲゴ]|イ[ダデ])/,
  ス: /^[サシスセソ]/,
  ツ: /^(?:[タチツテト]|ッ[タテ])/,
  ブ: /^(?:[バビブベボ]|ン[ダデ])/,
  ム: /^(?:[マミムメモ]|ン[ダデ])/,
  ル: /^(?:[ラリルレロ]|ッ[タテ])/,
  イ: /^(?:[イクキサ]|カッ|ケレ)/,
};
const ICHIDAN = /[イキギシジチニビミリエケゲセゼテデネベメレ]ル$/;

/**
 * The kun reading that explains most of the katakana text `after` its kanji. Writers have not always
 * begun the okurigana at the same place, so each place is tried: 驚く and 驚ろく, 穏やか and 穏か.
 */
export function stemBefore(kun: readonly string[], after: string): Stem | undefined {
  let best: Stem | undefined;
  for (const listed of kun) {
    const word = listed.replace('.', '');
    const last = word.slice(-1);
    const inflects = word !== listed && last in FORMS;
    for (let at = 1; at < word.length; at++) {
      const fixed = word.slice(at, inflects ? -1 : undefined);
      if (!after.startsWith(fixed)) continue;
      const ending = inflects ? FORMS[last].exec(after.slice(fixed.length))?.[0] : '';
      // An 一段 verb's stem stands with no ending.
      if (ending === undefined && !ICHIDAN.test(word)) continue;
      const length = fixed.length + (ending?.length ?? 0);
      if (length > (best?.length ?? 0)) best = { reading: word.slice(0, at), length };
    }
  }
  return best;
}

/** The reading of a kanji whose okurigana the search has taken for other words: 驚|ろ|く. */
export function stemAt({ tokens, words }: Sentence, at: number, kanji: Kanji): string | undefined {
  const { surface, known, pos } = words[at];
  const next = words[at + 1];
  if (!next || (known && (pos[1] === '接尾' || mayFollowNoun(next)))) return undefined;
  if (tokens[at + 1].start !== tokens[at].end || !isHiragana(next.surface)) return undefined;
  const after = toKatakana(next.surface + (tokens[at + 2]?.surface ?? ''));
  const { kun } = kanji.readingsOf(surface);
  // A noun that the dictionary has is whole: 鏡みて is not かが and みて.
  const stem = stemBefore(known ? kun.filter((reading) => reading.includes('.')) : kun, after);
  // The okurigana must take in the whole of the next token.
  return stem && stem.length >= next.surface.length ? stem.reading : undefined;
}

function mayFollowNoun({ pos, lemma }: Word): boolean {
  return (
    pos[0] === '助詞' ||
    pos[0] === '助動詞' ||
    pos[0] === '接頭詞' ||
    pos[1] === '接尾' ||
    lemma === 'する'
  );
}

function isHiragana(text: string): boolean {
  const code = text.charCodeAt(0);
  return code >= 0x3041 && code <= 0x3096;
}
