import { oncePer } from '../../support/memo.js';
import {
  BOUNDARY_ID,
  Connection,
  type Costs,
  connectionCost,
  Entry,
  entryField,
  fieldAt as importedField,
} from './costs.js';
import { Arc, arcStore, type Lattice, List, USUAL_ROOM } from './lattice.js';
import type { Path } from './path.js';

/*
 * The least-cost path by dynamic programming. A node is one entry on one arc, and all that the
 * words after it need to know of it is its right id and the least total that reaches it. That total
 * is packed in a key with the node's place, so one comparison of keys finds the cheapest and names it.
 *
 * Keys wrap round at 32 bits and only their differences are compared, so a text of any length
 * stays in integers. `| 0` tells V8 that a sum needs no check for overflow, and the helpers are
 * constants, which it inlines with no check that they have been replaced.
 *
 * The time goes on cache misses and on loops too short to predict. Dropping the nodes that can no
 * longer win costs more of both than it saves.
 */

const enum Key {
  /** A node's place is among the nodes that end at one position. */
  PlaceBits = 11,
  PlaceMask = 2 ** PlaceBits - 1,
}

// Constants of this module, for the reason given in lattice.ts.
const lattice = arcStore;
const fieldAt = importedField;
const nodes = {
  /** These three are by node, in order of their ends. */
  keys: new Int32Array(USUAL_ROOM * 8),
  rightIds: new Int32Array(USUAL_ROOM * 8),
  /** The place of the node that it follows. */
  pointers: new Int32Array(USUAL_ROOM * 8),
  /** By position: the first node that ends there. */
  firstNode: new Int32Array(USUAL_ROOM + 1),
};

/** Past these, two rivals could differ by more than a key can tell. */
const MAX_RIVAL_SPAN = 32;
const MAX_SURCHARGE = 2 ** 17;

const NO_GAPS = -1;
/** Where the connection costs before EOS begin, since `BOUNDARY_ID` is the first left id. */
const EOS_ROW = 0;

/**
 * Fills `path`, and returns true. Returns false where packed keys might give a wrong answer: too
 * many nodes end together, rivals differ too much in cost, or the path found takes a forbidden
 * connection. `bestPath` then uses the slower search over a `Graph`.
 */
export function viterbi({ end, nodeCount }: Lattice, costs: Costs, path: Path): boolean {
  if (nodeCount >= nodes.keys.length) {
    nodes.keys = new Int32Array(nodeCount + 1);
    nodes.rightIds = new Int32Array(nodeCount + 1);
    nodes.pointers = new Int32Array(nodeCount + 1);
  }
  if (end + 2 > nodes.firstNode.length) nodes.firstNode = new Int32Array(end + 2);
  nodes.rightIds[0] = BOUNDARY_ID;
  const arrival = arrivalBy(costs.connections);
  if (!forward(end, costs, arrival)) return false;
  traceBack(end, arrival, path);
  return costs.allowsAll === true || !takesForbidden(path, costs);
}

/** At each position in turn, scores the nodes that end there. */
const forward = (end: number, costs: Costs, arrival: Arrival): boolean => {
  const { arcs, arcsEnding } = lattice;
  const { keys, rightIds, pointers, firstNode } = nodes;
  const { addedEntries, connections } = costs;
  const field = fieldsIn(costs.entries);
  const rightIdCount = costs.rightIdCount | 0;
  const gapCost = (costs.gapCost ?? NO_GAPS) | 0;

  let node = 1;
  for (let position = 1; position <= (end | 0); position++) {
    const firstHere = node;
    firstNode[position] = node;
    const latest = arcsEnding[position];
    for (let arc = latest; arc !== List.End; arc = arcs[(arc + Arc.Next) | 0]) {
      const from = arcs[arc + Arc.From];
      const low = firstNode[from];
      const high = firstNode[(from + 1) | 0];
      const surcharge = arcs[(arc + Arc.Surcharge) | 0];
      if (surcharge > MAX_SURCHARGE) return false;
      // Only a long word can begin so far before its rivals, so the others are spared the look.
      const isLong = ((position - from) | 0) > MAX_RIVAL_SPAN;
      if (isLong && arcs[latest + Arc.From] - from > MAX_RIVAL_SPAN) return false;
      const isGap = arcs[(arc + Arc.Start) | 0] !== from && from > 0 && gapCost !== NO_GAPS;
      let at = Math.imul(arcs[(arc + Arc.FirstEntry) | 0], Entry.Size);
      const last = Math.imul(arcs[(arc + Arc.LastEntry) | 0], Entry.Size);
      do {
        const row = Math.imul(field(at + Entry.LeftId, addedEntries), rightIdCount);
        const cost = (field((at + Entry.Cost) | 0, addedEntries) + surcharge) << Key.PlaceBits;
        rightIds[node] = field((at + Entry.RightId) | 0, addedEntries);
        let best = arrival(low, high, row);
        if (isGap) {
          // As in `connectionCost`: the sentence may end here, and another begin.
          const anew = arrival(low, high, EOS_ROW) + (connections[row] << Key.PlaceBits);
          best = lesser((best + (gapCost << Key.PlaceBits)) | 0, anew | 0) | 0;
        }
        keys[node] = (best & ~Key.PlaceMask) + cost + node - firstHere;
        pointers[node] = best & Key.PlaceMask;
        node = (node + 1) | 0;
        at = (at + Entry.Size) | 0;
      } while (at <= last);
    }
    if (node - firstHere > Key.PlaceMask) return false;
  }
  firstNode[end + 1] = node;
  return firstNode[end] < node;
};

/**
 * The key of the cheapest way from one of the nodes from `low` up to `high`, by the connection
 * costs in `row`. Of nodes that tie the first wins, as in MeCab.
 */
type Arrival = (low: number, high: number, row: number) => number;

/** A model has one such function, so that V8 can compile its costs into it as a constant. */
const arrivalBy = oncePer((costs: Int16Array): Arrival => {
  // Only a `const` can be compiled in, and no parameter.
  const connections = costs;
  const totalVia = (node: number, row: number): number => {
    const connection = connections[(row + nodes.rightIds[node]) | 0];
    return (nodes.keys[node] + (connection << Key.PlaceBits)) | 0;
  };
  return (low, high, row) => {
    // Two at a time, since most positions have one or two. A node taken twice does no harm.
    const last = (high - 1) | 0;
    let least = lesser(totalVia(low, row), totalVia(last, row));
    for (let node = (low + 1) | 0; node < last; node = (node + 2) | 0) {
      least = lesser(least, lesser(totalVia(node, row), totalVia((node + 1) | 0, row)));
    }
    return least;
  };
});

/** `fieldAt`, with a model's entries compiled in likewise. */
const fieldsIn = oncePer((shared: Int16Array) => {
  const entries = shared;
  return (at: number, added: Int16Array): number => fieldAt(entries, added, at);
});

/** The minimum, without a branch: the processor would guess it wrong every other time. */
const lesser = (a: number, b: number): number => {
  const difference = (b - a) | 0;
  return (a + (difference & (difference >> 31))) | 0;
};

/** Follows the pointers from EOS back to BOS, writing the path from its end. */
const traceBack = (end: number, arrival: Arrival, path: Path): void => {
  const { arcs, arcsEnding } = lattice;
  const { keys, pointers, firstNode } = nodes;
  path.resize(end);
  const { starts, ends, entries } = path;

  let first = end | 0;
  let position = end | 0;
  let key = arrival(firstNode[end], firstNode[end + 1], EOS_ROW);
  let place = key & Key.PlaceMask;
  // The whole may not fit in a key, but each step does.
  let cost = 0;
  for (;;) {
    const node = (firstNode[position] + place) | 0;
    cost += ((key | Key.PlaceMask) - keys[node]) >> Key.PlaceBits;
    key = keys[node];
    if (position === 0) break;

    let arc = arcsEnding[position];
    let entry = (arcs[(arc + Arc.FirstEntry) | 0] + place) | 0;
    while (entry > arcs[(arc + Arc.LastEntry) | 0]) {
      entry -= arcs[arc + Arc.LastEntry] + 1;
      arc = arcs[arc + Arc.Next];
      entry += arcs[arc + Arc.FirstEntry];
    }
    first = (first - 1) | 0;
    starts[first] = arcs[(arc + Arc.Start) | 0];
    ends[first] = position;
    entries[first] = entry;
    place = pointers[node];
    position = arcs[arc + Arc.From];
  }
  path.keepFrom(first);
  path.cost = cost;
};

function takesForbidden({ length, entries }: Path, costs: Costs): boolean {
  let rightId = BOUNDARY_ID;
  for (let n = 0; n < length; n++) {
    const leftId = entryField(costs, entries[n], Entry.LeftId);
    if (connectionCost(costs, rightId, leftId, false) === Connection.Forbidden) return true;
    rightId = entryField(costs, entries[n], Entry.RightId);
  }
  return connectionCost(costs, rightId, BOUNDARY_ID, false) === Connection.Forbidden;
}
