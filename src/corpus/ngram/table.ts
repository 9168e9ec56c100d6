import type { Analyser } from '../../analyser/analyser.js';
import { UsageError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { BarredWords } from '../barred.js';
import { Column } from '../column.js';
import type { Corpus } from '../corpus.js';
import { WindowCounter } from './counter.js';
import { Pattern } from './pattern.js';
import { Ranking } from './ranking.js';
import { SymbolReader } from './symbols.js';
import { joinSymbols, MAX_N, type Unit, units } from './units.js';
import { wording } from './wording.js';

export interface NgramOptions {
  /** 1 to 10; 3 by default. */
  readonly n?: number;
  readonly unit?: Unit;
  /** `collocation` ranks by logDice. Ties go by count, then by first appearance. */
  readonly sort?: 'count' | 'collocation';
  /** Keeps the n-grams that hold this word or phrase. */
  readonly word?: string;
}

export interface NgramRow {
  /** Characters run together; other units are parted by spaces. */
  readonly gram: string;
  readonly count: number;
  /** The count over the total of all windows, listed or not. */
  readonly frequency: number;
  /** When sorted by collocation. 14 means that the symbols never occur apart. */
  readonly logDice?: number;
}

interface Withheld {
  readonly barred?: BarredWords;
  /** Leaves out the n-grams found in only one message. */
  readonly sharedOnly?: boolean;
}

/** Counted n-grams, to be read from the top down. */
export interface NgramTable {
  readonly n: number;
  readonly unit: Unit;
  /** How many windows there are, and how many different ones. */
  readonly total: number;
  readonly distinct: number;
  /** Whether rows are left to take. */
  readonly hasMore: boolean;
  /** The next rows. */
  take(limit: number): Work<NgramRow[]>;
}

/** Counts messages as they come, and keeps none of them. */
export class NgramCounter {
  private readonly reader: SymbolReader;
  private readonly windows: WindowCounter;
  private messages = 0;

  /** `analyser` is called only for a unit that needs one. */
  constructor(
    private readonly options: NgramOptions,
    private readonly analyser: () => Analyser,
  ) {
    const { n = 3, unit = 'char', sort } = options;
    if (!Number.isInteger(n) || n < 1 || n > MAX_N) throw new UsageError(wording.badN(MAX_N));
    if (!units.includes(unit)) throw new UsageError(wording.badUnit(units));
    if (sort === 'collocation' && n === 1) throw new UsageError(wording.lonelyCollocation);
    this.reader = new SymbolReader(unit);
    this.windows = new WindowCounter(n);
  }

  /** The n-grams of a corpus. No window touches a barred word. */
  static *ofCorpus(
    corpus: Corpus,
    options: NgramOptions & {
      readonly barredWords?: readonly string[];
      readonly sharedOnly?: boolean;
    },
  ): Work<NgramTable> {
    const counter = new NgramCounter(options, () => corpus.analyser);
    const { reader, windows } = counter;
    const barred = BarredWords.in(corpus.stream, options.barredWords);
    barred.refuse([options.word ?? '']);
    yield* reader.readStream(corpus.stream, barred, (_, message) =>
      windows.add(reader.symbols, reader.length, message),
    );
    return yield* counter.table({ barred, sharedOnly: options.sharedOnly });
  }

  add(message: string): void {
    const { reader } = this;
    reader.readText(message, this.analyser);
    this.windows.add(reader.symbols, reader.length, this.messages++);
  }

  *table({ barred, sharedOnly }: Withheld = {}): Work<NgramTable> {
    const { windows, reader } = this;
    const { n, total, distinct } = windows;
    const wanted = this.wordFilter();
    const places = new Column();
    const counts = new Column();
    const scores = this.options.sort === 'collocation' ? new Float64Array(distinct) : undefined;
    yield* windows.eachWindow((place, count, inSeveralMessages) => {
      if ((sharedOnly && !inSeveralMessages) || !wanted(place)) return;
      if (scores) scores[places.length] = this.dice(place, count);
      places.push(place);
      counts.push(count);
    });
    const ranking = yield* Ranking.of(places.length, (a, b) => {
      const lead = (scores && scores[a] - scores[b]) || counts.get(a) - counts.get(b);
      return (lead || places.get(b) - places.get(a)) > 0;
    });
    const rowOf = (row: number): NgramRow => {
      const count = counts.get(row);
      const counted = { gram: this.gramAt(places.get(row)), count, frequency: count / total };
      return scores ? { ...counted, logDice: 14 + Math.log2(scores[row]) } : counted;
    };
    return {
      n,
      unit: reader.unit,
      total,
      distinct,
      get hasMore() {
        return ranking.size > 0;
      },
      *take(limit) {
        const rows: NgramRow[] = [];
        while (rows.length < limit && ranking.size > 0) {
          const row = rowOf(ranking.take());
          // Readings and lemmas can spell a barred word that the text does not.
          if (!barred?.inText(row.gram)) rows.push(row);
          if (ranking.size % 256 === 0) yield;
        }
        return rows;
      },
    };
  }

  private wordFilter(): (place: number) => boolean {
    const { word } = this.options;
    if (word === undefined) return () => true;
    const pattern = new Pattern(word, this.reader, this.analyser);
    const { n, text } = this.windows;
    const symbolAt = (index: number): number => text.get(index);
    return (place) => {
      for (let at = place; at < place + n; at++) {
        if (pattern.lengthAt(symbolAt, at, place + n) > 0) return true;
      }
      return false;
    };
  }

  /** Dice's coefficient for n symbols: the share of their occurrences that this n-gram accounts for. */
  private dice(place: number, count: number): number {
    const { n, text, symbolCounts } = this.windows;
    let apart = 0;
    for (let at = place; at < place + n; at++) apart += symbolCounts[text.get(at)];
    return (n * count) / apart;
  }

  private gramAt(place: number): string {
    const { n, text } = this.windows;
    const { unit, names } = this.reader;
    const symbols: string[] = [];
    for (let at = place; at < place + n; at++) symbols.push(names[text.get(at)]);
    return joinSymbols(unit, symbols);
  }
}
