import { BOUNDARY_ID, Connection, type Costs } from '../lattice/costs.js';
import type { Probabilities } from '../model.js';
import { END, OTHERS, START } from './parameters.js';
import type { Row, Table } from './table.js';

/** The finest integer costs: a difference of 0.1% in probability still shows. */
const MAX_COST_PER_NAT = 1000;

/** The states, numbered, with the chance of each after each. State 0 is `start` on the left and `end` on the right. */
export class Transitions {
  readonly states: readonly string[];
  readonly ids: ReadonlyMap<string, number>;
  /** `[to * states.length + from]`, as `Costs.connections` has it: log P(to | from). */
  readonly logs: Float64Array;
  /** False where the model has no transition to `end`, so that a text may stop anywhere. */
  readonly ends: boolean;

  /** `counts` says how a row's `*` is shared out; without it the shares are equal. */
  constructor(transitions: Table, states: Iterable<string>, counts: Row) {
    this.states = [START, ...states];
    this.ids = new Map(this.states.map((state, id) => [state, id])).set(END, BOUNDARY_ID);
    this.ends = [...transitions.values()].some((row) => row.has(END));
    const size = this.states.length;
    const targets = [END, ...this.states.slice(1)];
    const weights = this.states.map((state) => counts.get(state) || 1);
    if (!this.ends) weights[BOUNDARY_ID] = 0;

    this.logs = new Float64Array(size * size);
    this.states.forEach((state, from) => {
      const row: Row = transitions.get(state) ?? new Map();
      const unnamed = targets.reduce((sum, to, id) => (row.has(to) ? sum : sum + weights[id]), 0);
      const share = (row.get(OTHERS) ?? 0) / (unnamed || 1);
      targets.forEach((to, id) => {
        this.logs[id * size + from] = Math.log(row.get(to) ?? share * weights[id]);
      });
    });
    if (!this.ends) this.logs.fill(0, 0, size);
    // Any model reads an empty text, as no words.
    if (this.logs[BOUNDARY_ID] === -Infinity) this.logs[BOUNDARY_ID] = 0;
  }

  idOf(state: string): number {
    return this.ids.get(state) ?? BOUNDARY_ID;
  }

  /** A word's entry, laid out as `Costs.entries` is. Its state is both of its connection ids. */
  entry(state: string, log: number, scale: number): number[] {
    return [this.idOf(state), this.idOf(state), costOf(log, scale)];
  }

  /** A transition too unlikely for a cost of 16 bits at this scale is raised until it fits. */
  costs(scale: number): TransitionCosts {
    const least = leastLog(scale);
    const transitionLogs = this.logs.map((log) => (log === -Infinity ? log : Math.max(least, log)));
    const connections = new Int16Array(transitionLogs.map((log) => costOf(log, scale)));
    const rightIdCount = this.states.length;
    return { scale, transitionLogs, connections, rightIdCount };
  }
}

/** Transitions as the search reads them, beside the exact values that they were rounded from. */
export interface TransitionCosts extends Pick<Costs, 'connections' | 'rightIdCount'> {
  /** The cost of a factor of e. */
  readonly scale: number;
  /** As `connections` is laid out. */
  readonly transitionLogs: Float64Array;
}

export function probabilitiesOf(
  { transitionLogs, rightIdCount }: TransitionCosts,
  word: Probabilities['word'],
): Probabilities {
  return { word, transition: (from, to) => transitionLogs[to * rightIdCount + from] };
}

/** The least log probability whose cost fits 16 bits. */
export function leastLog(scale: number): number {
  return -(Connection.Forbidden - 1) / scale;
}

/** The cost of a factor of e, as fine as lets the least of these probabilities fit 16 bits. */
export function costScale(...logs: Float64Array[]): number {
  let worst = 0;
  for (const list of logs) {
    for (const log of list) if (log < worst && log > -Infinity) worst = log;
  }
  return Math.min(MAX_COST_PER_NAT, Math.floor((Connection.Forbidden - 1) / Math.abs(worst)));
}

export function costOf(log: number, scale: number): number {
  return log === -Infinity ? Connection.Forbidden : Math.round(-log * scale);
}
