type Integers = Int8Array | Int16Array | Uint16Array | Int32Array;

/** A copy of `array` with room for `length` values and a quarter more, up to `limit`. */
export function grown<Of extends Integers>(array: Of, length: number, limit = Infinity): Of {
  const Kind = array.constructor as new (length: number) => Of;
  const larger = new Kind(Math.min(limit, length + (length >> 2) + 8));
  larger.set(array);
  return larger;
}

const enum Page {
  Bits = 16,
  Size = 1 << Bits,
  Mask = Size - 1,
}

/** A list that starts tiny and grows by pages, so that growing never copies much. */
abstract class Paged<Of extends Integers> {
  length = 0;
  protected capacity = 0;
  protected readonly pages: Of[];

  constructor(empty: Of) {
    this.pages = [empty];
  }

  get bytes(): number {
    return this.pages.reduce((sum, page) => sum + page.byteLength, 0);
  }

  protected grow(): void {
    const { pages, capacity } = this;
    const last = pages[pages.length - 1];
    if (capacity < Page.Size) pages[0] = grown(last, capacity, Page.Size);
    else pages.push(grown(last.subarray(0, 0) as Of, Page.Size, Page.Size));
    this.capacity = pages.length * pages[0].length;
  }
}

/** A list of 32-bit integers. A page takes one or two bytes for each, while its values fit in that. */
export class Column extends Paged<Integers> {
  constructor() {
    super(new Int8Array());
  }

  get(index: number): number {
    return this.pages[index >>> Page.Bits][index & Page.Mask];
  }

  set(index: number, value: number): void {
    const page = this.pages[index >>> Page.Bits];
    page[index & Page.Mask] = value;
    if (page[index & Page.Mask] !== value) this.widen(index, value);
  }

  push(value: number): void {
    if (this.length === this.capacity) this.grow();
    this.set(this.length++, value);
  }

  /** Lengthens it with zeros, if it is shorter. */
  extendTo(length: number): void {
    while (this.capacity < length) this.grow();
    this.length = Math.max(this.length, length);
  }

  private widen(index: number, value: number): void {
    const Wider = value === (value << 16) >> 16 ? Int16Array : Int32Array;
    const page = new Wider(this.pages[index >>> Page.Bits]);
    page[index & Page.Mask] = value;
    this.pages[index >>> Page.Bits] = page;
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
export class ShortColumn extends Paged<Uint16Array> {
  private large: Column | undefined;
  private firstLarge = Infinity;
  /** By group: where its values begin in `large`. */
  private readonly groupStarts: number[] = [];

  constructor() {
    super(new Uint16Array());
  }

  get(index: number): number {
    const code = this.pages[index >>> Page.Bits][index & Page.Mask];
    return code < Group.FirstEscape ? code : this.fetch(index, code);
  }

  /** Copies the values from `from` up to `to`. */
  read(from: number, to: number, into: Int32Array): void {
    for (let at = from; at < to; at = (at | Page.Mask) + 1) {
      const start = at & Page.Mask;
      into.set(this.pages[at >>> Page.Bits].subarray(start, start + to - at), at - from);
    }
    if (to <= this.firstLarge) return;
    for (let at = 0; at < to - from; at++) {
      if (into[at] >= Group.FirstEscape) into[at] = this.fetch(from + at, into[at]);
    }
  }

  /** Appends the first `count` values, and may overwrite them. */
  push(values: Int32Array, count: number): void {
    const from = this.length;
    this.length += count;
    while (this.capacity < this.length) this.grow();
    for (let at = 0; at < count; at++) {
      if (values[at] >>> 0 >= Group.FirstEscape) values[at] = this.setAside(from + at, values[at]);
    }
    for (let at = from; at < this.length; at = (at | Page.Mask) + 1) {
      const end = Math.min(this.length, (at | Page.Mask) + 1);
      this.pages[at >>> Page.Bits].set(values.subarray(at - from, end - from), at & Page.Mask);
    }
  }

  override get bytes(): number {
    return super.bytes + (this.large?.bytes ?? 0);
  }

  private fetch(index: number, code: number): number {
    const start = this.groupStarts[index >>> Group.Bits];
    return (this.large as Column).get(start + code - Group.FirstEscape);
  }

  private setAside(index: number, value: number): number {
    this.large ??= new Column();
    this.firstLarge = Math.min(this.firstLarge, index);
    const { large, groupStarts } = this;
    const group = index >>> Group.Bits;
    while (groupStarts.length <= group) groupStarts.push(large.length);
    large.push(value);
    return Group.FirstEscape + large.length - 1 - groupStarts[group];
  }
}
