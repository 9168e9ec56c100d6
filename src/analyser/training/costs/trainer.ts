import { groupBy } from '../../../support/arrays.js';
import type { Candidate, ChatSources } from '../../chat/candidates.js';
import { findCandidates } from '../../chat/candidates.js';
import { chatCharacters } from '../../chat/characters.js';
import { CostFeatures } from '../../chat/cost-features.js';
import type { CostTable } from '../../chat/cost-table.js';
import { ChatFinder } from '../../chat/finder.js';
import { bySurface } from '../../dictionary/build-trie.js';
import { compileLexicon } from '../../dictionary/dictionary.js';
import { IPADIC_LAYOUT } from '../../dictionary/features.js';
import { neighbourKinds } from '../../dictionary/neighbours.js';
import { Arc, arcStore, List, lattice } from '../../lattice/lattice.js';
import { Crf, type Example, Field, MAX_EXAMPLE_LENGTH } from './crf.js';
import { describeFeature, type Label, type Span } from './label.js';
import { NeighbourCounts } from './neighbour-counts.js';
import { COST_PER_NAT, Weights } from './weights.js';

/** A label, and how many nats a node pays for each character in which it contradicts it. */
export type Evidence = readonly [label: Label, trust: number];

const BATCH_SIZE = 200;
const WARM_UP_STEPS = 100;
const LEAST_COST = 80;

/** A word is dropped if it is right less than once in this many appearances, and hardly ever. */
const APPEARANCES_PER_WIN = 1000;
const LEAST_APPEARANCES = 200;
const MOST_WINS = 12;
const NEGLIGIBLE = 1e-4;

/** `kinds` has the kind of neighbour that each character is, and the text's edge at both ends. */
interface Text {
  nodes: Example;
  readonly repeats: number;
  readonly kinds: Uint8Array;
}

/** Estimates the costs of the chat model from partly labelled texts. */
export class CostTrainer {
  readonly candidates: Candidate[];
  private readonly described: Span['word'][];
  private readonly features: CostFeatures;
  private readonly finder: ChatFinder;
  private readonly words: Weights;
  private readonly connections: Weights;
  private readonly crf: Crf;
  private readonly examples: Text[] = [];
  private readonly characters = chatCharacters();
  private readonly kinds = neighbourKinds();
  private readonly neighbours = new NeighbourCounts();
  /** By entry: how often it is in a lattice. */
  private readonly appearances: Float64Array;
  private steps = 0;
  private readonly dropped = new Set<number>();

  constructor(sources: ChatSources) {
    const { ipadic } = sources;
    const { characters } = this;
    const all = findCandidates(sources, characters).sort(bySurface);
    const known = all.filter(({ origin }) => origin !== 'guess');
    const guesses = all.filter(({ origin }) => origin === 'guess');
    const lexicon = compileLexicon(known, guesses, IPADIC_LAYOUT, 0);
    this.candidates = [...known, ...guesses];
    this.appearances = new Float64Array(all.length);
    this.described = new Array(all.length);
    this.features = new CostFeatures(ipadic);
    this.finder = new ChatFinder({ ...ipadic, ...lexicon, characters });
    this.words = new Weights(
      this.candidates.map(({ cost }) => cost),
      (entry) => this.features.ofWord(this.candidates[entry]),
    );
    const { rightIdCount, connections } = ipadic;
    this.connections = new Weights(connections, (at) =>
      this.features.ofConnection(at % rightIdCount, Math.floor(at / rightIdCount)),
    );
    this.crf = new Crf({ entries: lexicon.entries, rightIdCount }, this.words, this.connections);
  }

  /** Adds a text that has no white space. */
  add(text: string, repeats: number, evidenceOf: (spans: readonly Span[]) => Evidence[]): void {
    if (text.length > MAX_EXAMPLE_LENGTH) return;
    const spans = this.spansOf(text);
    const evidence = evidenceOf(spans);
    const nodes = new Int32Array(spans.length * Field.Size);
    const kinds = Uint8Array.from(
      `\0${text}\0`.split(''),
      (unit) => this.kinds[this.characters.folds[unit.charCodeAt(0)]],
    );
    spans.forEach((span, n) => {
      this.neighbours.appear(span.entry, kinds[span.start], kinds[span.end + 1], repeats);
      this.appearances[span.entry] += repeats;
      const nats = evidence.reduce((sum, [label, trust]) => sum + label(span) * trust, 0);
      const at = n * Field.Size;
      nodes[at + Field.Start] = span.start;
      nodes[at + Field.End] = span.end;
      nodes[at + Field.Entry] = span.entry;
      nodes[at + Field.Surcharge] = span.surcharge;
      nodes[at + Field.Penalty] = nats * COST_PER_NAT;
    });
    if (spans.length > 0) this.examples.push({ nodes, repeats, kinds });
  }

  /** Goes through the texts once, in a random order. Returns the mean loss. */
  learn(random: () => number, isLast: boolean): number {
    this.crf.wins.fill(0);
    const order = this.examples.flatMap((example) =>
      Array.from({ length: example.repeats }, () => ({ example, rank: random() })),
    );
    let total = 0;
    for (const [n, { example }] of order.sort((a, b) => a.rank - b.rank).entries()) {
      const loss = this.crf.learn(example.nodes);
      total += loss ?? 0;
      if (loss !== undefined && isLast) this.countWins(example);
      // Most nodes never matter once the first weights have settled, and leaving them out saves time.
      if (loss !== undefined && this.steps > WARM_UP_STEPS)
        example.nodes = this.crf.prune(example.nodes);
      if (n % BATCH_SIZE > 0) continue;
      this.steps++;
      this.words.step();
      this.connections.step();
    }
    return total / order.length;
  }

  /** Drops the words that almost never won in the last pass. */
  thin(): void {
    const { appearances, candidates, dropped } = this;
    const { wins } = this.crf;
    const frequent = [...candidates.keys()].filter(
      (entry) => appearances[entry] >= LEAST_APPEARANCES && candidates[entry].origin !== 'guess',
    );
    for (const [surface, entries] of groupBy(frequent, (entry) => candidates[entry].surface)) {
      // Kana can be guessed, but any other spelling keeps a word that gives its reading.
      const isKana = /^[ぁ-ー]+$/.test(surface);
      for (const entry of entries.sort((a, b) => wins[b] - wins[a]).slice(isKana ? 0 : 1)) {
        const { feature, use, origin } = candidates[entry];
        // A rare form of a well-used verb is still needed now and then.
        const isRareForm =
          /^(動詞|形容詞)/.test(feature) && use?.isCommon && !isKana && !/特殊|文語/.test(feature);
        const bar = Math.min(MOST_WINS, appearances[entry] / APPEARANCES_PER_WIN);
        const isNeeded = isRareForm || (origin === 'listed' && wins[entry] >= 1);
        if (wins[entry] < bar && !isNeeded) dropped.add(entry);
      }
    }
    for (const example of this.examples) {
      example.nodes = example.nodes.filter(
        (_, at, nodes) => !dropped.has(nodes[at - (at % Field.Size) + Field.Entry]),
      );
    }
  }

  table(): CostTable {
    const dropped = new Set(
      Array.from(this.dropped, (n) => this.features.name(this.candidates[n])),
    );
    const words = [...this.words.costs(LEAST_COST)].filter(([name]) => !dropped.has(name));
    const barred = [...this.neighbours.barred()]
      .filter(([entry]) => !this.dropped.has(entry) && this.candidates[entry].origin !== 'guess')
      .map(([entry, sides]) => [this.features.name(this.candidates[entry]), sides] as const);
    const connections = this.connections.costs(LEAST_COST);
    return { words: new Map(words), connections, dropped, barred: new Map(barred) };
  }

  private countWins({ nodes, kinds }: Text): void {
    for (let at = 0; at < nodes.length; at += Field.Size) {
      const probability = this.crf.probability(at / Field.Size);
      if (probability < NEGLIGIBLE) continue;
      const [before, after] = [kinds[nodes[at + Field.Start]], kinds[nodes[at + Field.End] + 1]];
      this.neighbours.win(nodes[at + Field.Entry], before, after, probability);
    }
  }

  private spansOf(text: string): (Span & { entry: number; surcharge: number })[] {
    lattice.reset(text.length);
    this.finder.fill(text, lattice);
    const { arcs, arcsEnding } = arcStore;
    const spans = [];
    for (let end = 1; end <= lattice.end; end++) {
      for (let arc = arcsEnding[end]; arc !== List.End; arc = arcs[arc + Arc.Next]) {
        const [start, surcharge] = [arcs[arc + Arc.From], arcs[arc + Arc.Surcharge]];
        for (let entry = arcs[arc + Arc.FirstEntry]; entry <= arcs[arc + Arc.LastEntry]; entry++) {
          spans.push({ start, end, entry, surcharge, word: this.describe(entry) });
        }
      }
    }
    return spans;
  }

  private describe(entry: number): Span['word'] {
    const { feature, origin } = this.candidates[entry];
    this.described[entry] ??= describeFeature(feature, origin);
    return this.described[entry];
  }
}
