import { IPADIC_LAYOUT, splitColumns } from '../dictionary/features.js';
import type { Word } from '../dictionary/source.js';
import { evenWidths } from '../dictionary/user-word.js';
import { toHiragana } from '../kana.js';
import type { Usage } from './respellings.js';

/** How much use shows that a word belongs to everyday chat. */
const COMMON_USE = 15;
/** Makes up for what a short word pays to cut a run of katakana: チーズ and ケーキ are no scraps. */
const COMMON_KATAKANA_DISCOUNT = 1500;

/** Keeps a rare verb or adjective in kana from taking a common word's place: しらむ in しらん. */
const RARE_KANA_SURCHARGE = 1500;

const INFLECTED = /^(動詞|形容詞),自立/;

/**
 * Readings of one or two hiragana, as `surface,feature`, that chat hardly ever means. They turn up
 * by chance at nearly every place in a sentence, and are a quarter of all nodes.
 */
const UNMEANT = [
  /^.,動詞,.*,(体言接続特殊２|文語基本形),/,
  /^..?,(動詞|助動詞),.*,(四段|上二|下二|文語・ル|サ変・−スル)/,
  /^.,動詞,(接尾,.*,[すが]る?|非自立,.*,る),[^,]*,[^,]*$/,
  /^[^なよ],形容詞,.*,ガル接続,/,
  /^[^おごど],接頭詞,/,
  /^.,(助詞,特殊|その他)/,
  /^[いすら],名詞,一般/,
  /^..?,名詞,固有名詞/,
];

/** IPADIC's words, as they suit chat. */
export function adaptToChat(words: readonly Word[], usage: Usage): Word[] {
  const isUsed = (lemma: string): boolean => (usage.get(lemma) ?? 0) >= COMMON_USE;
  const usedSounds = new Set(
    words
      .filter(({ surface, feature }) => INFLECTED.test(feature) && isUsed(surface))
      .map(({ feature }) => toHiragana(splitColumns(feature)[IPADIC_LAYOUT.reading])),
  );
  const costOf = ({ surface, feature, cost }: Word): number => {
    if (/^[ァ-ー]{2,}$/.test(surface) && feature.startsWith('名詞') && isUsed(surface)) {
      return cost - COMMON_KATAKANA_DISCOUNT;
    }
    if (!/^[ぁ-ゖ]{1,3}$/.test(surface) || !INFLECTED.test(feature)) return cost;
    const lemma = splitColumns(feature)[IPADIC_LAYOUT.lemma];
    return usedSounds.has(lemma) ? cost : cost + RARE_KANA_SURCHARGE;
  };
  return words
    .filter((word) => suitsChat(word) && !isUnmeant(word))
    .map((word) => ({ ...word, cost: costOf(word), feature: withNarrowLemma(word) }))
    .flatMap(withNarrowForm);
}

function isUnmeant({ surface, feature }: Word): boolean {
  return (
    /^[ぁ-ゖ]{1,2}$/.test(surface) && UNMEANT.some((rule) => rule.test(`${surface},${feature}`))
  );
}

/** Leaves out what the rules do better: digits, lone letters, and symbols read as words. */
function suitsChat({ surface, feature }: Word): boolean {
  if (/[０-９\s]|^[Ａ-Ｚａ-ｚΑ-ω]$/.test(surface)) return false;
  return feature.startsWith('記号') !== /[\p{L}〇]/u.test(surface);
}

/** Chat writes Tシャツ where IPADIC has Ｔシャツ. */
function withNarrowLemma({ surface, feature }: Word): string {
  return feature.replace(`,${surface},`, `,${evenWidths(surface)},`);
}

/** IPADIC has （ and ， but not ( and the comma. */
function withNarrowForm(word: Word): Word[] {
  if (!/^[！-｝]$/.test(word.surface)) return [word];
  const head = word.feature.split(',', IPADIC_LAYOUT.lemma);
  return [word, { ...word, surface: word.surface.normalize('NFKC'), feature: `${head},*` }];
}
