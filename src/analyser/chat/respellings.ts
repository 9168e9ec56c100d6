import { IPADIC_LAYOUT, splitColumns } from '../dictionary/features.js';
import type { Word } from '../dictionary/source.js';
import { toHiragana } from '../kana.js';
import type { Use } from './usage.js';

const INDEPENDENT =
  /^(名詞,(一般|サ変接続|形容動詞語幹|副詞可能|代名詞|ナイ形容詞語幹)|副詞|感動詞|動詞,自立|形容詞,自立)/;

/** Nouns are written in katakana for effect only when they are this well used. */
const LEAST_USE_IN_KATAKANA = 10;

/**
 * The other ways in which chat spells words: 狼 as おおかみ, 駄目 as ダメ, すごい as すっごい. The
 * most used come first, so that of words that sound alike that one takes the spelling.
 */
export function respellings<Used extends Word & { use?: Use }>(words: readonly Used[]): Used[] {
  const countOf = ({ use }: Used): number => (use?.count ?? 0) + (use?.isCommon ? 1 : 0);
  const surfaces = new Set(words.map(({ surface }) => surface));
  const spellingsOf = (word: Used): string[] => {
    const columns = splitColumns(word.feature);
    const [pos, , , , , form] = columns;
    const reading = columns[IPADIC_LAYOUT.reading];
    if (!/^[ァ-ヴー]{2,}$/.test(reading)) return [];
    const count = countOf(word);
    const inflects = form !== '*';
    const hiragana = toHiragana(reading);
    const spellings: string[] = [];
    if (count >= leastUse(reading, inflects) && !/^..ー$/.test(reading)) spellings.push(hiragana);
    if (!inflects && count >= LEAST_USE_IN_KATAKANA && !surfaces.has(reading)) {
      spellings.push(reading);
    }
    const isAdjective = pos === '形容詞' && form === '基本形';
    if (isAdjective && count > 0 && /^[ぁ-ん][か-もば-ぽ]い$/.test(hiragana)) {
      spellings.push(`${hiragana[0]}っ${hiragana.slice(1)}`);
    }
    return spellings;
  };
  return words
    .filter(({ feature }) => INDEPENDENT.test(feature))
    .sort((a, b) => countOf(b) - countOf(a) || a.cost - b.cost)
    .flatMap((word) => spellingsOf(word).map((surface) => ({ ...word, surface })));
}

/** The shorter a reading, the more often it turns up by chance, and the more use it takes. */
function leastUse(reading: string, inflects: boolean): number {
  const morae = reading.replace(/[ャュョァィゥェォ]/g, '').length;
  if (morae < 2) return Infinity;
  if (inflects) return morae > 2 ? 5 : 50;
  return morae > 2 ? 1 : 10;
}
