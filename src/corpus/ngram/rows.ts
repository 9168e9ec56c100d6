import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { Column } from '../column.js';
import { Ranking } from '../ranking.js';
import { Seen } from './counter.js';
import { mayBeLong, SHORT_LENGTH } from './options.js';
import { minCollocationCount, riseOf, type Share, trendOf } from './scores.js';
import type { NgramRow, Rows } from './table.js';
import type { Tally } from './tally.js';
import { joinSymbols } from './units.js';

/** The windows of the messages that a trend compares with; `counts` is by row. */
export interface Baseline {
  readonly total: number;
  readonly counts: Int32Array;
}

/** One round of a count. It holds every n-gram that occurs `floor` times or more. */
interface Round {
  readonly floor: number;
  /** That of the round before, whose rows are not listed again. */
  readonly lastFloor: number;
  readonly isLast: boolean;
}

interface Surroundings {
  readonly barred?: BarredWords;
  readonly baseline?: Baseline;
  readonly round?: Round;
}

const ONLY_ROUND: Round = { floor: 1, lastFloor: Infinity, isLast: true };

/** Picks the rows that may be listed, and ranks them. It ends the count. */
export function* rank(
  tally: Tally,
  { barred, baseline, round = ONLY_ROUND }: Surroundings = {},
): Work<Rows> {
  const { options, counter, alphabet, total } = tally;
  const { unit, sort = 'count' } = options;
  const shares = (count: number, before: number): [Share, Share] => [
    { count, total },
    { count: before, total: baseline?.total ?? 0 },
  ];
  const scoreOf = {
    count: (count: number) => count,
    trend: (count: number, row: number) => trendOf(...shares(count, baseline?.counts[row] ?? 0)),
    collocation: (count: number, row: number) => dice(tally, row, count),
  }[sort];
  /** The best score of an n-gram that is rarer than a floor. Rows above it are surely the top ones. */
  const bestUnder = (floor: number): number =>
    sort === 'trend' && floor < Infinity ? trendOf(...shares(floor - 1, 0)) : floor - 1;
  const [above, upTo] = [round.isLast ? 0 : bestUnder(round.floor), bestUnder(round.lastFloor)];

  const minCount =
    sort === 'collocation' ? minCollocationCount(yield* evidence(tally), options) : 1;
  const least = Math.max(minCount, round.floor);
  const isListed = rowFilter(tally);
  const rows = new Column();
  const counts = new Column();
  const scores = sort === 'count' ? undefined : new Float64Array(counter.distinct);
  yield* counter.eachRow((row, count, seen) => {
    if (count < least || !isListed(row, seen)) return;
    const score = scoreOf(count, row);
    if (score <= above || score > upTo) return;
    if (scores) scores[rows.length] = score;
    rows.push(row);
    counts.push(count);
  });
  counter.close();
  const ranking = yield* Ranking.of(rows.length, (a, b) => {
    const lead = (scores && scores[a] - scores[b]) || counts.get(a) - counts.get(b);
    return (lead || rows.get(b) - rows.get(a)) > 0;
  });

  const rowOf = (listed: number): NgramRow => {
    const [row, count] = [rows.get(listed), counts.get(listed)];
    const names: string[] = [];
    for (const symbol of counter.symbolsOf(row)) names.push(alphabet.names.get(symbol));
    const counted = { gram: joinSymbols(unit, names), count, frequency: count / total };
    if (!scores) return counted;
    if (sort === 'collocation') return { ...counted, logDice: 14 + Math.log2(scores[listed]) };
    const before = baseline?.counts[row] ?? 0;
    const rise = riseOf(...shares(count, before));
    return { ...counted, baseline: before, rise, trend: scores[listed] };
  };
  return {
    minCount,
    get hasMore() {
      return ranking.size > 0;
    },
    *take(limit) {
      const taken: NgramRow[] = [];
      for (let read = 0; taken.length < limit && ranking.size > 0; ) {
        const row = rowOf(ranking.take());
        // Readings and lemmas can spell a barred word that the text does not.
        if (!barred?.inText(row.gram)) taken.push(row);
        read += row.gram.length;
        if (read < 1024) continue;
        read = 0;
        yield;
      }
      return taken;
    },
  };
}

function rowFilter(tally: Tally): (row: number, seen: Seen) => boolean {
  const { options, counter, alphabet } = tally;
  if (!options.sharedOnly) return (row) => holdsWord(tally, row);
  const checksLength = mayBeLong(options);
  const isLong = (row: number): boolean =>
    counter.symbolsOf(row).reduce((sum, symbol) => sum + alphabet.names.lengthOf(symbol), 0) >
    SHORT_LENGTH;
  return (row, seen) =>
    (seen & Seen.InSeveralMessages) !== 0 &&
    ((seen & Seen.BySeveralAuthors) !== 0 || !checksLength || !isLong(row)) &&
    holdsWord(tally, row);
}

function holdsWord({ counter, pattern }: Tally, row: number): boolean {
  if (!pattern) return true;
  const symbols = counter.symbolsOf(row);
  return symbols.some((_, at) => pattern.lengthAt(symbols, at, symbols.length) > 0);
}

/** How many windows the collocations are drawn from: those with `word`, if it is given. */
function* evidence(tally: Tally): Work<number> {
  if (!tally.pattern) return tally.total;
  let windows = 0;
  yield* tally.counter.eachRow((row, count) => {
    if (count > 1 && holdsWord(tally, row)) windows += count;
  });
  return windows;
}

/** Dice's coefficient for n symbols: the share of their occurrences that this n-gram accounts for. */
function dice({ counter, symbolCounts }: Tally, row: number, count: number): number {
  let apart = 0;
  for (const symbol of counter.symbolsOf(row)) apart += symbolCounts[symbol];
  return (counter.n * count) / apart;
}
