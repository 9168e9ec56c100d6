const enum Page {
  Bits = 16,
  Size = 1 << Bits,
  Mask = Size - 1,
}

/** A list of 32-bit integers. It starts tiny and grows by pages, so growing never copies much. */
export class Column {
  length = 0;
  private capacity = 8;
  private readonly pages = [new Int32Array(this.capacity)];

  get(index: number): number {
    return this.pages[index >>> Page.Bits][index & Page.Mask];
  }

  set(index: number, value: number): void {
    this.pages[index >>> Page.Bits][index & Page.Mask] = value;
  }

  /** Gives the new value. */
  add(index: number, change: number): number {
    const page = this.pages[index >>> Page.Bits];
    page[index & Page.Mask] += change;
    return page[index & Page.Mask];
  }

  push(value: number): void {
    if (this.length === this.capacity) this.grow();
    this.set(this.length++, value);
  }

  get bytes(): number {
    return 4 * this.capacity;
  }

  private grow(): void {
    if (this.capacity >= Page.Size) {
      this.pages.push(new Int32Array(Page.Size));
      this.capacity += Page.Size;
      return;
    }
    this.capacity *= 2;
    const page = new Int32Array(this.capacity);
    page.set(this.pages[0]);
    this.pages[0] = page;
  }
}

/** Binary search: the first index in a range at which `reached` holds, or the range's end. */
export function firstWhere(from: number, to: number, reached: (index: number) => boolean): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The same, in fewer steps where the answer is likely to lie near the range's start. */
export function firstNearWhere(
  from: number,
  to: number,
  reached: (index: number) => boolean,
): number {
  let low = from;
  let leap = 1;
  for (; low + leap <= to && !reached(low + leap - 1); leap *= 4) low += leap;
  return firstWhere(low, Math.min(to, low + leap - 1), reached);
}
