import { BOUNDARY_ID, Connection, type Costs, Entry, Key } from './costs.js';
import { Arc, arcStore, type Lattice, List, USUAL_ROOM } from './lattice.js';
import type { Path } from './path.js';
import { type Placement, place, tablePool } from './tables.js';

/*
 * The least-cost path by dynamic programming. A node is one entry on one arc, and all that the
 * words after it need to know of it is the least total that reaches it and its right id. The two
 * are packed in one integer, a key, so the cheapest node is the one with the least key.
 *
 * Keys wrap round at 32 bits and only their differences are compared, so a text of any length
 * stays in integers. `| 0` tells V8 that a sum needs no check for overflow.
 */

/** What the walk back needs of a node, side by side. */
const enum Origin {
  Arc,
  Entry,
  /** The node before it on its cheapest path. */
  Previous,
  Size,
}

// Constants of this module, for the reason given in lattice.ts.
const lattice = arcStore;
const pool = tablePool;
const nodes = {
  /** The nodes that may still lie on the best path, in order of their ends. */
  keys: new Int32Array(USUAL_ROOM * 6),
  /** By node: where its origin is. Origins stay where they were written. */
  originOf: new Int32Array(USUAL_ROOM * 6),
  origins: new Int32Array(USUAL_ROOM * 10 * Origin.Size),
  /** By position: the first node that ends there. */
  firstNode: new Int32Array(USUAL_ROOM + 1),
};

const BOS = 0;

/** Past these, two rivals could differ by more than a key can tell. */
const MAX_RIVAL_SPAN = 32;
const MAX_SURCHARGE = 2 ** 17;

/**
 * Fills `path`, and returns true. Returns false where this search cannot vouch for an answer:
 * the model has too many ids for a key, rivals differ too much, or a forbidden connection is in
 * the way. `bestPath` answers those.
 */
export function viterbi({ end, nodeCount }: Lattice, costs: Costs, path: Path): boolean {
  if (costs.leads === undefined) return false;
  if (nodeCount * Origin.Size >= nodes.origins.length) {
    nodes.origins = new Int32Array((nodeCount + 1) * Origin.Size);
  }
  if (nodeCount >= nodes.keys.length) {
    nodes.keys = new Int32Array(nodeCount + 1);
    nodes.originOf = new Int32Array(nodeCount + 1);
  }
  if (end + 2 > nodes.firstNode.length) nodes.firstNode = new Int32Array(end + 2);
  const placement = place(costs, costs.leads);
  return forward(end, costs, placement) && traceBack(end, costs, placement, path);
}

/** At each position in turn, scores the nodes that end there and drops the hopeless ones. */
function forward(end: number, costs: Costs, placement: Placement): boolean {
  const { arcs, arcsEnding } = lattice;
  const { keys, origins, firstNode } = nodes;
  const { values } = pool;
  const rightIdCount = costs.rightIdCount | 0;
  const connections = placement.connections | 0;

  keys[BOS] = BOUNDARY_ID;
  firstNode[0] = BOS;
  let kept = 1;
  let origin = 0;
  for (let position = 1; position <= end; position++) {
    firstNode[position] = kept;
    const latest = arcsEnding[position];
    if (latest === List.End) continue;

    const nearest = arcs[latest + Arc.From];
    const firstOrigin = origin;
    let scored = kept;
    let least = (keys[firstNode[nearest]] + Key.Far) | 0;
    for (let arc = latest; arc !== List.End; arc = arcs[(arc + Arc.Next) | 0]) {
      const from = arcs[arc + Arc.From];
      const low = firstNode[from];
      const high = firstNode[(from + 1) | 0];
      const surcharge = arcs[(arc + Arc.Surcharge) | 0];
      if (from < nearest - MAX_RIVAL_SPAN || surcharge > MAX_SURCHARGE) return false;
      const last = arcs[(arc + Arc.LastEntry) | 0];
      const table = tableOf(last, costs, placement);
      for (let entry = arcs[(arc + Arc.FirstEntry) | 0]; entry <= last; entry = (entry + 1) | 0) {
        const at = (table + entry * Entry.Size) | 0;
        const row = (connections + Math.imul(values[at + Entry.LeftId], rightIdCount)) | 0;
        const best = arrival(low, high, row);
        const cost = (values[(at + Entry.Cost) | 0] + surcharge) << Key.IdBits;
        const key = ((best & ~Key.IdMask) + cost + values[(at + Entry.RightId) | 0]) | 0;
        keys[scored] = key;
        origins[origin + Origin.Arc] = arc;
        origins[(origin + Origin.Entry) | 0] = entry;
        origins[(origin + Origin.Previous) | 0] = low + (best & Key.IdMask);
        scored = (scored + 1) | 0;
        origin = (origin + Origin.Size) | 0;
        least = lesser(least, key);
      }
    }
    if (scored - kept > Key.IdMask) return false;
    const leads = (placement.leads + Math.imul(least & Key.IdMask, rightIdCount)) | 0;
    kept = prune(kept, scored, firstOrigin, least, leads);
  }
  firstNode[end + 1] = kept;
  return firstNode[end] < kept;
}

/**
 * The cheapest way from one of the nodes from `low` up to `high`, by the connection costs in
 * `row`: its total, and in place of an id, which of them it is. Of nodes that tie the first wins,
 * as in MeCab.
 */
function arrival(low: number, high: number, row: number): number {
  let least = totalVia(low, row);
  for (let node = (low + 1) | 0; node < high; node++) {
    least = lesser(least, (totalVia(node, row) + node - low) | 0);
  }
  return least;
}

function totalVia(node: number, row: number): number {
  const key = nodes.keys[node];
  const rightId = key & Key.IdMask;
  return (key - rightId + (pool.values[(row + rightId) | 0] << Key.IdBits)) | 0;
}

/** Keeps each node unless it trails the cheapest by more than any next word could make up. */
function prune(low: number, high: number, origin: number, least: number, leads: number): number {
  const { keys, originOf } = nodes;
  const bar = least | Key.IdMask;
  let kept = low;
  for (let node = low, at = origin; node < high; node++, at = (at + Origin.Size) | 0) {
    const key = keys[node];
    const lead = pool.values[(leads + (key & Key.IdMask)) | 0] * Key.LeadUnit;
    const slack = ((lead << Key.IdBits) + bar - key) | 0;
    keys[kept] = key;
    originOf[kept] = at;
    kept = (kept + 1 + (slack >> 31)) | 0;
  }
  return kept;
}

/** The minimum, without a branch: the processor would guess it wrong every other time. */
function lesser(a: number, b: number): number {
  const difference = (b - a) | 0;
  return (a + (difference & (difference >> 31))) | 0;
}

/** Where entry 0 would be in the pool, for the table that holds `entry`. */
function tableOf(entry: number, { entries }: Costs, placement: Placement): number {
  const isShared = entry * Entry.Size < entries.length;
  return isShared ? placement.entries : placement.addedEntries - entries.length;
}

/** Follows each node's pointer from EOS back to BOS. */
function traceBack(end: number, costs: Costs, placement: Placement, path: Path): boolean {
  const { arcs } = lattice;
  const { keys, originOf, origins, firstNode } = nodes;
  const { values } = pool;
  const { connections } = placement;
  const last =
    firstNode[end] + (arrival(firstNode[end], firstNode[end + 1], connections) & Key.IdMask);

  let length = 0;
  for (let node = last; node !== BOS; node = origins[originOf[node] + Origin.Previous]) length++;
  path.resize(length);
  const { starts, ends, entries } = path;

  let cost = 0;
  let position = end;
  let row = connections;
  for (let node = last; ; node = origins[originOf[node] + Origin.Previous]) {
    const connection = values[row + (keys[node] & Key.IdMask)];
    if (connection === Connection.Forbidden) return false;
    cost += connection;
    if (node === BOS) break;
    const arc = origins[originOf[node] + Origin.Arc];
    const entry = origins[originOf[node] + Origin.Entry];
    const at = tableOf(entry, costs, placement) + entry * Entry.Size;
    length--;
    starts[length] = arcs[arc + Arc.Start];
    ends[length] = position;
    entries[length] = entry;
    cost += values[at + Entry.Cost] + arcs[arc + Arc.Surcharge];
    position = arcs[arc + Arc.From];
    row = connections + values[at + Entry.LeftId] * costs.rightIdCount;
  }
  path.cost = cost;
  return true;
}
