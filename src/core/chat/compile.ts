import { makeWin } from '../dictionary/calibrate.js';
import {
  compileLexicon,
  type Dictionary,
  type DictionarySource,
} from '../dictionary/dictionary.js';
import { DictionaryModel } from '../dictionary/dictionary-model.js';
import { IPADIC_LAYOUT } from '../dictionary/features.js';
import type { Paradigms } from '../dictionary/paradigms.js';
import type { SourceFile, Word } from '../dictionary/source.js';
import { findEntries } from '../dictionary/trie.js';
import { chatCharacters } from './characters.js';
import { chatKey, type Guess } from './finder.js';
import { parseLexicon } from './lexicon.js';
import { respellings, type Usage } from './respellings.js';

/** What each kind of unknown word may be, and at what cost. */
const GUESSES: Record<Guess, Record<string, number>> = {
  SYMBOL: { '記号,一般,*,*': 2500 },
  LINK: { '名詞,固有名詞,一般,*': 5000 },
  NUMBER: { '名詞,数,*,*': 3000 },
  FOREIGN: { '名詞,一般,*,*': 8000, '名詞,サ変接続,*,*': 10_000 },
  KATAKANA: { '名詞,一般,*,*': 9500, '名詞,サ変接続,*,*': 11_500 },
  KANJI: { '名詞,一般,*,*': 11_400, '名詞,サ変接続,*,*': 14_000 },
  HIRAGANA: { '名詞,一般,*,*': 13_000, '感動詞,*,*,*': 15_000 },
};

/** How far one of our words leads its rivals in the sentences that it is tried in. */
const LEXICON_MARGIN = 500;

/** The chat dictionary: IPADIC, our modern words, and other spellings of both. */
export function compileChat(
  source: DictionarySource,
  ipadic: Dictionary,
  lexiconFiles: readonly SourceFile[],
  usage: Usage,
): Dictionary {
  const characters = chatCharacters();
  const bySurface = new Map<string, Word[]>();
  for (const word of source.words) {
    bySurface.set(word.surface, [...(bySurface.get(word.surface) ?? []), word]);
  }
  const modern = lexiconFiles.flatMap((file) => parseLexicon(file, ipadic.paradigms, bySurface));
  const written = [...modern, ...source.words.filter(suitsChat).flatMap(withNarrowForm)];
  const words = [...written, ...respellings(written, usage)].map((word) => ({
    ...word,
    surface: chatKey(word.surface, characters),
  }));
  const lexicon = compileLexicon(words, guesses(ipadic.paradigms), IPADIC_LAYOUT, 0);
  const dictionary = { ...ipadic, ...lexicon, characters };

  const model = new DictionaryModel(dictionary);
  for (const { surface, feature } of modern.toSorted(
    (a, b) => a.surface.length - b.surface.length,
  )) {
    const homographs = findEntries(dictionary.trie, chatKey(surface, characters));
    const entry = homographs.find((each) => model.feature(each) === feature);
    if (entry === undefined || /^[ぁ-ゖー]{1,2}$/.test(surface)) continue;
    const isAsGood = (other: number): boolean =>
      other === entry ||
      modern.some((word) => word.surface === surface && word.feature === model.feature(other));
    makeWin(model, entry, surface, LEXICON_MARGIN, isAsGood);
  }
  return dictionary;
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
  const narrow = { ...word, surface: word.surface.normalize('NFKC'), feature: `${head},*` };
  return [word, narrow];
}

function guesses(paradigms: Paradigms): Word[] {
  return Object.entries(GUESSES).flatMap(([surface, costs]) =>
    Object.entries(costs).map(([pos, cost]) => {
      const [{ leftId, rightId }] = paradigms[`${pos},*`];
      return { surface, leftId, rightId, cost, feature: `${pos},*,*,*` };
    }),
  );
}
