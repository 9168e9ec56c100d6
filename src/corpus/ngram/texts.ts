import type { Analyser } from '../../analyser/analyser.js';
import { UsageError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { Alphabet } from './alphabet.js';
import { type NgramOptions, needsHistory, settle } from './options.js';
import { Pattern } from './pattern.js';
import { rank } from './rows.js';
import type { NgramTable } from './table.js';
import { Tally } from './tally.js';
import { TextReader } from './text-reader.js';
import { Windows } from './windows.js';
import { wording } from './wording.js';

/** Counts texts as they come, and keeps none of them. */
export class TextCounter {
  private readonly reader: TextReader;
  private readonly windows: Windows;
  private readonly tally: Tally;
  private messages = 0;

  /** `analyser` is called only for a unit that needs one. */
  constructor(asked: NgramOptions, analyser: () => Analyser) {
    if (needsHistory(asked)) throw new UsageError(wording.needsHistory);
    const options = settle(asked);
    const { n, unit, pos, word } = options;
    const alphabet = new Alphabet(unit, pos);
    const pattern = word === undefined ? undefined : new Pattern(word, alphabet, analyser);
    this.reader = new TextReader(alphabet, analyser);
    this.windows = new Windows(n);
    this.tally = new Tally(options, alphabet, pattern);
  }

  add(message: string): void {
    this.reader.read(message, this.messages++);
    if (this.reader.batch.isFull) this.flush();
  }

  /** It ends the count. */
  *table(): Work<NgramTable> {
    this.flush();
    const { options, total, counter } = this.tally;
    const { distinct } = counter;
    return Object.assign(yield* rank(this.tally), {
      n: options.n,
      unit: options.unit,
      total,
      distinct,
      *countDistinct() {
        yield;
        return distinct;
      },
    });
  }

  private flush(): void {
    const { batch } = this.reader;
    this.tally.add(this.windows, batch);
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
