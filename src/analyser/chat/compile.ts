import { compileLexicon, type Dictionary } from '../dictionary/dictionary.js';
import { withoutDominated } from '../dictionary/dominance.js';
import { IPADIC_LAYOUT } from '../dictionary/features.js';
import { type Barred, compileNeighbours } from '../dictionary/neighbours.js';
import type { Matrix } from '../dictionary/source.js';
import { findEntries } from '../dictionary/trie.js';
import { Connection } from '../lattice/costs.js';
import { type Candidate, type ChatSources, findCandidates } from './candidates.js';
import { type ChatCharacters, chatCharacters } from './characters.js';
import { CostFeatures } from './cost-features.js';
import type { CostTable } from './cost-table.js';

/** White space mostly ends a clause, but learners and wrapped lines put it between any two words. */
const GAP_COST = 2000;
/** Barred words are found often, however seldom they are right, and their masks lie together. */
const BARRED_FREQUENCY = 1e-4;

type Priced = Candidate & { readonly barred?: Barred };

const barCount = ({ barred }: Priced): number => barred?.join('').length ?? 0;

/** The chat dictionary: the candidates that training kept, at the costs that it found. */
export function compileChat(sources: ChatSources, table: CostTable): Dictionary<ChatCharacters> {
  const { ids, paradigms, rightIdCount, frequencyOf } = sources.ipadic;
  const characters = chatCharacters();
  const features = new CostFeatures(sources.ipadic);
  const priced = findCandidates(sources, characters).flatMap((word): Priced[] => {
    const names = features.ofWord(word);
    if (table.dropped.has(names[0])) return [];
    const cost = names.reduce((sum, name) => sum + (table.words.get(name) ?? 0), word.cost);
    return [{ ...word, cost, barred: table.barred.get(names[0]) }];
  });
  const connections = priceConnections(sources.ipadic, features, table);
  const known = priced.filter(({ origin }) => origin !== 'guess');
  const guesses = priced.filter(({ origin }) => origin === 'guess');
  // With the most often barred last, the homographs that are left mostly lie side by side.
  const words = withoutDominated(known, { connections, rightIdCount }).sort(
    (a, b) => barCount(a) - barCount(b),
  );
  const lexicon = compileLexicon(
    words,
    guesses,
    IPADIC_LAYOUT,
    0,
    (word) => frequencyOf(word) + (word.barred ? BARRED_FREQUENCY : 0),
  );
  return {
    ...lexicon,
    connections,
    rightIdCount,
    allowsAll: !connections.includes(Connection.Forbidden),
    gapCost: GAP_COST,
    neighbours: compileNeighbours(words, (surface) => findEntries(lexicon.trie, surface)[0]),
    ids,
    paradigms,
    characters,
  };
}

function priceConnections(matrix: Matrix, features: CostFeatures, table: CostTable): Int16Array {
  const rightIds = membersOf(features.before);
  const leftIds = membersOf(features.after);
  const connections = matrix.connections.slice();
  for (const [classes, cost] of table.connections) {
    const [before, after] = classes.split('\t');
    for (const leftId of leftIds.get(after) ?? []) {
      for (const rightId of rightIds.get(before) ?? []) {
        connections[leftId * matrix.rightIdCount + rightId] += cost;
      }
    }
  }
  return connections;
}

/** From the classes of each id to the ids of each class. */
function membersOf(classesOf: readonly string[][]): Map<string, number[]> {
  const members = new Map<string, number[]>();
  classesOf.forEach((classes, id) => {
    for (const name of classes) members.set(name, [...(members.get(name) ?? []), id]);
  });
  return members;
}
