import { UsageError } from '../../support/errors.js';
import type { BarredWord } from '../barred.js';
import { type PeriodOptions, periods } from '../period.js';
import { MAX_N, type PosFilter, posFilters, type Unit, units } from './units.js';
import { wording } from './wording.js';

export const sorts = ['count', 'collocation', 'trend'] as const;

export interface NgramOptions extends PeriodOptions {
  /** 1 to 10. By default 3, or 1 with `pos` or `trend`. */
  readonly n?: number;
  /** By default `char`, or `lemma` with `pos` or `trend`. */
  readonly unit?: Unit;
  /**
   * `collocation` ranks by logDice. `trend` ranks by the rise over the messages before the period,
   * or over everyone else's if `author` is given. Ties go by count, then by first appearance.
   */
  readonly sort?: (typeof sorts)[number];
  /** Keeps the n-grams that hold this word or phrase. */
  readonly word?: string;
  /** Leaves out all other words before counting. */
  readonly pos?: PosFilter;
  /** Counts this member's messages alone. */
  readonly author?: string;
}

export interface HistoryOptions extends NgramOptions {
  /** No window touches one of these. */
  readonly barredWords?: readonly BarredWord[];
  /** Lists only what several messages hold and, of a long n-gram, what several authors wrote. */
  readonly sharedOnly?: boolean;
  /** How many rows are likely to be taken. More can be, which then takes longer. */
  readonly rows?: number;
}

export type Settled<Options> = Options & { readonly n: number; readonly unit: Unit };

/** Checks the options, and fills in the defaults that suit the ones given. */
export function settle<Options extends NgramOptions>(options: Options): Settled<Options> {
  const { sort, author } = options;
  const isTrend = sort === 'trend';
  const pos = options.pos ?? (isTrend && options.unit === undefined ? 'content' : undefined);
  const unit = options.unit ?? (pos ? 'lemma' : 'char');
  const ofWords = unit !== 'char' && (pos !== undefined || isTrend);
  const n = options.n ?? (ofWords ? (sort === 'collocation' ? 2 : 1) : 3);
  const period = options.period ?? (isTrend && author === undefined ? 'week' : undefined);

  if (!Number.isInteger(n) || n < 1 || n > MAX_N) throw new UsageError(wording.badN(MAX_N));
  checkChoice('unit', unit, units);
  checkChoice('sort', sort, sorts);
  checkChoice('pos', pos, posFilters);
  checkChoice('period', period, periods);
  if (sort === 'collocation' && n === 1) throw new UsageError(wording.lonelyCollocation);
  if (pos && unit === 'char') throw new UsageError(wording.posOfCharacters);
  return { ...options, n, unit, pos, period };
}

/** Whether the options ask about authors or times, which a bare text does not have. */
export function needsHistory({ author, period, sort }: NgramOptions): boolean {
  return author !== undefined || period !== undefined || sort === 'trend';
}

/** An n-gram of several symbols is long, and so may be somebody's own words, past this many characters. */
export const SHORT_LENGTH = 4;

export function mayBeLong({ n, unit }: Settled<NgramOptions>): boolean {
  return unit !== 'pos' && n > (unit === 'char' ? SHORT_LENGTH : 1);
}

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value)) {
    throw new UsageError(wording.badChoice(name, choices));
  }
}
