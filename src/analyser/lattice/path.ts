/** The words of a path, with no object for each. The arrays are reused, and run past `length`. */
export class Path {
  length = 0;
  /** From BOS through EOS. */
  cost = 0;
  starts = new Int32Array(256);
  ends = new Int32Array(256);
  entries = new Int32Array(256);

  resize(length: number): void {
    if (length > this.starts.length) {
      this.starts = new Int32Array(length * 2);
      this.ends = new Int32Array(length * 2);
      this.entries = new Int32Array(length * 2);
    }
    this.length = length;
  }

  keepFrom(first: number): void {
    const { starts, ends, entries } = this;
    const length = this.length - first;
    for (let n = 0; n < length; n++) {
      starts[n] = starts[first + n];
      ends[n] = ends[first + n];
      entries[n] = entries[first + n];
    }
    this.length = length;
  }
}
