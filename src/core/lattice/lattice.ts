import { enlarged } from '../arrays.js';

/** An arc is these values side by side. It stands for every entry that is spelt as its span is. */
export const enum Arc {
  Start,
  End,
  FirstEntry,
  LastEntry,
  /** Added to the cost of each entry. */
  Surcharge,
  /** The next arc from the same position. */
  Next,
  Size,
}

export const enum List {
  /** Ends a list of arcs or of nodes. */
  End = 0,
}

/**
 * Every word that a model finds in a text. Positions are UTF-16 offsets. The arrays are flat and
 * are reused from text to text, so filling a lattice allocates nothing.
 */
export class Lattice {
  /** Where EOS attaches: the end of the text, less any white space before it. */
  end = 0;
  /** Whether every known word is written just as its dictionary writes it. */
  verbatim = true;
  /** How many entries all the arcs stand for. */
  nodeCount = 0;
  arcs = new Int32Array(1024 * Arc.Size);
  /** By position: the latest arc that may follow a word ending there. */
  arcsFrom = new Int32Array(256);
  /** By position: 1 where BOS or some word ends. Words are looked up from nowhere else. */
  reached = new Uint8Array(256);
  private arcsUsed = 0;

  reset(length: number): void {
    if (length >= this.reached.length) {
      this.arcsFrom = new Int32Array(length * 2);
      this.reached = new Uint8Array(length * 2);
    }
    const { arcsFrom, reached } = this;
    for (let position = 0; position <= length; position++) {
      arcsFrom[position] = List.End;
      reached[position] = 0;
    }
    reached[0] = 1;
    this.end = length;
    this.verbatim = true;
    this.nodeCount = 0;
    this.arcsUsed = Arc.Size;
  }

  /**
   * Adds the entries from `firstEntry` through `lastEntry` over the text from `start` to `end`.
   * They follow the words that end at `from`, which is before `start` only by white space.
   */
  add(
    from: number,
    start: number,
    end: number,
    firstEntry: number,
    lastEntry: number,
    surcharge: number,
  ): void {
    const arc = this.arcsUsed;
    this.arcsUsed += Arc.Size;
    if (this.arcsUsed > this.arcs.length) this.arcs = enlarged(this.arcs, this.arcsUsed);
    const { arcs, arcsFrom } = this;
    arcs[arc + Arc.Start] = start;
    arcs[arc + Arc.End] = end;
    arcs[arc + Arc.FirstEntry] = firstEntry;
    arcs[arc + Arc.LastEntry] = lastEntry;
    arcs[arc + Arc.Surcharge] = surcharge;
    arcs[arc + Arc.Next] = arcsFrom[from];
    arcsFrom[from] = arc;
    this.reached[end] = 1;
    this.nodeCount += lastEntry - firstEntry + 1;
  }
}
