import { groupBy } from '../../support/arrays.js';
import { Analyser } from '../analyser.js';
import { makeWin } from '../dictionary/calibrate.js';
import type { Characters } from '../dictionary/char-def.js';
import {
  compileLexicon,
  type Dictionary,
  type DictionarySource,
} from '../dictionary/dictionary.js';
import { DictionaryModel } from '../dictionary/dictionary-model.js';
import { withoutDominated } from '../dictionary/dominance.js';
import { IPADIC_LAYOUT } from '../dictionary/features.js';
import { MecabFinder } from '../dictionary/mecab-finder.js';
import type { Paradigms } from '../dictionary/paradigms.js';
import type { SourceFile, Word } from '../dictionary/source.js';
import { findEntries } from '../dictionary/trie.js';
import { adaptToChat } from './adapt.js';
import { type ChatCharacters, chatCharacters } from './characters.js';
import { ChatFinder, chatKey, type Guess } from './finder.js';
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
  ipadic: Dictionary<Characters>,
  lexiconFiles: readonly SourceFile[],
  usage: Usage,
): Dictionary<ChatCharacters> {
  const characters = chatCharacters();
  const bySurface = groupBy(source.words, ({ surface }) => surface);
  const modern = lexiconFiles.flatMap((file) => parseLexicon(file, ipadic.paradigms, bySurface));
  const adapted = adaptToChat(source.words, usage);
  const exact = new Analyser(new DictionaryModel(ipadic, new MecabFinder(ipadic)));
  const respelt = respellings([...modern, ...adapted], usage, (text) => exact.tokenize(text));

  const keyed = (words: Word[]): Word[] =>
    words.map((word) => ({ ...word, surface: chatKey(word.surface, characters) }));
  const ours = keyed(modern);
  const words = [...ours, ...withoutDominated(keyed([...adapted, ...respelt]), ipadic)];
  const lexicon = compileLexicon(words, guesses(ipadic.paradigms), IPADIC_LAYOUT, 0);
  const dictionary = { ...ipadic, ...lexicon, characters };
  priceModernWords(new DictionaryModel(dictionary, new ChatFinder(dictionary)), ours);
  return dictionary;
}

/** Short words go first, so that a longer one is priced against them as they end up. */
function priceModernWords(model: DictionaryModel, modern: readonly Word[]): void {
  const groups = [...groupBy(modern, ({ surface }) => surface)];
  for (const [surface, words] of groups.sort(([a], [b]) => a.length - b.length)) {
    // A word this short, made to win alone, would win inside every other phrase too.
    if (/^[ぁ-ゖー]{1,2}$/.test(surface)) continue;
    // Homographs keep their order, and ours came first.
    const ours = findEntries(model.dictionary.trie, surface).slice(0, words.length);
    for (const entry of ours) {
      makeWin(model, entry, surface, LEXICON_MARGIN, (other) => ours.includes(other));
    }
  }
}

function guesses(paradigms: Paradigms): Word[] {
  return Object.entries(GUESSES).flatMap(([surface, costs]) =>
    Object.entries(costs).map(([pos, cost]) => {
      const [{ leftId, rightId }] = paradigms[`${pos},*`];
      return { surface, leftId, rightId, cost, feature: `${pos},*,*,*` };
    }),
  );
}
