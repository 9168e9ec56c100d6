import { compileLexicon, type Dictionary } from '../dictionary/dictionary.js';
import { withoutDominated } from '../dictionary/dominance.js';
import { IPADIC_LAYOUT } from '../dictionary/features.js';
import { type Barred, compileNeighbours } from '../dictionary/neighbours.js';
import { chanceOf } from '../dictionary/renumber.js';
import type { Matrix } from '../dictionary/source.js';
import { findEntries } from '../dictionary/trie.js';
import { measureLeads } from '../lattice/costs.js';
import { type Candidate, type ChatSources, findCandidates } from './candidates.js';
import { type ChatCharacters, chatCharacters } from './characters.js';
import { CostFeatures } from './cost-features.js';
import type { CostTable } from './cost-table.js';

/** White space mostly ends a clause, but learners and wrapped lines put it between any two words. */
const GAP_COST = 2000;
const PLACES_BY_CHANCE = 400_000;

type Priced = Candidate & { readonly barred?: Barred };

const barCount = ({ barred }: Priced): number => barred?.join('').length ?? 0;

/** The chat dictionary: the candidates that training kept, at the costs that it found. */
export function compileChat(sources: ChatSources, table: CostTable): Dictionary<ChatCharacters> {
  const { ids, paradigms, rightIdCount } = sources.ipadic;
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
  const lexicon = compileLexicon(words, guesses, IPADIC_LAYOUT, 0, frequenciesOf(known));
  return {
    ...lexicon,
    connections,
    rightIdCount,
    leads: measureLeads(connections, rightIdCount),
    gapCost: GAP_COST,
    neighbours: compileNeighbours(words, (surface) => findEntries(lexicon.trie, surface)[0]),
    ids,
    paradigms,
    characters,
  };
}

/** Roughly how often a spelling is found in the corpora: as a word, or by chance within others. */
function frequenciesOf(words: readonly Candidate[]): (surface: string) => number {
  const uses = new Map<string, number>();
  for (const { surface, use } of words) {
    if (use) uses.set(surface, Math.max(use.count, uses.get(surface) ?? 0));
  }
  return (surface) => (uses.get(surface) ?? 0) + chanceOf(surface) * PLACES_BY_CHANCE;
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
