import { IPADIC_LAYOUT, splitColumns } from '../dictionary/features.js';
import type { Word } from '../dictionary/source.js';
import type { Usage } from './respellings.js';

/** How much use shows that a word belongs to everyday chat. */
const COMMON_USE = 15;
/** Makes up for what a short word pays to cut a run of katakana: チーズ and ケーキ are no scraps. */
const COMMON_KATAKANA_DISCOUNT = 1500;
/** Newspapers write 狭い, so IPADIC prices せまい as a rarity. */
const COMMON_KANA_ADJECTIVE_COST = 4500;

/** IPADIC's words, as they suit chat. */
export function adaptToChat(words: readonly Word[], usage: Usage): Word[] {
  const isCommon = (lemma: string): boolean => (usage.get(lemma) ?? 0) >= COMMON_USE;
  const commonAdjectives = new Set(
    words
      .filter(({ surface, feature }) => isAdjective(feature) && isCommon(surface))
      .map(({ feature }) => readingOf(feature)),
  );
  const costOf = ({ surface, feature, cost }: Word): number => {
    if (/^[ァ-ー]{2,}$/.test(surface) && isCommon(surface) && feature.startsWith('名詞')) {
      return cost - COMMON_KATAKANA_DISCOUNT;
    }
    const isKanaAdjective = /^[ぁ-ゖ]{3,}$/.test(surface) && isAdjective(feature);
    return isKanaAdjective && commonAdjectives.has(readingOf(feature))
      ? Math.min(cost, COMMON_KANA_ADJECTIVE_COST)
      : cost;
  };
  return words
    .filter(suitsChat)
    .map((word) => ({ ...word, cost: costOf(word) }))
    .flatMap(withNarrowForm);
}

function isAdjective(feature: string): boolean {
  return /^形容詞,自立,.*,基本形,/.test(feature);
}

function readingOf(feature: string): string {
  return splitColumns(feature)[IPADIC_LAYOUT.reading];
}

/** Leaves out what the rules do better: digits, lone letters, and symbols read as words. */
function suitsChat({ surface, feature }: Word): boolean {
  if (/[０-９\s]|^[Ａ-Ｚａ-ｚΑ-ω]$/.test(surface)) return false;
  return feature.startsWith('記号') !== /[\p{L}〇]/u.test(surface);
}

/** IPADIC has （ and ， but not ( and the comma. */
function withNarrowForm(word: Word): Word[] {
  if (!/^[！-｝]$/.test(word.surface)) return [word];
  const head = word.feature.split(',', IPADIC_LAYOUT.lemma);
  return [word, { ...word, surface: word.surface.normalize('NFKC'), feature: `${head},*` }];
}
