import { UserError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { BarredWords } from '../barred.js';
import type { Corpus } from '../corpus.js';
import { type Excerpts, excerptsOf } from '../excerpts.js';
import type { Selection } from '../selection.js';
import type { Stream } from '../stream.js';
import { Alphabet } from './alphabet.js';
import { WindowCounter } from './counter.js';
import { type Depth, depthsFor, FEW_WINDOWS } from './depths.js';
import { type HistoryOptions, mayBeLong, type Settled, settle } from './options.js';
import { Pattern } from './pattern.js';
import { type Baseline, rank } from './rows.js';
import { MIN_TREND_COUNT, minCollocationCount } from './scores.js';
import { Sieve } from './sieve.js';
import { StreamReader } from './stream-reader.js';
import type { NgramRow, NgramTable, Rows } from './table.js';
import { Tally } from './tally.js';
import type { Unit } from './units.js';
import { type Sifting, Windows } from './windows.js';
import { Witnesses } from './witnesses.js';
import { wording } from './wording.js';

/** A sample takes this many messages in a row, which are quicker to read than scattered ones. */
const SAMPLE_RUN = 16;

/** The n-grams of a corpus, as it is at the start. */
export function* countNgrams(corpus: Corpus, options: HistoryOptions): Work<NgramTable> {
  const table = new HistoryTable(corpus, settle(options));
  yield* table.take(0);
  return table;
}

/**
 * Most n-grams are too rare to be among the top rows, so it counts in rounds, as rows are taken. A round
 * opens the fullest cells of a sieve, and counts exactly what comes through. That is every n-gram from
 * some count up, the round's *floor*. Each round goes lower than the last.
 */
class HistoryTable implements NgramTable {
  readonly n: number;
  readonly unit: Unit;
  total = 0;
  distinct: number | undefined;
  minCount = 1;

  private readonly stream: Stream;
  private readonly barred: BarredWords;
  private readonly alphabet: Alphabet;
  private readonly reader: StreamReader;
  private readonly pattern: Pattern | undefined;
  private readonly excerpts: Excerpts;
  /** Of the rounds still to come. */
  private depths: Depth[];
  /** Those of the last round, and its floor. */
  private rows: Rows | undefined;
  private floor = Infinity;

  constructor(
    { stream, analyser }: Corpus,
    private readonly options: Settled<HistoryOptions>,
  ) {
    const { n, unit, pos, word } = options;
    this.n = n;
    this.unit = unit;
    this.stream = stream;
    this.barred = BarredWords.in(stream, options.barredWords);
    this.barred.refuse(word ?? '');
    this.alphabet = new Alphabet(unit, pos);
    this.reader = new StreamReader(this.alphabet, stream, this.barred);
    this.pattern =
      word === undefined ? undefined : new Pattern(word, this.alphabet, () => analyser);
    this.excerpts = excerptsOf(stream, options);
    this.depths = depthsFor(stream, options);
  }

  get hasMore(): boolean {
    return this.rows?.hasMore ?? false;
  }

  *take(limit: number): Work<NgramRow[]> {
    let taken: NgramRow[] = [];
    for (;;) {
      if (this.rows) taken = taken.concat(yield* this.rows.take(limit - taken.length));
      const depth = this.hasMore ? undefined : this.depths.shift();
      if (!depth) return taken;
      yield* this.countTo(depth);
    }
  }

  *countDistinct(): Work<number> {
    if (this.distinct !== undefined) return this.distinct;
    const counter = new WindowCounter(this.n);
    yield* this.read(this.excerpts.chosen, {}, (windows) => counter.add(windows));
    counter.close();
    this.distinct = counter.distinct;
    return this.distinct;
  }

  private *countTo(depth: Depth): Work<void> {
    const { options, stream, barred } = this;
    const { sort, author } = options;
    this.rows = undefined;
    const sifting = yield* this.prepare(depth);
    const { sieve, pattern } = sifting;
    const witnesses = options.sharedOnly && mayBeLong(options) ? new Witnesses(stream) : undefined;
    const tally = new Tally(options, this.alphabet, this.pattern, witnesses);
    const windows = new Windows(this.n, sifting);
    yield* this.reader.read(this.excerpts.chosen, (batch) => tally.add(windows, batch));
    this.total = tally.total;
    const floor = Math.min(this.floor, sieve ? yield* sieve.floorFor(0) : 1);
    // The other messages are a trend's baseline, and the only second author of a member's n-grams.
    const needsOthers = sort === 'trend' || (author !== undefined && witnesses !== undefined);
    const baseline =
      needsOthers && tally.total > 0 ? yield* this.compare(tally, sifting) : undefined;
    if (sort === 'trend' && baseline?.total === 0) throw new NoBaselineError(author !== undefined);
    sieve?.close();

    const isComplete = floor <= this.leastListed(tally.total);
    if (isComplete) this.depths = [];
    if (floor === 1 && !pattern) this.distinct = tally.counter.distinct;
    const round = { floor, lastFloor: this.floor, isLast: this.depths.length === 0 };
    this.rows = yield* rank(tally, { barred, baseline, round });
    this.floor = floor;
    this.minCount = Math.max(this.rows.minCount, round.isLast && !isComplete ? floor : 1);
  }

  /** Fills a sieve and opens its cells, unless there is too little to sift. */
  private *prepare({ bits, cells, stride }: Depth): Work<Sifting> {
    if (cells === Infinity) return {};
    const { pattern, options } = this;
    const { chosen } = this.excerpts;
    const sieve = new Sieve(bits);
    const sample =
      stride > 1
        ? {
            ...chosen,
            wanted: (message: number) => Math.floor(message / SAMPLE_RUN) % stride === 0,
          }
        : chosen;
    const { total, matching } = yield* this.read(sample, { pattern, sieve });
    if (stride === 1 && matching <= FEW_WINDOWS) {
      sieve.close();
      return total <= FEW_WINDOWS ? {} : { pattern };
    }
    // A rare pair may be the strongest collocation, so all that have enough evidence are needed at once.
    const lowest = options.sort === 'collocation' ? 1 : yield* sieve.floorFor(cells);
    yield* sieve.open(Math.max(this.leastListed(total), Math.min(this.floor, lowest)), stride);
    return { pattern, sieve };
  }

  /** No row has a count below this. */
  private leastListed(total: number): number {
    const { sort, sharedOnly } = this.options;
    if (sort === 'trend') return MIN_TREND_COUNT;
    if (sort === 'collocation') return this.pattern ? 2 : minCollocationCount(total, this.options);
    return sharedOnly ? 2 : 1;
  }

  /** Counts the n-grams of a tally in the other messages. */
  private *compare({ counter }: Tally, sifting: Sifting): Work<Baseline> {
    const { reader } = this;
    const { others } = this.excerpts;
    const counts = new Int32Array(counter.distinct);
    if (this.n === 1 && reader.isByForm) {
      const bySymbol = yield* reader.countSymbols(others);
      yield* counter.eachRow((row) => {
        counts[row] = bySymbol[counter.symbolsOf(row)[0]];
      });
      return { total: bySymbol.reduce((sum, count) => sum + count, 0), counts };
    }
    const { total } = yield* this.read(others, sifting, (windows) =>
      counter.compare(windows, counts),
    );
    return { total, counts };
  }

  private *read(
    selection: Selection,
    sifting: Sifting,
    visit?: (windows: Windows) => void,
  ): Work<Windows> {
    const windows = new Windows(this.n, sifting);
    yield* this.reader.read(selection, (batch) => windows.of(batch, visit));
    return windows;
  }
}

/** A trend was asked for, and there is nothing to compare with. */
export class NoBaselineError extends UserError {
  constructor(ofMember: boolean) {
    super(ofMember ? wording.nobodyElse : wording.noPast);
  }
}
