import { groupBy } from '../../support/arrays.js';
import type { Matrix, Word } from './source.js';

/**
 * Leaves out each word that a homograph of the same part of speech beats whatever stands before
 * and after it. Such a word is on no best path, and no rival path shows it either, since rivals
 * differ in a boundary or a part of speech. About one node in twelve is of this kind.
 */
export function withoutDominated<W extends Word>(words: readonly W[], matrix: Matrix): W[] {
  const { connections, rightIdCount } = matrix;
  const leftIdCount = connections.length / rightIdCount;
  const leftLead = leadOf(connections, rightIdCount, 1, rightIdCount);
  const rightLead = leadOf(connections, 1, rightIdCount, leftIdCount);
  /** By how much `a` beats `b` in the context that suits `b` best. */
  const margin = (a: Word, b: Word): number =>
    b.cost - a.cost - leftLead(a.leftId, b.leftId) - rightLead(a.rightId, b.rightId);

  const keyOf = ({ surface, feature }: Word): string => `${feature.split(',', 1)},${surface}`;
  const groups = groupBy(words, keyOf);
  return words.filter((word) => {
    const group = groups.get(keyOf(word)) ?? [];
    const own = group.indexOf(word);
    // The earlier of two words wins a tie.
    return !group.some((other, n) => n !== own && margin(other, word) >= (n < own ? 0 : 1));
  });
}

/** The most that id b can gain on id a, over every id on the other side of the connection. */
function leadOf(
  connections: Int16Array,
  ownStride: number,
  otherStride: number,
  otherCount: number,
): (a: number, b: number) => number {
  const known = new Map<number, number>();
  return (a, b) => {
    const pair = a * 2 ** 15 + b;
    let lead = known.get(pair);
    if (lead === undefined) {
      lead = -Infinity;
      for (let other = 0; other < otherCount * otherStride; other += otherStride) {
        const gain = connections[a * ownStride + other] - connections[b * ownStride + other];
        lead = Math.max(lead, gain);
      }
      known.set(pair, lead);
    }
    return lead;
  };
}
