import { END, START } from '../hmm/parameters.js';
import { lineage } from '../hmm/state-name.js';
import { add, type Row, rowOf, type Table } from '../hmm/table.js';

/** Witten-Bell: a row leans on its group's as if it had this many more counts for each outcome. */
const BACKOFF = 6;
/** The count of a state that the corpus never shows. */
const UNSEEN = 0.05;

const EVERY_STATE = '';

/**
 * P(to | from) for every pair of `states`, with no zero. States are grouped by their names, and
 * both sides use that. The next state is chosen step by step, from its word class down to itself;
 * and each choice leans on what follows ever wider groups of the state before.
 */
export function smoothTransitions(counts: Table, states: readonly string[]): Table {
  const targets = new Tree([END, ...states]);
  const groupCounts: Table = new Map();
  for (const [from, row] of counts) {
    for (const group of [EVERY_STATE, ...lineage(from)]) {
      for (const [to, count] of row) add(rowOf(groupCounts, group), to, count);
    }
  }
  const everyCount = rowOf(groupCounts, EVERY_STATE);
  for (const state of targets.leaves.keys()) add(everyCount, state, UNSEEN);

  const choices = new Map([[EVERY_STATE, targets.choices(everyCount)]]);
  const smoothed: Table = new Map();
  for (const from of [START, ...states]) {
    let wider = choices.get(EVERY_STATE);
    for (const group of lineage(from)) {
      wider = choices.get(group) ?? targets.choices(rowOf(groupCounts, group), wider);
      choices.set(group, wider);
    }
    if (wider) smoothed.set(from, targets.probabilities(wider));
  }
  return smoothed;
}

/** States under their groups. Node 0 is the root, and a parent comes before its children. */
class Tree {
  readonly leaves: Row = new Map();
  private readonly parents = [0];

  constructor(states: readonly string[]) {
    const groups: Row = new Map();
    for (const state of states) {
      let parent = 0;
      for (const group of lineage(state)) {
        parent = groups.get(group) ?? this.parents.push(parent) - 1;
        groups.set(group, parent);
      }
      this.leaves.set(state, this.parents.push(parent) - 1);
    }
  }

  /** By node: P(node | its parent), from a row of counts and the choices of a wider group. */
  choices(row: Row, wider?: Float64Array): Float64Array {
    const { parents } = this;
    const counts = new Float64Array(parents.length);
    const outcomes = new Float64Array(parents.length);
    for (const [state, count] of row) {
      const leaf = this.leaves.get(state);
      if (leaf) counts[leaf] = count;
    }
    for (let node = parents.length - 1; node > 0; node--) {
      counts[parents[node]] += counts[node];
      if (counts[node] > 0) outcomes[parents[node]]++;
    }
    return counts.map((count, node) => {
      const parent = parents[node];
      if (!wider) return count / counts[parent];
      const lean = BACKOFF * Math.max(1, outcomes[parent]);
      return (count + lean * wider[node]) / (counts[parent] + lean);
    });
  }

  probabilities(choices: Float64Array): Row {
    const reach = new Float64Array(choices.length).fill(1);
    for (let node = 1; node < reach.length; node++)
      reach[node] = reach[this.parents[node]] * choices[node];
    const row: Row = new Map();
    for (const [state, node] of this.leaves) row.set(state, reach[node]);
    return row;
  }
}
