import type { Work } from '../../support/work.js';
import type { Unit } from './units.js';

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

/** Ranked rows, to be read from the top down. */
export interface Rows {
  /** No rarer n-gram is listed. It is above 1 for collocations, and where a count in chat stops short. */
  readonly minCount: number;
  /** Whether rows are left to take. */
  readonly hasMore: boolean;
  /** The next rows. */
  take(limit: number): Work<NgramRow[]>;
}

export interface NgramTable extends Rows {
  readonly n: number;
  readonly unit: Unit;
  /** How many windows there are. */
  readonly total: number;
  /** How many different ones; undefined where only the frequent ones had to be told apart. */
  readonly distinct: number | undefined;
  /** The same, counted now if need be. That takes memory for every n-gram. */
  countDistinct(): Work<number>;
}
