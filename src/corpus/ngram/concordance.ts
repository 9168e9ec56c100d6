import type { Work } from '../../support/work.js';
import { BarredWords } from '../barred.js';
import type { Corpus } from '../corpus.js';
import { excerptsOf } from '../excerpts.js';
import { Alphabet } from './alphabet.js';
import { type Batch, Break } from './batch.js';
import { graphemes } from './graphemes.js';
import type { HistoryOptions } from './options.js';
import { Pattern } from './pattern.js';
import { StreamReader } from './stream-reader.js';
import type { Unit } from './units.js';

/** A word with a little of its message on each side. `…` marks a cut. */
interface ContextLine {
  readonly before: string;
  readonly match: string;
  readonly after: string;
}

interface Concordance {
  readonly total: number;
  /** The last `limit` occurrences, newest first. */
  readonly lines: readonly ContextLine[];
}

interface Options extends Pick<HistoryOptions, 'barredWords' | 'period' | 'now'> {
  readonly unit: Unit;
  readonly limit: number;
}

/** In characters, on each side. */
const REACH = 12;

/** Where a word occurs in a corpus, matched as an n-gram table of that unit matches it. */
export function* concordance(corpus: Corpus, word: string, options: Options): Work<Concordance> {
  const { stream } = corpus;
  const { unit, limit } = options;
  const barred = BarredWords.in(stream, options.barredWords);
  barred.refuse(word);
  const alphabet = new Alphabet(unit);
  const pattern = new Pattern(word, alphabet, () => corpus.analyser);
  /** A ring of the latest occurrences. Their text is made only for those that stay in it. */
  const latest: (() => ContextLine)[] = [];
  let total = 0;

  const describe = (batch: Batch, at: number, length: number): (() => ContextLine) => {
    let [first, last] = [at, at + length];
    while (first >= at - REACH && batch.symbols[first - 1] > Break.End) first--;
    while (last <= at + length + REACH && batch.symbols[last] > Break.End) last++;
    const origin = stream.startOf(batch.messageAt(at)) + 1 - batch.start;
    const characters = unit === 'char' ? batch.symbols.slice(first, last) : undefined;
    const textOf = (start: number, end: number): string =>
      characters
        ? Array.from(characters.subarray(start - first, end - first), (symbol) =>
            alphabet.names.get(symbol),
          ).join('')
        : stream.textOf(origin + start, origin + end);
    return () => trimmed(textOf(first, at), textOf(at, at + length), textOf(at + length, last));
  };

  yield* new StreamReader(alphabet, stream, barred).read(
    excerptsOf(stream, options).chosen,
    (batch) =>
      pattern.eachMatch(batch, (at, length) => {
        latest[total++ % limit] = describe(batch, at, length);
      }),
  );
  const lines = latest.map((_, age) => latest[(total - 1 - age) % limit]());
  return { total, lines };
}

function trimmed(before: string, match: string, after: string): ContextLine {
  const word = match.trimStart();
  const left = graphemes(before + match.slice(0, match.length - word.length));
  const right = graphemes(after);
  const oneLine = (characters: string[]): string => characters.join('').replace(/\s+/g, ' ');
  return {
    before: (left.length > REACH ? '…' : '') + oneLine(left.slice(-REACH)),
    match: word,
    after: oneLine(right.slice(0, REACH)) + (right.length > REACH ? '…' : ''),
  };
}
