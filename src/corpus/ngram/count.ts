import type { Analyser } from '../../analyser/analyser.js';
import { enlarged } from '../../support/arrays.js';
import { UsageError, UserError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { type BarredWord, BarredWords } from '../barred.js';
import type { Corpus } from '../corpus.js';
import { timeTests } from '../period.js';
import type { Stream } from '../stream.js';
import type { Batch } from './batch.js';
import { WindowCounter } from './counter.js';
import { type NgramOptions, needsHistory, type Settled, settle } from './options.js';
import { type Excerpt, SymbolReader } from './symbols.js';
import { type Counts, mayBeLong, type NgramTable, tableOf } from './table.js';
import { Field, RepeatFilter, Windows } from './windows.js';
import { Witnesses } from './witnesses.js';
import { wording } from './wording.js';

export interface HistoryOptions extends NgramOptions {
  /** No window touches one of these. */
  readonly barredWords?: readonly BarredWord[];
  /** Lists only what several messages hold and, of a long n-gram, what several authors wrote. */
  readonly sharedOnly?: boolean;
}

/** From this n on, most different n-grams occur once, and it pays to find those first. */
const MOSTLY_SINGLE = { char: 6, word: 4 };

/** The counts that a table is made from, as they grow. */
class Tally implements Counts {
  readonly reader: SymbolReader;
  readonly windows: Windows;
  readonly counter: WindowCounter;
  total = 0;
  singles = 0;
  symbolCounts = new Int32Array();

  constructor(
    readonly options: Settled<HistoryOptions>,
    readonly analyser: () => Analyser,
    witnesses?: Witnesses,
  ) {
    this.reader = new SymbolReader(options.unit, options.pos);
    this.windows = new Windows(options.n, this.reader.names);
    this.counter = new WindowCounter(options.n, witnesses);
  }

  add(batch: Batch, filter?: RepeatFilter): void {
    const windows = this.windows.of(batch);
    this.total += windows.length / Field.Size;
    this.singles += filter?.dropSingles(windows) ?? 0;
    this.counter.add(windows);
    if (this.options.sort !== 'collocation') return;
    const { length } = this.reader.names;
    if (this.symbolCounts.length < length) this.symbolCounts = enlarged(this.symbolCounts, length);
    for (let at = 0; at < batch.length; at++) this.symbolCounts[batch.symbols[at]]++;
  }
}

/** Counts texts as they come, and keeps none of them. */
export class TextCounter {
  private readonly tally: Tally;
  private messages = 0;

  /** `analyser` is called only for a unit that needs one. */
  constructor(options: NgramOptions, analyser: () => Analyser) {
    if (needsHistory(options)) throw new UsageError(wording.needsHistory);
    this.tally = new Tally(settle(options), analyser);
  }

  add(message: string): void {
    const { reader, analyser } = this.tally;
    reader.readText(message, this.messages++, analyser);
    if (reader.batch.isFull) this.flush();
  }

  table(): Work<NgramTable> {
    this.flush();
    return tableOf(this.tally);
  }

  private flush(): void {
    const { batch } = this.tally.reader;
    this.tally.add(batch);
    batch.clear();
  }
}

export function countTexts(
  texts: Iterable<string>,
  options: NgramOptions,
  analyser: () => Analyser,
): Work<NgramTable> {
  const counter = new TextCounter(options, analyser);
  for (const text of texts) counter.add(text);
  return counter.table();
}

/** The n-grams of a corpus, as it is at the start. */
export function* countNgrams(corpus: Corpus, asked: HistoryOptions): Work<NgramTable> {
  const options = settle(asked);
  const { n, unit, author, sort, sharedOnly } = options;
  const { stream } = corpus;
  const barred = BarredWords.in(stream, options.barredWords);
  barred.refuse(options.word ?? '');
  const witnesses = sharedOnly && mayBeLong(options) ? new Witnesses(stream) : undefined;
  const tally = new Tally(options, () => corpus.analyser, witnesses);
  const { reader, windows, counter } = tally;

  const chosen = excerptOf(stream, barred, options);
  const symbols = unit === 'char' ? stream.characterCount : stream.tokenCount;
  const filter =
    sharedOnly && n >= MOSTLY_SINGLE[unit === 'char' ? 'char' : 'word']
      ? new RepeatFilter(symbols)
      : undefined;
  if (filter) yield* reader.readStream(chosen, (batch) => filter.note(windows.of(batch)));
  yield* reader.readStream(chosen, (batch) => tally.add(batch, filter));

  // The other messages are a trend's baseline, and the only second author of a member's n-grams.
  const needsOthers = sort === 'trend' || (author !== undefined && witnesses !== undefined);
  if (!needsOthers || tally.total === 0) return yield* tableOf(tally, { barred });
  const { isWithin, isBefore } = timeTests(options);
  const selection = { ...chosen.selection, author: undefined };
  const wanted =
    author === undefined
      ? (message: number) => isBefore(stream.timeOf(message))
      : (message: number) =>
          stream.authorOf(message) !== author && isWithin(stream.timeOf(message));
  const baseline = { total: 0, counts: new Int32Array(counter.text.length) };
  yield* reader.readStream({ ...chosen, selection, wanted }, (batch) => {
    counter.compare(windows.of(batch), baseline.counts);
    baseline.total += windows.length / Field.Size;
  });
  if (sort === 'trend' && baseline.total === 0) throw new NoBaselineError(author !== undefined);
  return yield* tableOf(tally, { barred, baseline });
}

/** The messages that `author` and `period` pick. */
export function excerptOf(stream: Stream, barred: BarredWords, options: NgramOptions): Excerpt {
  const { isWithin } = timeTests(options);
  return {
    stream,
    barred,
    selection: { ...stream.now(), author: options.author },
    wanted: options.period && ((message) => isWithin(stream.timeOf(message))),
  };
}

/** A trend was asked for, and there is nothing to compare with. */
export class NoBaselineError extends UserError {
  constructor(ofMember: boolean) {
    super(ofMember ? wording.nobodyElse : wording.noPast);
  }
}
