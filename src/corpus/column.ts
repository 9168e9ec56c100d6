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

/** A list of whole numbers too large for 32 bits, such as keys and times. */
export class WideColumn {
  private readonly halves = new Column();

  get(index: number): number {
    return this.halves.get(2 * index + 1) * 2 ** 32 + (this.halves.get(2 * index) >>> 0);
  }

  push(value: number): void {
    this.halves.push(value);
    this.halves.push(Math.floor(value / 2 ** 32));
  }
}
