import { enlarged } from '../support/arrays.js';

const enum Page {
  Bits = 16,
  Size = 1 << Bits,
  Mask = Size - 1,
}

/** A list of 32-bit integers. It starts tiny and grows by pages, so growing never copies much. */
export class Column {
  length = 0;
  private capacity = 8;
  private lastPage = new Int32Array(this.capacity);
  private readonly pages = [this.lastPage];

  get(index: number): number {
    return this.pages[index >>> Page.Bits][index & Page.Mask];
  }

  set(index: number, value: number): void {
    this.pages[index >>> Page.Bits][index & Page.Mask] = value;
  }

  push(value: number): void {
    if (this.length === this.capacity) this.grow();
    this.lastPage[this.length++ & Page.Mask] = value;
  }

  get bytes(): number {
    return 4 * this.capacity;
  }

  private grow(): void {
    if (this.capacity >= Page.Size) {
      this.lastPage = new Int32Array(Page.Size);
      this.pages.push(this.lastPage);
      this.capacity += Page.Size;
    } else {
      this.capacity *= 2;
      this.lastPage = enlarged(this.lastPage, this.capacity);
      this.pages[0] = this.lastPage;
    }
  }
}

/** The values of a ShortColumn that need more than 16 bits are numbered afresh in each group. */
const enum Group {
  Bits = 10,
  Size = 1 << Bits,
  FirstEscape = (1 << 16) - Size,
}

/**
 * A list of 32-bit integers, in half the room if most are small and positive. Any other is kept aside,
 * and one of the highest 16-bit codes says where.
 */
export class ShortColumn {
  length = 0;
  private capacity = 16;
  private lastPage = new Uint16Array(this.capacity);
  private readonly pages = [this.lastPage];
  private large: Column | undefined;
  /** By group: where its values begin in `large`. */
  private readonly groupStarts: number[] = [];

  get(index: number): number {
    const code = this.pages[index >>> Page.Bits][index & Page.Mask];
    if (code < Group.FirstEscape) return code;
    return (this.large as Column).get(
      this.groupStarts[index >>> Group.Bits] + code - Group.FirstEscape,
    );
  }

  push(value: number): void {
    if (this.length === this.capacity) this.grow();
    const code = value >>> 0 < Group.FirstEscape ? value : this.setAside(value);
    this.lastPage[this.length++ & Page.Mask] = code;
  }

  get bytes(): number {
    return 2 * this.capacity + (this.large?.bytes ?? 0);
  }

  private setAside(value: number): number {
    this.large ??= new Column();
    const { large, groupStarts } = this;
    const group = this.length >>> Group.Bits;
    while (groupStarts.length <= group) groupStarts.push(large.length);
    large.push(value);
    return Group.FirstEscape + large.length - 1 - groupStarts[group];
  }

  private grow(): void {
    const added = Math.min(this.capacity, Page.Size);
    this.capacity += added;
    const page = new Uint16Array(Math.min(this.capacity, Page.Size));
    if (added < Page.Size) page.set(this.lastPage);
    this.lastPage = this.pages[this.length >>> Page.Bits] = page;
  }
}

/** A list of whole numbers too large for 32 bits, such as times. */
export class WideColumn {
  private readonly lows = new Column();
  private readonly highs = new ShortColumn();

  get(index: number): number {
    return this.highs.get(index) * 2 ** 32 + (this.lows.get(index) >>> 0);
  }

  push(value: number): void {
    this.lows.push(value);
    this.highs.push(Math.floor(value / 2 ** 32));
  }

  get bytes(): number {
    return this.lows.bytes + this.highs.bytes;
  }
}
