// Layouts are const enums since the compiler inlines those. Imported constants stay memory loads,
// which halves the speed of the search.

/** An entry is three values side by side. */
export const enum Entry {
  LeftId,
  RightId,
  Cost,
  Size,
}

export const enum Connection {
  /** The cost of a connection that no path may take. */
  Forbidden = 32767,
}

/** The connection id of both BOS and EOS. */
export const BOUNDARY_ID = 0;

/** What every search needs of a model. A dictionary and an HMM differ only in the numbers. */
export interface Costs {
  readonly entries: Int16Array;
  /** A user's own words, numbered on from `entries`, which all users share. */
  readonly addedEntries: Int16Array;
  readonly rightIdCount: number;
  /** `[leftId * rightIdCount + rightId]`: the cost of a word with leftId after one with rightId. */
  readonly connections: Int16Array;
  /** Promises that no connection is forbidden, which spares the search a check. */
  readonly allowsAll?: boolean;
  /** Where this is set, white space ends a sentence unless this much more joins its two sides. */
  readonly gapCost?: number;
}

/** The cost of one word after another. `isGap` is whether white space lies between them. */
export function connectionCost(
  { connections, rightIdCount, gapCost }: Costs,
  rightId: number,
  leftId: number,
  isGap: boolean,
): number {
  const direct = connections[leftId * rightIdCount + rightId];
  if (!isGap || gapCost === undefined) return direct;
  const toEnd = connections[BOUNDARY_ID * rightIdCount + rightId];
  return Math.min(direct + gapCost, toEnd + connections[leftId * rightIdCount + BOUNDARY_ID]);
}

/** A field by its place in the entries, which the added ones follow. */
export const fieldAt = (entries: Int16Array, added: Int16Array, at: number): number =>
  at < entries.length ? entries[at] : added[at - entries.length];

export function entryField(costs: Costs, entry: number, field: number): number {
  return fieldAt(costs.entries, costs.addedEntries, entry * Entry.Size + field);
}

export function setWordCost({ entries, addedEntries }: Costs, entry: number, cost: number): void {
  const at = entry * Entry.Size + Entry.Cost;
  if (at < entries.length) entries[at] = cost;
  else addedEntries[at - entries.length] = cost;
}
