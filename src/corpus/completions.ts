import { traitsOf } from '../analyser/grammar/traits.js';
import { toHiragana, toKatakana } from '../analyser/kana.js';
import type { Work } from '../support/work.js';
import { type BarredWord, BarredWords } from './barred.js';
import type { Corpus } from './corpus.js';
import { fold } from './fold.js';
import { morphemeOf } from './lexemes.js';
import { isUnsafe } from './markov/safety.js';

/** A word that was written once may be a slip, or a secret. */
const MIN_COUNT = 2;
/** Readings are looked up, which is slow, so at most this many words are found by theirs. */
const MAX_READ = 20_000;

interface Wanted {
  readonly limit: number;
  readonly barredWords?: readonly BarredWord[];
}

/** The content words that begin as typed, in spelling or in reading, the most frequent first. */
export function* completions(
  corpus: Corpus,
  typed: string,
  { limit, barredWords }: Wanted,
): Work<string[]> {
  const { stream } = corpus;
  const { vocabulary } = stream;
  const start = fold(typed);
  const capital = start.replace(/^./, (letter) => letter.toUpperCase());
  const spellings = [...new Set([typed, start, toKatakana(start), capital, start.toUpperCase()])];
  const readFrom = /^[ぁ-ゖー]+$/.test(start) ? corpus.tokenCount / MAX_READ : Infinity;
  const asTyped = vocabulary.surfaces.find(typed);
  const barred = BarredWords.in(stream, barredWords);

  const top: { word: string; count: number }[] = [];
  yield* vocabulary.eachForm((form) => {
    const own = vocabulary.formCount(form);
    if (own < MIN_COUNT) return;
    const number = vocabulary.wordOf(form);
    const count = number === asTyped ? Infinity : own;
    if (top.length === limit && count <= top[limit - 1].count) return;
    const isSpelled = spellings.some((spelling) =>
      vocabulary.surfaces.startsWith(number, spelling),
    );
    if (!isSpelled && own < readFrom) return;
    const word = vocabulary.surfaceOf(form);
    const morpheme = morphemeOf(vocabulary, form);
    if (!isSpelled && !toHiragana(morpheme.reading).startsWith(start)) return;
    const { topical, content, dangling } = traitsOf(morpheme, word);
    if (start === '' ? !topical : !content || dangling) return;
    if (barred.hasForm(form) || isUnsafe(word) || top.some((row) => row.word === word)) return;
    top.push({ word, count });
    top.sort((a, b) => b.count - a.count).splice(limit);
  });
  return top.map(({ word }) => word);
}
