import { IPADIC_LAYOUT, splitColumns } from '../dictionary/features.js';
import type { Word } from '../dictionary/source.js';
import { toHiragana } from '../kana.js';
import type { Morpheme } from '../token.js';

/** How often each lemma is used in chat. A lemma that is absent is rare. */
export type Usage = ReadonlyMap<string, number>;

const INDEPENDENT =
  /^(名詞,(一般|サ変接続|形容動詞語幹|副詞可能|代名詞|ナイ形容詞語幹)|副詞|感動詞|動詞,自立|形容詞,自立)/;
/** A spelling is settled if grammar or a much-used modifier has it: さすが is no 刺刀. */
const GRAMMAR = /^(助動詞|助詞,(?!終助詞)|連体詞|フィラー)/;
const MODIFIER = /^(副詞|感動詞|形容詞)/;
const SETTLED_USE = 150;

/** What a spelling pays where it is also a run of everyday words: かって, はどう, したい. */
const EVERYDAY_SURCHARGE = 3500;
const EVERYDAY_USE = 1000;
const EMPHATIC_COST = 7500;

/**
 * The other ways in which chat spells a dictionary's words: 狼 as おおかみ, 駄目 as ダメ, すごい as
 * すっごい. Of words that sound alike, the one most used takes the spelling.
 * `split` tells how a spelling would be read without it.
 */
export function respellings(
  words: readonly Word[],
  usage: Usage,
  split: (text: string) => Morpheme[],
): Word[] {
  const keyOf = ({ surface, leftId }: Word): string => `${surface} ${leftId}`;
  const listed = new Map(words.map((word) => [keyOf(word), word]));
  const surfaces = new Set(words.map(({ surface }) => surface));
  const isSettled = ({ surface, feature }: Word): boolean =>
    GRAMMAR.test(feature) || (MODIFIER.test(feature) && (usage.get(surface) ?? 0) >= SETTLED_USE);
  const settled = new Set(words.filter(isSettled).map(({ surface }) => surface));
  const isEveryday = ({ pos, lemma }: Morpheme): boolean =>
    /^助|非自立/.test(pos.join()) || (usage.get(lemma) ?? 0) >= EVERYDAY_USE;

  const chosen = new Map<string, Word>();
  const offer = (word: Word, surface: string, cost: number): void => {
    const key = keyOf({ ...word, surface });
    if (cost >= ((chosen.get(key) ?? listed.get(key))?.cost ?? Infinity)) return;
    // Where IPADIC has the spelling, it only becomes cheaper.
    chosen.set(key, { ...(listed.get(key) ?? word), surface, cost: Math.round(cost) });
  };

  for (const word of words) {
    if (!INDEPENDENT.test(word.feature)) continue;
    const columns = splitColumns(word.feature);
    const [pos, , , , , form] = columns;
    const reading = columns[IPADIC_LAYOUT.reading];
    if (!/^[ァ-ヴー]{2,}$/.test(reading)) continue;
    const count = usage.get(columns[IPADIC_LAYOUT.lemma]) ?? 0;
    const inflects = form !== '*';
    const hiragana = toHiragana(reading);

    if (
      count >= leastUse(morae(reading), inflects) &&
      !settled.has(hiragana) &&
      !/^..ー$/.test(reading)
    ) {
      const mayBeEveryday = [hiragana, `私${hiragana}`].some((text, skipped) =>
        split(text).slice(skipped).every(isEveryday),
      );
      const surcharge = mayBeEveryday ? EVERYDAY_SURCHARGE : 0;
      offer(word, hiragana, kanaCost(morae(reading), count, inflects) + surcharge);
    }
    if (!inflects && count >= 10 && !surfaces.has(reading)) {
      offer(word, reading, kanaCost(3, count, false));
    }
    if (
      pos === '形容詞' &&
      form === '基本形' &&
      /^[ぁ-ん][か-もば-ぽ]い$/.test(hiragana) &&
      count > 0
    ) {
      offer(word, `${hiragana[0]}っ${hiragana.slice(1)}`, EMPHATIC_COST);
    }
  }
  return [...chosen.values()];
}

function morae(reading: string): number {
  return reading.replace(/[ャュョァィゥェォ]/g, '').length;
}

/** The shorter a reading, the more often it turns up by chance, and the more use it takes. */
function leastUse(length: number, inflects: boolean): number {
  if (length < 2) return Infinity;
  if (inflects) return length > 2 ? 3 : 50;
  return length > 3 ? 0 : length === 3 ? 1 : 8;
}

function kanaCost(length: number, count: number, inflects: boolean): number {
  return (inflects ? 10_000 : 8800) + (length < 3 ? 700 : 0) - 400 * Math.log1p(count);
}
