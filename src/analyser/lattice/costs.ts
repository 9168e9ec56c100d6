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

/** How the best-path search packs a total and a right id into one integer. */
export const enum Key {
  IdBits = 11,
  IdMask = 2 ** IdBits - 1,
  /** Dearer than any rival. */
  Far = 2 ** 30,
  /** A lead can span the whole range of costs twice, so it is stored without these low bits. */
  LeadBits = 2,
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
  /** See `measureLeads`. Without it the best path is found by a far slower search. */
  readonly leads?: Int16Array;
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

export function entryField(costs: Costs, entry: number, field: number): number {
  const at = entry * Entry.Size + field;
  const { entries, addedEntries } = costs;
  return at < entries.length ? entries[at] : addedEntries[at - entries.length];
}

export function setWordCost({ entries, addedEntries }: Costs, entry: number, cost: number): void {
  const at = entry * Entry.Size + Entry.Cost;
  if (at < entries.length) entries[at] = cost;
  else addedEntries[at - entries.length] = cost;
}

/**
 * `[a * rightIdCount + b]`: the most that a word with right id b can gain on one with right id a,
 * whatever follows. A node that trails the cheapest by more than this is on no best path.
 */
export function measureLeads(
  connections: Int16Array,
  rightIdCount: number,
): Int16Array | undefined {
  if (rightIdCount > Key.IdMask + 1) return undefined;
  const leftIdCount = connections.length / rightIdCount;
  const byRightId = new Int16Array(connections.length);
  connections.forEach((cost, at) => {
    byRightId[(at % rightIdCount) * leftIdCount + Math.floor(at / rightIdCount)] = cost;
  });
  const leads = new Int16Array(rightIdCount * rightIdCount);
  for (let a = 0; a < rightIdCount; a++) {
    for (let b = 0; b < a; b++) {
      let most = 0;
      let least = 0;
      for (let leftId = 0; leftId < leftIdCount; leftId++) {
        const gain = byRightId[a * leftIdCount + leftId] - byRightId[b * leftIdCount + leftId];
        if (gain > most) most = gain;
        if (gain < least) least = gain;
      }
      leads[a * rightIdCount + b] = Math.ceil(most / 2 ** Key.LeadBits);
      leads[b * rightIdCount + a] = Math.ceil(-least / 2 ** Key.LeadBits);
    }
  }
  return leads;
}
