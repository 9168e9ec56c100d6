import { Analyser } from '../analyser.js';
import type { HmmModel } from '../hmm/hmm-model.js';
import { END, OTHERS, type Parameters } from '../hmm/parameters.js';
import { add, normalised, type Row, rowOf, type Table } from '../hmm/table.js';
import { BOUNDARY_ID } from '../lattice/costs.js';
import { Posteriors } from '../lattice/forward-backward.js';
import type { Node } from '../lattice/graph.js';
import { exactWeights } from '../rivals.js';

/** A node this unlikely is left out of the counts. Most nodes are. */
const NEGLIGIBLE = 1e-9;

/** How often a model expects that each of its probabilities was used in making some texts. */
export interface ExpectedCounts extends Pick<Parameters, 'transitions' | 'words' | 'unknown'> {
  readonly logLikelihood: number;
}

/** The E step: forward-backward over each text's lattice. The model must cover every text. */
export function expectCounts(model: HmmModel, texts: readonly string[]): ExpectedCounts {
  const analyser = new Analyser(model);
  const size = model.transitions.states.length;
  const steps = new Float64Array(size * size);
  const words: Table = new Map();
  const unknown: Table = new Map();
  let logLikelihood = 0;

  const countWord = (node: Node, text: string, share: number): void => {
    const state = model.transitions.states[node.leftId];
    const word = text.slice(node.start, node.end);
    if (model.listed(node.entry)) {
      add(rowOf(words, state), word, share);
      return;
    }
    for (const [kind, part] of kindsOf(model, word, state)) {
      add(rowOf(unknown, state), kind, share * part);
    }
  };

  for (const text of texts) {
    const graph = analyser.graph(text);
    const posteriors = new Posteriors(graph, exactWeights(text, graph, model.probabilities));
    logLikelihood -= posteriors.total;
    for (const node of graph.nodes) {
      const share = posteriors.ofNode(node);
      if (node === graph.bos || share < NEGLIGIBLE) continue;
      if (node !== graph.eos) countWord(node, text, share);
      for (const left of graph.before(node)) {
        steps[node.leftId * size + left.rightId] += posteriors.ofEdge(left, node);
      }
    }
  }
  return { transitions: nameSteps(model, steps), words, unknown, logLikelihood };
}

/** P(kind | word, state): a dictionary word of several classes may have come by any of them. */
function kindsOf({ guesser, parameters }: HmmModel, word: string, state: string): Row {
  const kinds: Row = new Map();
  for (const [kind, share] of guesser.spelling.spell(word).shares) {
    const probability = parameters.unknown.get(state)?.get(kind);
    if (probability) kinds.set(kind, probability * share);
  }
  return normalised(kinds);
}

function nameSteps(model: HmmModel, steps: Float64Array): Table {
  const { states, ends } = model.transitions;
  const transitions: Table = new Map();
  steps.forEach((count, at) => {
    const toId = Math.floor(at / states.length);
    if (count === 0 || (toId === BOUNDARY_ID && !ends)) return;
    const from = states[at % states.length];
    const to = toId === BOUNDARY_ID ? END : states[toId];
    const isNamed = model.parameters.transitions.get(from)?.has(to);
    add(rowOf(transitions, from), isNamed ? to : OTHERS, count);
  });
  return transitions;
}
