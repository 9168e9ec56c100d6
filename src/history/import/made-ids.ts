/*
 * A message without an id is given `-TIME.SERIES.SERIAL.HASH`, which sorts before any platform's id,
 * by time and then by place in the file. The hash covers its time, author and text.
 *
 * Dated messages are one series, in which the same hash is the same message. Undated lines are a
 * series for each file and its later versions, since 草 in two unrelated files is two messages.
 */
import { hash } from 'node:crypto';
import type { Batch, FileMessage } from './batch.js';
import { Multiset } from './multiset.js';

const DATED = 0;
/** As many as a double holds exactly. */
const HASH_DIGITS = 13;

const padded = (count: number, digits: number): string => count.toString(36).padStart(digits, '0');

/** Makes ids for one channel, so that a file that is imported again adds only what is new in it. */
export class MadeIds {
  /** By series, the hashes of the files before this one, and those not yet sorted into them. */
  private readonly earlier = new Map<number, Multiset>();
  private readonly recent = new Map<number, number[]>();
  /** Where this file's messages are looked for. */
  private related: Multiset[] = [];
  private series = DATED;
  private serial = 0;

  /** The seed is secret, so that no guess at a text can be checked against an id. */
  constructor(private readonly seed: string) {}

  /** Notes an id that the channel holds. */
  add(id: string): void {
    const [, series, serial, digest] = id.split('.');
    this.note(Number.parseInt(series, 36), digest);
    this.serial = Math.max(this.serial, Number.parseInt(serial, 36) + 1);
  }

  /** A file is a version of a series if it holds most of it, or nothing else. It is read only to tell that. */
  async beginFile(file: AsyncIterable<Batch>): Promise<void> {
    for (const [series, hashes] of this.recent)
      this.earlier.set(series, new Multiset(hashes, this.earlier.get(series)?.values));
    this.recent.clear();
    const undated = [...this.earlier.keys()].filter((series) => series !== DATED);
    const own = new Multiset(undated.length > 0 ? await this.undatedHashes(file) : []);
    this.series = undated.reduce((last, series) => Math.max(last, series), DATED) + 1;
    this.related = [];
    for (const [series, hashes] of this.earlier) {
      if (series !== DATED) {
        own.refill();
        const shared = hashes.values.reduce((count, value) => count + Number(own.take(value)), 0);
        if (shared <= hashes.values.length / 2 && shared < own.values.length) continue;
        this.series = series;
      }
      this.related.push(hashes.refill());
    }
  }

  /** Undefined for a message that an earlier file brought. A line that repeats counts each time. */
  next(message: FileMessage): string | undefined {
    const { time = 0, text } = message;
    const digest = this.hashOf(message);
    if (this.related.some((hashes) => hashes.take(Number.parseInt(digest, 16)))) return undefined;
    const id = `-${padded(time, 10)}.${padded(time ? DATED : this.series, 4)}.${padded(this.serial++, 6)}.${digest}`;
    if (text) this.note(time ? DATED : this.series, digest);
    return id;
  }

  private note(series: number, digest: string): void {
    if (!this.recent.has(series)) this.recent.set(series, []);
    this.recent.get(series)?.push(Number.parseInt(digest, 16));
  }

  private hashOf({ time = 0, author = '', text }: FileMessage): string {
    return hash('sha256', `${this.seed} ${time} ${author}\n${text}`).slice(0, HASH_DIGITS);
  }

  private async undatedHashes(file: AsyncIterable<Batch>): Promise<number[]> {
    const hashes: number[] = [];
    for await (const { messages } of file) {
      for (const message of messages) {
        const isUndated = message.text && message.id === undefined && !message.time;
        if (isUndated) hashes.push(Number.parseInt(this.hashOf(message), 16));
      }
    }
    return hashes;
  }
}
