import {
  BOUNDARY_ID,
  Connection,
  type Costs,
  connectionCost,
  Entry,
  entryField,
  Key,
} from './costs.js';
import { Arc, arcStore, type Lattice, List, USUAL_ROOM } from './lattice.js';
import type { Path } from './path.js';

/*
 * The least-cost path by dynamic programming. A node is one entry on one arc, and all that the
 * words after it need to know of it is the least total that reaches it and its right id. The two
 * are packed in one integer, a key, so the cheapest node is the one with the least key.
 *
 * Keys wrap round at 32 bits and only their differences are compared, so a text of any length
 * stays in integers. `| 0` tells V8 that a sum needs no check for overflow, and the helpers are
 * constants, which it inlines with no check that they have been replaced.
 *
 * The loops are too short and uneven for the processor to predict, so the time follows the number
 * of nodes. Unrolling them, skipping arcs or prefetching gains under 5%; fewer entries gain more.
 */

// Constants of this module, for the reason given in lattice.ts.
const lattice = arcStore;
const nodes = {
  /** The nodes that may still lie on the best path, in order of their ends. */
  keys: new Int32Array(USUAL_ROOM * 8),
  /** By node: its place among all that were scored at its end, and which node it follows. */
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
 * Fills `path`, and returns true. Returns false where packed keys might give a wrong answer: the
 * model has too many ids for a key, rivals differ too much in cost, or the path found takes a
 * forbidden connection. `bestPath` then uses the slower search over a `Graph`.
 */
export function viterbi({ end, nodeCount }: Lattice, costs: Costs, path: Path): boolean {
  if (costs.leads === undefined) return false;
  if (nodeCount >= nodes.keys.length) {
    nodes.keys = new Int32Array(nodeCount + 1);
    nodes.pointers = new Int32Array(nodeCount + 1);
  }
  if (end + 2 > nodes.firstNode.length) nodes.firstNode = new Int32Array(end + 2);
  nodes.keys[0] = BOUNDARY_ID;
  return forward(end, costs, costs.leads) && traceBack(end, costs, path);
}

/** At each position in turn, scores the nodes that end there and drops the hopeless ones. */
const forward = (end: number, costs: Costs, leads: Int16Array): boolean => {
  const { arcs, arcsEnding } = lattice;
  const { keys, pointers, firstNode } = nodes;
  const { entries, addedEntries, connections } = costs;
  const rightIdCount = costs.rightIdCount | 0;
  const gapCost = (costs.gapCost ?? NO_GAPS) | 0;

  let kept = 1;
  for (let position = 1; position <= (end | 0); position++) {
    firstNode[position] = kept;
    const latest = arcsEnding[position];
    if (latest === List.End) continue;

    const nearest = arcs[latest + Arc.From];
    let scored = kept;
    let least = (keys[firstNode[nearest]] + Key.Far) | 0;
    for (let arc = latest; arc !== List.End; arc = arcs[(arc + Arc.Next) | 0]) {
      const from = arcs[arc + Arc.From];
      const low = firstNode[from];
      const high = firstNode[(from + 1) | 0];
      const surcharge = arcs[(arc + Arc.Surcharge) | 0];
      if (from < nearest - MAX_RIVAL_SPAN || surcharge > MAX_SURCHARGE) return false;
      const isGap = arcs[(arc + Arc.Start) | 0] !== from && from > 0 && gapCost !== NO_GAPS;
      const first = arcs[(arc + Arc.FirstEntry) | 0];
      let at = Math.imul(first, Entry.Size);
      const values = at < entries.length ? entries : addedEntries;
      if (at >= entries.length) at = (at - entries.length) | 0;
      const last = (at + (arcs[(arc + Arc.LastEntry) | 0] - first) * Entry.Size) | 0;
      do {
        const row = Math.imul(values[at + Entry.LeftId], rightIdCount);
        let best = arrival(low, high, connections, row);
        if (isGap) {
          // As in `connectionCost`: the sentence may end here, and another begin.
          const anew = arrival(low, high, connections, EOS_ROW) + (connections[row] << Key.IdBits);
          best = lesser((best + (gapCost << Key.IdBits)) | 0, anew | 0);
        }
        const cost = (values[(at + Entry.Cost) | 0] + surcharge) << Key.IdBits;
        const key = ((best & ~Key.IdMask) + cost + values[(at + Entry.RightId) | 0]) | 0;
        keys[scored] = key;
        pointers[scored] = best & Key.IdMask;
        scored = (scored + 1) | 0;
        least = lesser(least, key);
        at = (at + Entry.Size) | 0;
      } while (at <= last);
    }
    if (scored - kept > Key.IdMask) return false;
    const row = Math.imul(least & Key.IdMask, rightIdCount);
    kept = scored === kept + 1 ? scored : prune(kept, scored, least, leads, row);
  }
  firstNode[end + 1] = kept;
  return firstNode[end] < kept;
};

/**
 * The cheapest way from one of the nodes from `low` up to `high`, by the connection costs in
 * `row`: its total, and in place of an id, which of them it is. Of nodes that tie the first wins,
 * as in MeCab.
 */
const arrival = (low: number, high: number, connections: Int16Array, row: number): number => {
  let least = totalVia(low, connections, row);
  for (let node = (low + 1) | 0; node < high; node++) {
    least = lesser(least, (totalVia(node, connections, row) + node - low) | 0);
  }
  return least;
};

const totalVia = (node: number, connections: Int16Array, row: number): number => {
  const key = nodes.keys[node];
  const rightId = key & Key.IdMask;
  return (key - rightId + (connections[(row + rightId) | 0] << Key.IdBits)) | 0;
};

/** Keeps each node unless it trails the cheapest by more than any next word could make up. */
const prune = (
  low: number,
  high: number,
  least: number,
  leads: Int16Array,
  row: number,
): number => {
  const { keys, pointers } = nodes;
  const bar = least | Key.IdMask;
  let kept = low;
  for (let node = low; node < high; node++) {
    const key = keys[node];
    const lead = leads[(row + (key & Key.IdMask)) | 0] << (Key.LeadBits + Key.IdBits);
    keys[kept] = key;
    pointers[kept] = pointers[node] | ((node - low) << Key.IdBits);
    kept = (kept + 1 + ((lead + bar - key) >> 31)) | 0;
  }
  return kept;
};

/** The minimum, without a branch: the processor would guess it wrong every other time. */
const lesser = (a: number, b: number): number => {
  const difference = (b - a) | 0;
  return (a + (difference & (difference >> 31))) | 0;
};

/** Follows the pointers from EOS back to BOS, writing the path from its end. */
const traceBack = (end: number, costs: Costs, path: Path): boolean => {
  const { arcs, arcsEnding } = lattice;
  const { keys, pointers, firstNode } = nodes;
  path.resize(end);
  const { starts, ends, entries } = path;

  let cost = 0;
  let first = end;
  let position = end;
  let leftId = BOUNDARY_ID;
  let isGap = false;
  let follows = arrival(firstNode[end], firstNode[end + 1], costs.connections, EOS_ROW);
  for (;;) {
    const node = firstNode[position] + (follows & Key.IdMask);
    const rightId = keys[node] & Key.IdMask;
    const connection = connectionCost(costs, rightId, leftId, isGap && position > 0);
    if (connection === Connection.Forbidden) return false;
    cost += connection;
    if (position === 0) break;

    follows = pointers[node];
    let arc = arcsEnding[position];
    let entry = arcs[arc + Arc.FirstEntry] + (follows >> Key.IdBits);
    while (entry > arcs[arc + Arc.LastEntry]) {
      entry -= arcs[arc + Arc.LastEntry] + 1;
      arc = arcs[arc + Arc.Next];
      entry += arcs[arc + Arc.FirstEntry];
    }
    first--;
    starts[first] = arcs[arc + Arc.Start];
    ends[first] = position;
    entries[first] = entry;
    cost += entryField(costs, entry, Entry.Cost) + arcs[arc + Arc.Surcharge];
    leftId = entryField(costs, entry, Entry.LeftId);
    position = arcs[arc + Arc.From];
    isGap = starts[first] > position;
  }
  path.keepFrom(first);
  path.cost = cost;
  return true;
};
