import { BOUNDARY_ID } from '../lattice/costs.js';
import type { Matrix, Word } from './source.js';

/** By a source's own connection id: the id that it has once compiled. */
export interface IdMaps {
  readonly leftId: Int16Array;
  readonly rightId: Int16Array;
}

/** Roughly how likely a place in a text is to begin with a word. It decides only the layout in memory. */
export type Frequency = (word: Word) => number;

const GUESS_FREQUENCY = 0.002;

/** Gives the ids that lattices hold most the lowest numbers, so that their costs share a cache. */
export function renumber(
  words: readonly Word[],
  guesses: readonly Word[],
  { connections, rightIdCount }: Matrix,
  frequencyOf: Frequency,
): Matrix & { ids: IdMaps; words: Word[]; guesses: Word[] } {
  const ranks = (side: keyof IdMaps, count: number): Int16Array => {
    const weights = new Float64Array(count);
    for (const word of words) weights[word[side]] += frequencyOf(word);
    for (const guess of guesses) weights[guess[side]] += GUESS_FREQUENCY;
    weights[BOUNDARY_ID] = Number.MAX_VALUE;
    const rankOf = new Int16Array(count);
    const ranked = [...weights.keys()].sort((a, b) => weights[b] - weights[a]);
    ranked.forEach((id, rank) => {
      rankOf[id] = rank;
    });
    return rankOf;
  };
  const ids = {
    leftId: ranks('leftId', connections.length / rightIdCount),
    rightId: ranks('rightId', rightIdCount),
  };
  const moved = new Int16Array(connections.length);
  connections.forEach((cost, at) => {
    const leftId = ids.leftId[Math.floor(at / rightIdCount)];
    moved[leftId * rightIdCount + ids.rightId[at % rightIdCount]] = cost;
  });
  const renumbered = (word: Word): Word => ({
    ...word,
    leftId: ids.leftId[word.leftId],
    rightId: ids.rightId[word.rightId],
  });
  return {
    connections: moved,
    rightIdCount,
    ids,
    words: words.map(renumbered),
    guesses: guesses.map(renumbered),
  };
}

/** For a word that no text has been counted for: the chance of meeting its characters. */
export function chanceOf({ surface }: Word): number {
  const hiragana = surface.match(/[ぁ-ゖ]/g)?.length ?? 0;
  return 20 ** -hiragana * 2000 ** (hiragana - surface.length);
}
