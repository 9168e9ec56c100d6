import { type Costs, Entry } from './costs.js';

/** Where a model's tables begin in the pool. */
export interface Placement {
  readonly entries: number;
  /** Where entry 0 would be, if the added entries began with it. */
  readonly addedEntries: number;
  readonly sharedCount: number;
  readonly rightIdCount: number;
  readonly connections: number;
  readonly leads: number;
}

/**
 * The tables of the models in use, copied side by side, so that the best-path search reads one
 * array whatever the model, and V8 can treat it as a constant (see `store` in lattice.ts).
 */
const pool = { values: new Int16Array(2 ** 24) };

export const tablePool: Readonly<typeof pool> = pool;

let used = 0;
let offsets = new WeakMap<Int16Array, number>();
let latest: { costs: Costs; placement: Placement } | undefined;

export function place(costs: Costs, leads: Int16Array): Placement {
  if (latest?.costs === costs) return latest.placement;
  const tables = [costs.entries, costs.addedEntries, costs.connections, leads];
  const sizeOf = (some: Int16Array[]): number => some.reduce((sum, { length }) => sum + length, 0);
  if (used + sizeOf(tables.filter((table) => !offsets.has(table))) > pool.values.length) {
    used = 0;
    offsets = new WeakMap();
    if (sizeOf(tables) * 2 > pool.values.length) pool.values = new Int16Array(sizeOf(tables) * 2);
  }
  const placement = {
    entries: offsetOf(costs.entries),
    addedEntries: offsetOf(costs.addedEntries) - costs.entries.length,
    sharedCount: (costs.entries.length / Entry.Size) | 0,
    rightIdCount: costs.rightIdCount,
    connections: offsetOf(costs.connections),
    leads: offsetOf(leads),
  };
  latest = { costs, placement };
  return latest.placement;
}

function offsetOf(table: Int16Array): number {
  let offset = offsets.get(table);
  if (offset === undefined) {
    offset = used;
    used += table.length;
    pool.values.set(table, offset);
    offsets.set(table, offset);
  }
  return offset;
}

/** The one way to change a cost once a model has been used, since the pool holds a copy. */
export function setWordCost({ entries, addedEntries }: Costs, entry: number, cost: number): void {
  const index = entry * Entry.Size + Entry.Cost;
  const [table, at] =
    index < entries.length ? [entries, index] : [addedEntries, index - entries.length];
  table[at] = cost;
  const offset = offsets.get(table);
  if (offset !== undefined) pool.values[offset + at] = cost;
}
