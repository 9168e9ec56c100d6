/** The words of a path, with no object for each. The arrays are reused, and run past `length`. */
export class Path {
  length = 0;
  /** From BOS through EOS. */
  cost = 0;
  starts = new Int32Array(256);
  ends = new Int32Array(256);
  entries = new Int32Array(256);

  clear(room: number): void {
    if (room > this.starts.length) {
      this.starts = new Int32Array(room * 2);
      this.ends = new Int32Array(room * 2);
      this.entries = new Int32Array(room * 2);
    }
    this.length = 0;
  }

  push(start: number, end: number, entry: number): void {
    const n = this.length++;
    this.starts[n] = start;
    this.ends[n] = end;
    this.entries[n] = entry;
  }

  reverse(): void {
    for (let a = 0, b = this.length - 1; a < b; a++, b--) {
      swap(this.starts, a, b);
      swap(this.ends, a, b);
      swap(this.entries, a, b);
    }
  }
}

function swap(values: Int32Array, a: number, b: number): void {
  const held = values[a];
  values[a] = values[b];
  values[b] = held;
}
