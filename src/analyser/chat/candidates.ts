import { groupBy } from '../../support/arrays.js';
import type { DictionarySource } from '../dictionary/dictionary.js';
import { IPADIC_LAYOUT, splitColumns } from '../dictionary/features.js';
import type { SourceFile, Word } from '../dictionary/source.js';
import { evenWidths } from '../dictionary/user-word.js';
import type { ChatCharacters } from './characters.js';
import { chatKey, type Guess } from './finder.js';
import { parseLexicon } from './lexicon.js';
import { pastimeId } from './pastimes.js';
import { potentialVerbs, respellings } from './respellings.js';
import { type Usage, type Use, usageKey } from './usage.js';

/** A word that `chat` may have, at the cost that training starts from. */
export interface Candidate extends Word {
  readonly origin: 'ipadic' | 'listed' | 'selected' | 'derived' | 'respelt' | 'guess';
  readonly use?: Use;
}

export interface ChatSources {
  /** With the id that `withPastimeId` adds. */
  readonly ipadic: DictionarySource;
  /** The lists that we wrote, and those that a script selected. */
  readonly listed: readonly SourceFile[];
  readonly selected: readonly SourceFile[];
  readonly usage: Usage;
  readonly pastimes: ReadonlySet<string>;
}

/** What each kind of unknown word may be. */
const GUESSES: Record<Guess, Record<string, number>> = {
  SYMBOL: { '記号,一般,*,*': 2500 },
  LINK: { '名詞,固有名詞,一般,*': 5000 },
  NUMBER: { '名詞,数,*,*': 3000 },
  FOREIGN: { '名詞,一般,*,*': 8000, '名詞,サ変接続,*,*': 10_000 },
  KATAKANA: { '名詞,一般,*,*': 9500, '名詞,サ変接続,*,*': 11_500 },
  KANJI: { '名詞,一般,*,*': 11_400 },
  HIRAGANA: { '名詞,一般,*,*': 13_000 },
};

/** IPADIC's words, today's words, other spellings of both, and the kinds of unknown word. */
export function findCandidates(sources: ChatSources, characters: ChatCharacters): Candidate[] {
  const { ipadic, usage } = sources;
  const usualCosts = medianCosts(ipadic.words);
  const atUsualCost = <W extends Word>(word: W): W => ({ ...word, cost: usualCosts[word.leftId] });
  const bySurface = groupBy(ipadic.words, ({ surface }) => surface);
  const read = (files: readonly SourceFile[]): Word[] =>
    files.flatMap((file) => parseLexicon(file, ipadic.paradigms, bySurface)).map(atUsualCost);

  const candidates = new Map<string, Candidate>();
  const add = (words: readonly (Word & { use?: Use })[], origin: Candidate['origin']): void => {
    for (const { surface: written, leftId, rightId: usualId, cost, feature, use: given } of words) {
      const [lemma, reading = ''] = splitColumns(feature).slice(IPADIC_LAYOUT.lemma);
      const isPastime =
        sources.pastimes.has(lemma) && /^名詞,(一般|サ変|固有名詞,一般)/.test(feature);
      const rightId = isPastime ? pastimeId(ipadic) : usualId;
      const surface = chatKey(written, characters);
      const key = `${surface} ${leftId} ${/^[ぁ-ー]+$/.test(surface) ? '' : reading}`;
      const first = candidates.get(key);
      const use = given ?? usage.get(usageKey(lemma, written, reading));
      if (!first) candidates.set(key, { surface, leftId, rightId, cost, feature, origin, use });
      // A word that IPADIC has in kana too is as well used as it is in kanji.
      else if (use && use.count > (first.use?.count ?? -1)) candidates.set(key, { ...first, use });
    }
  };
  add(read(sources.listed), 'listed');
  const cheapestFirst = ipadic.words.filter(suitsChat).sort((a, b) => a.cost - b.cost);
  add(cheapestFirst.flatMap(inNarrowLetters), 'ipadic');
  add(read(sources.selected), 'selected');
  add(potentialVerbs([...candidates.values()], ipadic.paradigms).map(atUsualCost), 'derived');
  add(respellings([...candidates.values()]).map(atUsualCost), 'respelt');
  return [...[...candidates.values()].filter(isWorthKeeping), ...guesses(ipadic)];
}

/** By left id. */
function medianCosts(words: readonly Word[]): number[] {
  const medians: number[] = [];
  for (const [id, group] of groupBy(words, ({ leftId }) => leftId)) {
    medians[id] = group.map(({ cost }) => cost).sort((a, b) => a - b)[group.length >> 1];
  }
  return medians;
}

/** Leaves out what the finder's rules do better: digits, lone letters, and symbols read as words. */
function suitsChat({ surface, feature }: Word): boolean {
  if (/^[０-９]+[月つ]$/.test(surface)) return true;
  if (/[０-９\s]|^[Ａ-Ｚａ-ｚΑ-ω]$/.test(surface)) return false;
  return feature.startsWith('記号') !== /[\p{L}〇]/u.test(surface);
}

/** Endings and forms so short that they match nothing but scraps of unknown words: ち as ちる. */
const SCRAP =
  /体言接続特殊２|文語・[リキ],|^助動詞.*下二|^(助動詞|動詞,非自立).*,[くる],[^,]*,[^,]*$|ガル接続,[くこすう]い,[^,],/;
/** Contractions (書きゃ, 帰ん) and old forms (高う, 高かれ), which only well-used words have. */
const RARE_FORM = /仮定縮約|,(体言接続|未然)特殊,|ゴザイ|^形容詞.*(命令|未然ウ)/;

/** 三本 and 千年 are names too, but far more often counts. */
const COUNT = /^[一二三四五六七八九十百千]+[本人日月年回階個枚台歳点度番号位円名軒時分]$/;

function isWorthKeeping({ surface, feature, origin, use }: Candidate): boolean {
  if (COUNT.test(surface) && feature.includes('固有名詞')) return false;
  if (origin === 'listed') return !feature.includes('体言接続特殊２');
  const isRare = !use && /^(動詞|形容詞),自立/.test(feature) && origin !== 'derived';
  return !SCRAP.test(feature) && !(isRare && RARE_FORM.test(feature));
}

/** Chat writes Tシャツ where IPADIC has Ｔシャツ, and ( as well as （. */
function inNarrowLetters(word: Word): Word[] {
  const { surface, feature } = word;
  if (!/[！-｝]/.test(surface)) return [word];
  if (surface.length > 1) {
    return [{ ...word, feature: feature.replace(`,${surface},`, `,${evenWidths(surface)},`) }];
  }
  const head = feature.split(',', IPADIC_LAYOUT.lemma);
  return [word, { ...word, surface: surface.normalize('NFKC'), feature: `${head},*` }];
}

function guesses({ paradigms }: DictionarySource): Candidate[] {
  return Object.entries(GUESSES).flatMap(([surface, costs]) =>
    Object.entries(costs).map(([pos, cost]): Candidate => {
      const [{ leftId, rightId }] = paradigms[`${pos},*`];
      return { surface, leftId, rightId, cost, feature: `${pos},*,*,*`, origin: 'guess' };
    }),
  );
}
