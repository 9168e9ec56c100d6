import { Column } from './column.js';

const GROUP = 1024;

/** When each message was written, in whole milliseconds since 1970; 0 where that is not known. */
export class Times {
  private readonly lows = new Column();
  private readonly highs = new Column();
  /** By group of messages: its earliest and latest known times, so that a search can pass it by. */
  private readonly earliest: number[] = [];
  private readonly latest: number[] = [];

  get(message: number): number {
    return this.highs.get(message) * 2 ** 32 + (this.lows.get(message) >>> 0);
  }

  push(time: number): void {
    const { earliest, latest } = this;
    if (this.lows.length % GROUP === 0) {
      earliest.push(Infinity);
      latest.push(-Infinity);
    }
    this.lows.push(time | 0);
    this.highs.push(Math.floor(time / 2 ** 32) | 0);
    if (time === 0) return;
    const group = latest.length - 1;
    if (time < earliest[group]) earliest[group] = time;
    if (time > latest[group]) latest[group] = time;
  }

  /** No message before this one is later than `time`. */
  firstAfter(time: number): number {
    const group = this.latest.findIndex((latest) => latest > time);
    return group < 0 ? this.lows.length : group * GROUP;
  }

  /** The earliest and latest known times of the messages that count. */
  range(counts: (message: number) => boolean): { first: number; last: number } | undefined {
    const { earliest, latest } = this;
    let [first, last] = [Infinity, -Infinity];
    // The two ends come first, since they usually settle it.
    for (const group of [latest.length - 1, ...latest.keys()]) {
      if (!(earliest[group] < first || latest[group] > last)) continue;
      const end = Math.min(this.lows.length, (group + 1) * GROUP);
      for (let message = group * GROUP; message < end; message++) {
        const time = this.get(message);
        if (time === 0 || !counts(message)) continue;
        first = Math.min(first, time);
        last = Math.max(last, time);
      }
    }
    return first <= last ? { first, last } : undefined;
  }

  get bytes(): number {
    return this.lows.bytes + this.highs.bytes;
  }
}
