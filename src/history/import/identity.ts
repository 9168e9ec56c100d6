import { hash } from 'node:crypto';
import type { Store } from '../../store/store.js';
import { sortableId } from '../message-id.js';
import type { Batch, FileMessage } from './batch.js';

/*
 * A message without an id of its own is given `-TIME.LINEAGE.SERIAL.PRINT`, which sorts before any
 * platform's id, by time and then by place in the file. The print stands for its time, author and
 * text. With a time, the same print is the same message. Without one, 草 in two files is two
 * messages unless one file is a version of the other: versions share a lineage.
 */

const MADE_IDS = { after: '-', before: '.' };
const DATED = 0;
/** As many as a double holds exactly. */
const PRINT_DIGITS = 13;

const padded = (count: number, digits: number): string => count.toString(36).padStart(digits, '0');

/** Gives ids to the messages of one file, so that importing it again adds only what is new in it. */
export class Identities {
  /** The lineages that this file's messages are looked for in. */
  private readonly related = new Map<number, Prints>();
  private lineage = DATED + 1;
  private serial = 0;

  /** The seed is secret: from an id alone, no guess at a text can be checked. */
  private constructor(private readonly seed: string) {}

  /** `file` is read only if the channel holds undated lines that it may be a version of. */
  static async of(store: Store, channel: number, file: AsyncIterable<Batch>): Promise<Identities> {
    const identities = new Identities(await store.fingerprint('import'));
    await identities.relate(await identities.readStored(store, channel), file);
    return identities;
  }

  /** Undefined for a message that an earlier import brought. A line that repeats counts each time. */
  next(message: FileMessage): string | undefined {
    const { id, time } = message;
    if (id !== undefined) return sortableId(id);
    const print = this.printOf(message);
    for (const prints of this.related.values()) if (prints.take(valueIn(print))) return undefined;
    const lineage = time ? DATED : this.lineage;
    return `-${padded(time ?? 0, 10)}.${padded(lineage, 4)}.${padded(this.serial++, 6)}.${print}`;
  }

  private printOf({ time = 0, author = '', text }: FileMessage): string {
    return hash('sha256', `${this.seed} ${time} ${author}\n${text}`).slice(0, PRINT_DIGITS);
  }

  private async readStored(store: Store, channel: number): Promise<Map<number, Prints>> {
    const stored = new Map<number, number[]>();
    let ids = await store.listIds(channel, MADE_IDS);
    while (ids.length > 0) {
      for (const id of ids) {
        const [, lineageDigits, serialDigits, print] = id.split('.');
        const lineage = Number.parseInt(lineageDigits, 36);
        if (!stored.has(lineage)) stored.set(lineage, []);
        stored.get(lineage)?.push(valueIn(print));
        this.lineage = Math.max(this.lineage, lineage + 1);
        this.serial = Math.max(this.serial, Number.parseInt(serialDigits, 36) + 1);
      }
      ids = await store.listIds(channel, { ...MADE_IDS, after: ids[ids.length - 1] });
    }
    return new Map([...stored].map(([lineage, values]) => [lineage, new Prints(values)]));
  }

  /** A file is a version of a lineage if it holds most of it, or holds nothing else. */
  private async relate(stored: Map<number, Prints>, file: AsyncIterable<Batch>): Promise<void> {
    const own: number[] = [];
    if ([...stored.keys()].some((lineage) => lineage !== DATED)) {
      for await (const { messages } of file) {
        for (const message of messages) {
          const isUndated = message.text && message.id === undefined && !message.time;
          if (isUndated) own.push(valueIn(this.printOf(message)));
        }
      }
    }
    const ownPrints = new Prints(own);
    for (const [lineage, prints] of stored) {
      const shared = prints.sharedWith(ownPrints);
      const isVersion = lineage !== DATED && (shared > prints.size / 2 || shared === own.length);
      if (isVersion) this.lineage = lineage;
      if (isVersion || lineage === DATED) this.related.set(lineage, prints);
    }
  }
}

const valueIn = (print: string): number => Number.parseInt(print, 16);

/** A bag of prints, in twelve bytes each. */
class Prints {
  private readonly values: Float64Array;
  /** At the first of equal values: how many of them were taken. */
  private readonly taken: Uint32Array;

  constructor(values: readonly number[]) {
    this.values = new Float64Array(values).sort();
    this.taken = new Uint32Array(values.length);
  }

  get size(): number {
    return this.values.length;
  }

  /** False if no such print is left. */
  take(value: number): boolean {
    const first = this.firstFrom(value);
    if (this.values[first + this.taken[first]] !== value) return false;
    this.taken[first]++;
    return true;
  }

  sharedWith(other: Prints): number {
    let shared = 0;
    let at = 0;
    for (const value of this.values) {
      if (other.values[at] < value) at = other.firstFrom(value);
      if (other.values[at] !== value) continue;
      shared++;
      at++;
    }
    return shared;
  }

  private firstFrom(value: number): number {
    let [low, high] = [0, this.values.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.values[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
