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
  /** See `measureLeads`. Without it the best-path search keeps every node. */
  readonly leads?: Int16Array;
}

export function entryField(costs: Costs, entry: number, field: number): number {
  const at = entry * Entry.Size + field;
  const { entries, addedEntries } = costs;
  return at < entries.length ? entries[at] : addedEntries[at - entries.length];
}

/** The time grows with the cube of the ids, and above this count it is not worth the wait. */
const MAX_IDS_FOR_LEADS = 2000;

/**
 * `[a * rightIdCount + b]`: the most that a word with right id b can gain on one with right id a,
 * whatever follows. A node that trails the cheapest by more than this is on no best path.
 */
export function measureLeads(
  connections: Int16Array,
  rightIdCount: number,
): Int16Array | undefined {
  const leftIdCount = connections.length / rightIdCount;
  if (Math.max(leftIdCount, rightIdCount) > MAX_IDS_FOR_LEADS) return undefined;
  if (connections.includes(Connection.Forbidden)) return undefined;

  const byRightId = new Int16Array(connections.length);
  connections.forEach((cost, at) => {
    byRightId[(at % rightIdCount) * leftIdCount + Math.floor(at / rightIdCount)] = cost;
  });
  const leads = new Int16Array(rightIdCount * rightIdCount);
  for (let a = 0; a < rightIdCount; a++) {
    for (let b = 0; b < a; b++) {
      let most = -Connection.Forbidden;
      let least = Connection.Forbidden;
      for (let leftId = 0; leftId < leftIdCount; leftId++) {
        const gain = byRightId[a * leftIdCount + leftId] - byRightId[b * leftIdCount + leftId];
        if (gain > most) most = gain;
        if (gain < least) least = gain;
      }
      if (most > Connection.Forbidden || -least > Connection.Forbidden) return undefined;
      leads[a * rightIdCount + b] = most;
      leads[b * rightIdCount + a] = -least;
    }
  }
  return leads;
}
