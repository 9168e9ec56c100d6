const PAGE_BITS = 16;
const PAGE_SIZE = 1 << PAGE_BITS;
const IN_PAGE = PAGE_SIZE - 1;

/** A list of 32-bit integers. It starts tiny and grows by pages, so growing never copies much. */
export class Column {
  length = 0;
  private capacity = 8;
  private readonly pages = [new Int32Array(this.capacity)];

  get(index: number): number {
    return this.pages[index >>> PAGE_BITS][index & IN_PAGE];
  }

  set(index: number, value: number): void {
    this.pages[index >>> PAGE_BITS][index & IN_PAGE] = value;
  }

  add(index: number, change: number): void {
    this.pages[index >>> PAGE_BITS][index & IN_PAGE] += change;
  }

  push(value: number): void {
    if (this.length === this.capacity) this.grow();
    this.set(this.length++, value);
  }

  get bytes(): number {
    return 4 * this.capacity;
  }

  private grow(): void {
    if (this.capacity >= PAGE_SIZE) {
      this.pages.push(new Int32Array(PAGE_SIZE));
      this.capacity += PAGE_SIZE;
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
