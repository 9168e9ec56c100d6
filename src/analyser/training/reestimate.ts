import type { HmmModel } from '../hmm/hmm-model.js';
import type { Parameters } from '../hmm/parameters.js';
import { rowOf, type Table, total } from '../hmm/table.js';
import { type ExpectedCounts, expectCounts } from './expected-counts.js';

export interface Round {
  /** 0 for the model as it was given. */
  readonly round: number;
  readonly model: HmmModel;
  /** Of the texts, summed over all their paths. Logarithms are natural. */
  readonly logLikelihood: number;
  /** Less its value for the model as it was given, where it peaks. */
  readonly logPrior: number;
  /** The sum of the two. No round lowers it. */
  readonly objective: number;
}

type Part = 'transitions' | 'words' | 'unknown';

/** The parts that share one row of probability. */
const DISTRIBUTIONS: readonly Part[][] = [['transitions'], ['words', 'unknown']];

/**
 * Baum-Welch, round after round without end. Untagged text alone would lead the states away from
 * their tags, so a Dirichlet prior holds each row near where it began: the row counts as
 * `priorWeight` times the tokens that it was estimated from, or times one if the model does not say.
 */
export function* reestimate(
  start: HmmModel,
  texts: readonly string[],
  priorWeight = 1,
): Generator<Round, never> {
  const prior = new Prior(start.parameters, priorWeight);
  let model = start;
  for (let round = 0; ; round++) {
    const counts = expectCounts(model, texts);
    const { logLikelihood } = counts;
    const logPrior = prior.logDensity(model.parameters);
    yield { round, model, logLikelihood, logPrior, objective: logLikelihood + logPrior };
    model = model.withParameters(prior.maximise(counts));
  }
}

class Prior {
  constructor(
    private readonly centre: Parameters,
    private readonly weight: number,
  ) {}

  logDensity(parameters: Parameters): number {
    let sum = 0;
    for (const part of DISTRIBUTIONS.flat()) {
      for (const [state, row] of this.centre[part]) {
        const current = rowOf(parameters[part], state);
        for (const [outcome, centre] of row) {
          if (centre === 0) continue;
          sum += this.strength(state) * centre * Math.log((current.get(outcome) ?? 0) / centre);
        }
      }
    }
    return sum;
  }

  /** The M step. A row keeps its sum, so that a fragment of a model stays a fragment. */
  maximise(counts: ExpectedCounts): Parameters {
    const tables: Record<Part, Table> = {
      transitions: new Map(),
      words: new Map(),
      unknown: new Map(),
    };
    for (const parts of DISTRIBUTIONS) {
      const sumOf = (source: Record<Part, Table>, state: string): number =>
        parts.reduce((sum, part) => sum + total(source[part].get(state)), 0);
      for (const part of parts) {
        for (const [state, row] of this.centre[part]) {
          const mass = sumOf(this.centre, state);
          const strength = this.strength(state);
          const factor = mass && mass / (sumOf(counts, state) + strength * mass);
          for (const [outcome, centre] of row) {
            const count = (counts[part].get(state)?.get(outcome) ?? 0) + strength * centre;
            rowOf(tables[part], state).set(outcome, Math.min(1, count * factor));
          }
        }
      }
    }
    return { ...this.centre, ...tables };
  }

  private strength(state: string): number {
    return this.weight * (this.centre.counts.get(state) || 1);
  }
}
