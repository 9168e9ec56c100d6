import { classOf } from '../analyser/grammar/tag-sets.js';
import { traitsOf } from '../analyser/grammar/traits.js';
import type { Morpheme } from '../analyser/token.js';
import type { Work } from '../support/work.js';
import { type BarredWord, BarredWords } from './barred.js';
import type { Corpus } from './corpus.js';
import { morphemeOf } from './lexemes.js';
import { isUnsafe } from './markov/safety.js';

interface WordCount {
  readonly word: string;
  readonly count: number;
}

interface Listing {
  readonly limit: number;
  readonly barredWords?: readonly BarredWord[];
}

/** Japanese script, with nothing else in it: Latin words and numbers stay whole without help. */
const JAPANESE_WORD = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{M}]{2,}$/u;

/** The words that the dictionary lacks and that came up more than once, most frequent first. */
export function frequentUnknownWords(corpus: Corpus, listing: Listing): Work<WordCount[]> {
  return frequentWords(
    corpus,
    { ...listing, atLeast: 2 },
    (morpheme, surface) =>
      !morpheme.known && classOf(morpheme) !== 'symbol' && JAPANESE_WORD.test(surface),
  );
}

/** The nouns that the talk is about, most frequent first. */
export function frequentNouns(corpus: Corpus, listing: Listing): Work<WordCount[]> {
  return frequentWords(
    corpus,
    listing,
    (morpheme, surface) => traitsOf(morpheme, surface).topical && !isUnsafe(surface),
  );
}

/** The most frequent of the words that `wanted` picks. Ties go by spelling. */
export function* frequentWords(
  corpus: Corpus,
  { limit, barredWords, atLeast = 1 }: Listing & { readonly atLeast?: number },
  wanted: (morpheme: Morpheme, surface: string) => boolean,
): Work<WordCount[]> {
  const { stream } = corpus;
  const { vocabulary } = stream;
  const barred = BarredWords.in(stream, barredWords);
  const counts = new Map<string, number>();
  const top: WordCount[] = [];
  const floor = (): number => (top.length < limit ? atLeast : top[limit - 1].count);
  yield* vocabulary.eachForm((form) => {
    const own = vocabulary.formCount(form);
    if (own === 0 || vocabulary.wordCount(vocabulary.wordOf(form)) < floor()) return;
    const word = vocabulary.surfaceOf(form);
    if (!wanted(morphemeOf(vocabulary, form), word) || barred.hasForm(form)) return;
    const count = (counts.get(word) ?? 0) + own;
    counts.set(word, count);
    if (count < floor()) return;
    const listed = top.findIndex((row) => row.word === word);
    top[listed < 0 ? top.length : listed] = { word, count };
    top.sort((a, b) => b.count - a.count || (a.word < b.word ? -1 : 1)).splice(limit);
  });
  return top;
}
