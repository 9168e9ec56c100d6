import { enlarged } from '../arrays.js';
import { BOUNDARY_ID, Connection, type Costs, Entry } from './costs.js';
import { Arc, type Lattice, List } from './lattice.js';

/** The words of a best path. The arrays may be longer than `length`, and are reused. */
export interface Path {
  length: number;
  cost: number;
  starts: Int32Array;
  ends: Int32Array;
  entries: Int32Array;
}

/** A node is one entry on one arc, with the cheapest way to reach it. */
const NODE_SIZE = 6;
const TOTAL = 0;
const NODE_RIGHT_ID = 1;
const NEXT_NODE = 2;
const PREVIOUS = 3;
const ARC = 4;
const ENTRY = 5;
const BOS = NODE_SIZE;

const UNREACHABLE = 2 ** 30 - 1;

/**
 * The least-cost path, by dynamic programming from left to right.
 *
 * Totals wrap round at 32 bits and only their differences are compared, so a text of any length
 * stays in fast integers.
 */
export class Viterbi {
  readonly path: Path = {
    length: 0,
    cost: 0,
    starts: new Int32Array(256),
    ends: new Int32Array(256),
    entries: new Int32Array(256),
  };
  private nodes = new Int32Array(1024 * NODE_SIZE);
  /** By position: the latest node that ends there. */
  private nodesEnding = new Int32Array(256);
  private rivals = new Int32Array(1024 * 3);
  private base = 0;

  /** Fills `path`. Returns false where no path covers the text. */
  search(lattice: Lattice, costs: Costs): boolean {
    this.reset(lattice);
    const { arcs, arcsFrom, end } = lattice;
    const { nodes, nodesEnding, rivals } = this;
    const { connections, rightIdCount, entries: shared, addedEntries } = costs;
    let node = BOS;
    for (let position = 0; position < end; position++) {
      if (nodesEnding[position] === List.End) continue;
      const count = this.gather(position, costs);
      const base = this.base;
      for (let arc = arcsFrom[position]; arc !== List.End; arc = arcs[arc + Arc.Next]) {
        const first = arcs[arc + Arc.FirstEntry];
        const own = first * Entry.Size >= shared.length;
        const entries = own ? addedEntries : shared;
        const shift = own ? shared.length : 0;
        const arcEnd = arcs[arc + Arc.End];
        const arcBase = (base + arcs[arc + Arc.Surcharge]) | 0;
        let next = nodesEnding[arcEnd];
        for (let entry = arcs[arc + Arc.LastEntry]; entry >= first; entry--) {
          const at = entry * Entry.Size - shift;
          const row = entries[at + Entry.LeftId] * rightIdCount;
          let least = UNREACHABLE;
          let previous = List.End;
          for (let rival = 0; rival < count; rival += 3) {
            const connection = connections[row + rivals[rival + 1]];
            if (connection === Connection.Forbidden) continue;
            const saving = (rivals[rival] + connection - least) | 0;
            const better = saving >> 31;
            least = (least + (saving & better)) | 0;
            previous ^= (previous ^ rivals[rival + 2]) & better;
          }
          if (previous === List.End) continue;
          node += NODE_SIZE;
          nodes[node + TOTAL] = arcBase + least + entries[at + Entry.Cost];
          nodes[node + NODE_RIGHT_ID] = entries[at + Entry.RightId];
          nodes[node + NEXT_NODE] = next;
          nodes[node + PREVIOUS] = previous;
          nodes[node + ARC] = arc;
          nodes[node + ENTRY] = entry;
          next = node;
        }
        nodesEnding[arcEnd] = next;
      }
    }
    if (nodesEnding[end] === List.End) return false;
    const count = this.gather(end, costs);
    let least = UNREACHABLE;
    let last = List.End;
    for (let rival = 0; rival < count; rival += 3) {
      const connection = connections[rivals[rival + 1]];
      if (connection !== Connection.Forbidden && rivals[rival] + connection < least) {
        least = rivals[rival] + connection;
        last = rivals[rival + 2];
      }
    }
    if (last === List.End) return false;
    this.traceBack(lattice, last, least - ((nodes[last + TOTAL] - this.base) | 0));
    return true;
  }

  /** After a search that failed: the last position that any path reaches. */
  furthest(lattice: Lattice): number {
    return this.nodesEnding.subarray(0, lattice.end + 1).findLastIndex((node) => node !== List.End);
  }

  private gather(position: number, costs: Costs): number {
    const { nodes, rivals } = this;
    const { leads, rightIdCount } = costs;
    const latest = this.nodesEnding[position];
    let least = nodes[latest + TOTAL];
    let cheapestId = nodes[latest + NODE_RIGHT_ID];
    for (let node = nodes[latest + NEXT_NODE]; node !== List.End; node = nodes[node + NEXT_NODE]) {
      const saving = (nodes[node + TOTAL] - least) | 0;
      const better = saving >> 31;
      least = (least + (saving & better)) | 0;
      cheapestId ^= (cheapestId ^ nodes[node + NODE_RIGHT_ID]) & better;
    }
    const row = cheapestId * rightIdCount;
    let count = 0;
    for (let node = latest; node !== List.End; node = nodes[node + NEXT_NODE]) {
      const behind = (nodes[node + TOTAL] - least) | 0;
      const rightId = nodes[node + NODE_RIGHT_ID];
      rivals[count] = behind;
      rivals[count + 1] = rightId;
      rivals[count + 2] = node;
      count += leads === undefined ? 3 : 3 & ~((leads[row + rightId] - behind) >> 31);
    }
    this.base = least;
    return count;
  }

  private reset(lattice: Lattice): void {
    const room = (lattice.nodeCount + 2) * NODE_SIZE;
    if (room > this.nodes.length) {
      this.nodes = enlarged(this.nodes, room);
      this.rivals = new Int32Array(this.nodes.length / 2);
    }
    if (lattice.reached.length > this.nodesEnding.length) {
      const { length } = lattice.reached;
      this.nodesEnding = new Int32Array(length);
      this.path.starts = new Int32Array(length);
      this.path.ends = new Int32Array(length);
      this.path.entries = new Int32Array(length);
    }
    const { nodes, nodesEnding } = this;
    for (let position = lattice.end; position > 0; position--) nodesEnding[position] = List.End;
    nodesEnding[0] = BOS;
    nodes[BOS + NODE_RIGHT_ID] = BOUNDARY_ID;
  }

  private traceBack({ arcs }: Lattice, last: number, toEos: number): void {
    const { nodes, path } = this;
    const { starts, ends, entries } = path;
    let length = 0;
    for (let node = last; node !== BOS; node = nodes[node + PREVIOUS]) length++;
    path.length = length;
    let cost = toEos;
    for (let node = last; node !== BOS; node = nodes[node + PREVIOUS]) {
      length--;
      starts[length] = arcs[nodes[node + ARC] + Arc.Start];
      ends[length] = arcs[nodes[node + ARC] + Arc.End];
      entries[length] = nodes[node + ENTRY];
      cost += (nodes[node + TOTAL] - nodes[nodes[node + PREVIOUS] + TOTAL]) | 0;
    }
    path.cost = cost;
  }
}
