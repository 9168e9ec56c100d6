import { enlarged } from '../../support/arrays.js';

/** An arc is these values side by side. It stands for every entry that is spelt as its span is. */
export const enum Arc {
  /** Where the word before it ends, which is short of `Start` only by white space. */
  From,
  Start,
  FirstEntry,
  LastEntry,
  /** Added to the cost of each entry. */
  Surcharge,
  /** The arc before it in the list of those with the same end. */
  Next,
  Size,
}

export const enum List {
  End = 0,
}

/** The length of text that the reused arrays hold from the start. Untouched room costs no memory. */
export const USUAL_ROOM = 2 ** 17;

/**
 * V8 compiles the address and length of these arrays into the loops that use them, so long as the
 * holder is a constant of the module and its fields are not assigned again. That is a third of the
 * analyser's speed, and is why the process has one lattice, which only a huge text enlarges.
 */
const store = {
  arcs: new Int32Array(USUAL_ROOM * 3 * Arc.Size),
  /** By position: the latest arc that ends there. */
  arcsEnding: new Int32Array(USUAL_ROOM),
};

export const arcStore: Readonly<typeof store> = store;

/** Every word that a model finds in a text. Positions are UTF-16 offsets. */
class Lattice {
  /** Where EOS attaches: the end of the text, less any white space before it. */
  end = 0;
  /** Whether every known word is written just as its dictionary writes it. */
  verbatim = true;
  /** How many entries all the arcs stand for. */
  nodeCount = 0;
  /** Where the next arc will be put. */
  nextArc = 0;

  reset(length: number): void {
    if (length >= store.arcsEnding.length) store.arcsEnding = new Int32Array(length + 1);
    const { arcsEnding } = store;
    for (let position = 0; position <= length; position++) arcsEnding[position] = List.End;
    this.end = length;
    this.verbatim = true;
    this.nodeCount = 0;
    this.nextArc = Arc.Size;
  }

  /** Whether BOS or some word ends here. Words are looked up from nowhere else. */
  reaches(position: number): boolean {
    return store.arcsEnding[position] !== List.End || position === 0;
  }

  /** Adds an arc. Arcs come in order of `from`, and of two that tie, the later wins. */
  add(
    from: number,
    start: number,
    end: number,
    firstEntry: number,
    lastEntry: number,
    surcharge: number,
  ): void {
    const arc = this.nextArc;
    if (arc + Arc.Size > store.arcs.length) store.arcs = enlarged(store.arcs, arc + Arc.Size);
    const { arcs, arcsEnding } = store;
    arcs[arc + Arc.From] = from;
    arcs[arc + Arc.Start] = start;
    arcs[arc + Arc.FirstEntry] = firstEntry;
    arcs[arc + Arc.LastEntry] = lastEntry;
    arcs[arc + Arc.Surcharge] = surcharge;
    arcs[arc + Arc.Next] = arcsEnding[end];
    arcsEnding[end] = arc;
    this.nextArc = arc + Arc.Size;
    this.nodeCount = (this.nodeCount + lastEntry - firstEntry + 1) | 0;
  }

  /** Sets the surcharge of the arc ending here, if one was added from `from`. */
  charge(from: number, end: number, surcharge: number): void {
    const arc = store.arcsEnding[end];
    if (arc !== List.End && store.arcs[arc + Arc.From] === from) {
      store.arcs[arc + Arc.Surcharge] = surcharge;
    }
  }
}

export type { Lattice };

/** Analysis never pauses, so every analyser shares this one. */
export const lattice = new Lattice();
