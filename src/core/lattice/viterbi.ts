import { BOUNDARY_ID, Connection, type Costs, Entry, Key } from './costs.js';
import { Arc, arcStore, type Lattice, List, USUAL_ROOM } from './lattice.js';
import type { Path } from './path.js';
import { type Placement, place, tablePool } from './tables.js';

/*
 * The least-cost path by dynamic programming. A node is one entry on one arc, and all that the
 * words after it need to know of it is its right id and the least total that reaches it. The two
 * are packed in one integer, a key, so the cheapest node is the one with the least key.
 *
 * Keys wrap round at 32 bits and only their differences are compared, so a text of any length
 * stays in integers.
 */

// Constants of this module, for the reason given in lattice.ts.
const lattice = arcStore;
const pool = tablePool;
const nodes = {
  /** The keys of the nodes that may still lie on the best path, in order of their ends. */
  keys: new Int32Array(USUAL_ROOM * 16),
  /** By position: where the keys of the nodes that end there begin. */
  firstKey: new Int32Array(USUAL_ROOM + 1),
};

/** Past these, two rivals could differ by more than a key can tell. */
const MAX_RIVAL_SPAN = 32;
const MAX_SURCHARGE = 2 ** 17;

/**
 * Fills `path`, and returns true. Returns false where this search cannot vouch for an answer:
 * the model has too many ids for a key, rivals differ too much, or a forbidden connection is in the
 * way. `bestPath` answers those.
 */
export function viterbi({ end, nodeCount }: Lattice, costs: Costs, path: Path): boolean {
  if (costs.leads === undefined) return false;
  if (nodeCount >= nodes.keys.length) nodes.keys = new Int32Array(nodeCount + 1);
  if (end + 2 > nodes.firstKey.length) nodes.firstKey = new Int32Array(end + 2);
  const placement = place(costs, costs.leads);
  return forward(end, costs, placement) && traceBack(end, costs, placement, path);
}

/** At each position in turn, scores the nodes that end there and drops the hopeless ones. */
function forward(end: number, costs: Costs, placement: Placement): boolean {
  const { arcs, arcsEnding } = lattice;
  const { keys, firstKey } = nodes;
  const { values } = pool;
  const rightIdCount = costs.rightIdCount | 0;
  const connections = placement.connections | 0;
  const leads = placement.leads | 0;

  keys[0] = BOUNDARY_ID;
  firstKey[0] = 0;
  let kept = 1;
  for (let position = 1; position <= end; position++) {
    firstKey[position] = kept;
    const latest = arcsEnding[position];
    if (latest === List.End) continue;

    let scored = kept;
    const nearest = arcs[latest + Arc.From];
    let least = (keys[firstKey[nearest]] + Key.Far) | 0;
    for (let arc = latest; arc !== List.End; arc = arcs[(arc + Arc.Next) | 0]) {
      const from = arcs[arc + Arc.From];
      const low = firstKey[from];
      const high = firstKey[(from + 1) | 0];
      const surcharge = arcs[(arc + Arc.Surcharge) | 0];
      if (from < nearest - MAX_RIVAL_SPAN || surcharge > MAX_SURCHARGE) return false;
      const first = arcs[(arc + Arc.FirstEntry) | 0];
      const table = tableOf(first, costs, placement);
      const last = (table + arcs[(arc + Arc.LastEntry) | 0] * Entry.Size) | 0;
      for (let at = (table + first * Entry.Size) | 0; at <= last; at = (at + Entry.Size) | 0) {
        const row = (connections + Math.imul(values[at + Entry.LeftId], rightIdCount)) | 0;
        const key = keyOf(at, arrival(low, high, row), surcharge);
        keys[scored] = key;
        scored = (scored + 1) | 0;
        least = lesser(least, key);
      }
    }

    // A node stays unless it trails the cheapest by more than any next word could make up.
    const row = (leads + Math.imul(least & Key.IdMask, rightIdCount)) | 0;
    const bar = least | Key.IdMask;
    for (let node = kept; node < scored; node++) {
      const key = keys[node];
      const lead = values[(row + (key & Key.IdMask)) | 0] * Key.LeadUnit;
      const slack = ((lead << Key.IdBits) + bar - key) | 0;
      keys[kept] = key;
      kept = (kept + 1 + (slack >> 31)) | 0;
    }
  }
  firstKey[end + 1] = kept;
  return firstKey[end] < kept;
}

/** The least total of one of the nodes from `low` up to `high` with its connection in `row`. */
function arrival(low: number, high: number, row: number): number {
  let least = connected(nodes.keys[low], row);
  for (let node = (low + 1) | 0; node < high; node++) {
    least = lesser(least, connected(nodes.keys[node], row));
  }
  return least & ~Key.IdMask;
}

function connected(key: number, row: number): number {
  return (key + (pool.values[(row + (key & Key.IdMask)) | 0] << Key.IdBits)) | 0;
}

/** The key of the entry at `at` in the pool, given the total on arriving at it. */
function keyOf(at: number, total: number, surcharge: number): number {
  const cost = pool.values[(at + Entry.Cost) | 0] + surcharge;
  return (total + (cost << Key.IdBits) + pool.values[(at + Entry.RightId) | 0]) | 0;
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

/**
 * Walks from EOS to BOS, finding at each step the node that accounts for the total. That is less
 * work than storing a pointer for every node. Of nodes that tie it takes the first, as MeCab does.
 */
function traceBack(end: number, costs: Costs, placement: Placement, path: Path): boolean {
  const { arcs, arcsEnding } = lattice;
  const { keys, firstKey } = nodes;
  const { values } = pool;
  const { rightIdCount } = costs;

  path.clear(end);
  let cost = 0;
  let position = end;
  let row = placement.connections + BOUNDARY_ID * rightIdCount;
  let total = arrival(firstKey[end], firstKey[end + 1], row);
  for (;;) {
    let node = firstKey[position];
    while ((connected(keys[node], row) & ~Key.IdMask) !== total) node++;
    const key = keys[node];
    const connection = values[row + (key & Key.IdMask)];
    if (connection === Connection.Forbidden) return false;
    cost += connection;
    if (position === 0) break;

    search: for (let arc = arcsEnding[position]; ; arc = arcs[arc + Arc.Next]) {
      const from = arcs[arc + Arc.From];
      const last = arcs[arc + Arc.LastEntry];
      const table = tableOf(last, costs, placement);
      for (let entry = arcs[arc + Arc.FirstEntry]; entry <= last; entry++) {
        const at = table + entry * Entry.Size;
        if (values[at + Entry.RightId] !== (key & Key.IdMask)) continue;
        row = placement.connections + values[at + Entry.LeftId] * rightIdCount;
        total = arrival(firstKey[from], firstKey[from + 1], row);
        if (keyOf(at, total, arcs[arc + Arc.Surcharge]) !== key) continue;
        cost += values[at + Entry.Cost] + arcs[arc + Arc.Surcharge];
        path.push(arcs[arc + Arc.Start], position, entry);
        position = from;
        break search;
      }
    }
  }
  path.reverse();
  path.cost = cost;
  return true;
}
