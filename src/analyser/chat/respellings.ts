import { IPADIC_LAYOUT, splitColumns } from '../dictionary/features.js';
import { inflect, type Paradigms } from '../dictionary/paradigms.js';
import type { Word } from '../dictionary/source.js';
import { toHiragana, toKatakana } from '../kana.js';
import type { Use } from './usage.js';

const INDEPENDENT =
  /^(名詞,(一般|サ変接続|形容動詞語幹|副詞可能|代名詞|ナイ形容詞語幹)|副詞|感動詞|動詞,自立|形容詞,自立)/;

/** Nouns and adjectives are written in katakana for effect only when they are this well used. */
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
    if (pos === '形容詞' && count >= LEAST_USE_IN_KATAKANA) {
      spellings.push(...roughAdjectives(word.surface, reading, form));
    }
    return spellings;
  };
  return words
    .filter(({ feature }) => INDEPENDENT.test(feature))
    .sort((a, b) => countOf(b) - countOf(a) || a.cost - b.cost)
    .flatMap((word) => spellingsOf(word).map((surface) => ({ ...word, surface })));
}

const PLAIN_ROWS = 'かがさざただなばまやらこごそとどのぼもよろくぐすずつぬぶむる';
const SLURRED_ROWS = 'けげせぜてでねべめえれけげせてでねべめえれきぎしじちにびみり';

/** ツラい, ツライ and ツラ(すぎ); and, from kana, つれえ and さみい. */
function roughAdjectives(surface: string, reading: string, form: string): string[] {
  const ending = /(イ|ク|カッ|ケレ)$/.exec(reading)?.[0] ?? '';
  const stem = form === 'ガル接続' ? reading : reading.slice(0, -ending.length);
  if (!/^(基本形|ガル接続|連用[タテ]接続)$/.test(form) || !/^..{1,3}$/.test(stem)) return [];
  const spellings = [stem + toHiragana(reading.slice(stem.length))];
  if (form !== '基本形') return spellings;
  spellings.push(reading);
  const row = PLAIN_ROWS.indexOf(toHiragana(stem.slice(-1)));
  if (row < 0) return spellings;
  const vowel = row < PLAIN_ROWS.indexOf('く') ? 'え' : 'い';
  const isKana = toHiragana(reading) === surface;
  return isKana ? [...spellings, surface.slice(0, -2) + SLURRED_ROWS[row] + vowel] : spellings;
}

/** 許せる for 許す. IPADIC has the potentials of some verbs as words, and lacks most. */
export function potentialVerbs(
  words: readonly (Word & { use?: Use; origin: string })[],
  paradigms: Paradigms,
): Word[] {
  return words.flatMap(({ surface, feature, use, origin }) => {
    const isWanted = origin === 'listed' || (use && (/[^ぁ-ゖ]/.test(surface) || use.count > 20));
    if (!isWanted || !/^動詞,自立,\*,\*,五段[^,特]*,基本形/.test(feature)) return [];
    const ending = `${'えけげせてねべめれ'['うくぐすつぬぶむる'.indexOf(surface.slice(-1))]}る`;
    const reading = splitColumns(feature)[IPADIC_LAYOUT.reading].slice(0, -1) + toKatakana(ending);
    const word = surface.slice(0, -1) + ending;
    return inflect({ word, reading, class: 'ichidan' }, paradigms, 0).filter((form) =>
      /,(基本形|未然形|連用形|仮定形),/.test(form.feature),
    );
  });
}

/** The shorter a reading, the more often it turns up by chance, and the more use it takes. */
function leastUse(reading: string, inflects: boolean): number {
  const morae = reading.replace(/[ャュョァィゥェォ]/g, '').length;
  if (morae < 2) return Infinity;
  if (inflects) return morae > 2 ? 5 : 50;
  return morae > 2 ? 1 : 10;
}
