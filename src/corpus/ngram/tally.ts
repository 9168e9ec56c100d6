import { grown } from '../column.js';
import type { Alphabet } from './alphabet.js';
import type { Batch } from './batch.js';
import { WindowCounter } from './counter.js';
import type { HistoryOptions, Settled } from './options.js';
import type { Pattern } from './pattern.js';
import type { Windows } from './windows.js';
import type { Witnesses } from './witnesses.js';

/** The counts that rows are made from, as they grow. */
export class Tally {
  readonly counter: WindowCounter;
  /** How many windows there were, counted one by one or not. */
  total = 0;
  /** By symbol; kept for collocations alone. */
  symbolCounts = new Int32Array();

  constructor(
    readonly options: Settled<HistoryOptions>,
    readonly alphabet: Alphabet,
    readonly pattern: Pattern | undefined,
    witnesses?: Witnesses,
  ) {
    this.counter = new WindowCounter(options.n, witnesses);
  }

  add(windows: Windows, batch: Batch): void {
    windows.of(batch, () => this.counter.add(windows));
    this.total = windows.total;
    if (this.options.sort === 'collocation') this.addSymbols(batch);
  }

  private addSymbols({ symbols, length }: Batch): void {
    const { names } = this.alphabet;
    if (this.symbolCounts.length < names.size)
      this.symbolCounts = grown(this.symbolCounts, names.size);
    const { symbolCounts } = this;
    for (let at = 0; at < length; at++) symbolCounts[symbols[at]]++;
  }
}
