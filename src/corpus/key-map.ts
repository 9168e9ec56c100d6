import { Column } from './column.js';

const PAGE = 64;
const BYTES_PER_MAP_ENTRY = 60;

/**
 * A map of whole numbers whose keys mostly count upward. Neighbouring keys share a page, since a
 * Map with an entry for each would stop the bot to rehash millions.
 */
export class KeyMap {
  /** Where each page begins in `values`. */
  private readonly pages = new Map<number, number>();
  /**
   * Each value minus its place, which is small where the values count upward too. That is doubled and
   * one is added, so that 0 can mean no value.
   */
  private readonly values = new Column();
  /** The first key of each page in `values`. */
  private readonly firstKeys: number[] = [];
  /** The page last used, which is nearly always the next one wanted. */
  private recent = Number.NaN;
  private recentStart: number | undefined;

  get(key: number): number | undefined {
    const start = this.startOf(Math.floor(key / PAGE));
    if (start === undefined) return undefined;
    const place = start + (key & (PAGE - 1));
    const stored = this.values.get(place);
    return stored === 0 ? undefined : place + (stored >> 1);
  }

  /** Gives the key's place: a number of 32 bits from which `keyAt` gets it back. */
  set(key: number, value: number): number {
    const page = Math.floor(key / PAGE);
    const place = (this.startOf(page) ?? this.addPage(page)) + (key & (PAGE - 1));
    this.values.set(place, 2 * (value - place) + 1);
    return place;
  }

  keyAt(place: number): number {
    return this.firstKeys[Math.floor(place / PAGE)] + (place % PAGE);
  }

  get bytes(): number {
    return this.pages.size * BYTES_PER_MAP_ENTRY + this.values.bytes;
  }

  private startOf(page: number): number | undefined {
    if (page !== this.recent) {
      this.recent = page;
      this.recentStart = this.pages.get(page);
    }
    return this.recentStart;
  }

  private addPage(page: number): number {
    const start = this.values.length;
    this.values.extendTo(start + PAGE);
    this.pages.set(page, start);
    this.firstKeys.push(page * PAGE);
    this.recentStart = start;
    return start;
  }
}
