import type { Analyser } from '../../analyser/analyser.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { Column } from '../column.js';
import { Seen, type WindowCounter } from './counter.js';
import type { NgramOptions, Settled } from './options.js';
import { Pattern } from './pattern.js';
import { Ranking } from './ranking.js';
import { minCollocationCount, riseOf, type Share, trendOf } from './scores.js';
import type { SymbolReader } from './symbols.js';
import { joinSymbols, type Unit } from './units.js';

export interface NgramRow {
  /** Characters run together; other units are parted by spaces. */
  readonly gram: string;
  readonly count: number;
  /** The count over the total of all windows, listed or not. */
  readonly frequency: number;
  /** When sorted by collocation. 14 means that the symbols never occur apart. */
  readonly logDice?: number;
  /** When sorted by trend: the count in the baseline, how many times as frequent it is now, and G². */
  readonly baseline?: number;
  readonly rise?: number;
  readonly trend?: number;
}

/** Counted n-grams, to be read from the top down. */
export interface NgramTable {
  readonly n: number;
  readonly unit: Unit;
  /** How many windows there are, and how many different ones. */
  readonly total: number;
  readonly distinct: number;
  /** No rarer n-gram is listed. It is above 1 only for collocations. */
  readonly minCount: number;
  /** Whether rows are left to take. */
  readonly hasMore: boolean;
  /** The next rows. */
  take(limit: number): Work<NgramRow[]>;
}

export interface Counts {
  readonly options: Settled<NgramOptions & { readonly sharedOnly?: boolean }>;
  readonly reader: SymbolReader;
  readonly counter: WindowCounter;
  readonly total: number;
  /** How many windows were known to occur once, and so were not kept. */
  readonly singles: number;
  /** By symbol; kept for collocations alone. */
  readonly symbolCounts: Int32Array;
  analyser(): Analyser;
}

interface Surroundings {
  readonly barred?: BarredWords;
  /** The windows of the messages that a trend compares with; `counts` is by place. */
  readonly baseline?: { readonly total: number; readonly counts: Int32Array };
}

/** An n-gram of several symbols is long, and so may be somebody's own words, past this many characters. */
export const SHORT_LENGTH = 4;

export function mayBeLong({ n, unit }: Settled<NgramOptions>): boolean {
  return unit !== 'pos' && n > (unit === 'char' ? SHORT_LENGTH : 1);
}

/** Picks the rows that may be listed, and ranks them. */
export function* tableOf(
  counts: Counts,
  { barred, baseline }: Surroundings = {},
): Work<NgramTable> {
  const { options, counter, reader, total } = counts;
  const { n, unit, sort } = options;
  const isListed = rowFilter(counts);
  const shares = (place: number, count: number): [Share, Share] => [
    { count, total },
    { count: baseline?.counts[place] ?? 0, total: baseline?.total ?? 0 },
  ];
  const scoreOf = (place: number, count: number): number =>
    sort === 'trend' ? trendOf(...shares(place, count)) : dice(counts, place, count);

  const minCount = sort === 'collocation' ? minCollocationCount(yield* evidence(counts)) : 1;
  const places = new Column();
  const tallies = new Column();
  const scores = sort && sort !== 'count' ? new Float64Array(counter.distinct) : undefined;
  yield* counter.eachWindow((place, count, seen) => {
    if (count < minCount || !isListed(place, seen)) return;
    if (scores) scores[places.length] = scoreOf(place, count);
    if (scores?.[places.length] === 0) return;
    places.push(place);
    tallies.push(count);
  });
  const ranking = yield* Ranking.of(places.length, (a, b) => {
    const lead = (scores && scores[a] - scores[b]) || tallies.get(a) - tallies.get(b);
    return (lead || places.get(b) - places.get(a)) > 0;
  });

  const rowOf = (row: number): NgramRow => {
    const [place, count] = [places.get(row), tallies.get(row)];
    const symbols: string[] = [];
    for (let at = place; at < place + n; at++) symbols.push(reader.names[counter.text.get(at)]);
    const counted = { gram: joinSymbols(unit, symbols), count, frequency: count / total };
    if (!scores) return counted;
    if (sort === 'collocation') return { ...counted, logDice: 14 + Math.log2(scores[row]) };
    const [now, before] = shares(place, count);
    return { ...counted, baseline: before.count, rise: riseOf(now, before), trend: scores[row] };
  };
  return {
    n,
    unit,
    total,
    distinct: counter.distinct + counts.singles,
    minCount,
    get hasMore() {
      return ranking.size > 0;
    },
    *take(limit) {
      const rows: NgramRow[] = [];
      for (let read = 0; rows.length < limit && ranking.size > 0; ) {
        const row = rowOf(ranking.take());
        // Readings and lemmas can spell a barred word that the text does not.
        if (!barred?.inText(row.gram)) rows.push(row);
        read += row.gram.length;
        if (read < 1024) continue;
        read = 0;
        yield;
      }
      return rows;
    },
  };
}

function rowFilter(counts: Counts): (place: number, seen: Seen) => boolean {
  const { options, counter, reader } = counts;
  const holdsWord = wordFilter(counts);
  if (!options.sharedOnly) return holdsWord;
  const checksLength = mayBeLong(options);
  const isLong = (place: number): boolean => {
    let length = 0;
    for (let at = place; at < place + counter.n && length <= SHORT_LENGTH; at++) {
      length += reader.names[counter.text.get(at)].length;
    }
    return length > SHORT_LENGTH;
  };
  return (place, seen) =>
    (seen & Seen.InSeveralMessages) !== 0 &&
    ((seen & Seen.BySeveralAuthors) !== 0 || !checksLength || !isLong(place)) &&
    holdsWord(place);
}

function wordFilter({ options, reader, counter, analyser }: Counts): (place: number) => boolean {
  if (options.word === undefined) return () => true;
  const pattern = new Pattern(options.word, reader, analyser);
  const { n, text } = counter;
  const symbolAt = (index: number): number => text.get(index);
  return (place) => {
    for (let at = place; at < place + n; at++) {
      if (pattern.lengthAt(symbolAt, at, place + n) > 0) return true;
    }
    return false;
  };
}

/** How many windows the collocations are drawn from: those with `word`, if it is given. */
function* evidence(counts: Counts): Work<number> {
  if (counts.options.word === undefined) return counts.total;
  const holdsWord = wordFilter(counts);
  let windows = 0;
  yield* counts.counter.eachWindow((place, count) => {
    if (count > 1 && holdsWord(place)) windows += count;
  });
  return windows;
}

/** Dice's coefficient for n symbols: the share of their occurrences that this n-gram accounts for. */
function dice({ counter, symbolCounts }: Counts, place: number, count: number): number {
  let apart = 0;
  for (let at = place; at < place + counter.n; at++) apart += symbolCounts[counter.text.get(at)];
  return (counter.n * count) / apart;
}
