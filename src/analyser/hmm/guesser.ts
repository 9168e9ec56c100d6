import { At, entryCount, step } from '../dictionary/trie.js';
import { type Hints, splitKind } from './hints.js';
import type { Letter } from './letters.js';
import type { Parameters } from './parameters.js';
import { SpellingModel } from './spelling-model.js';
import { transposed } from './table.js';
import type { Transitions } from './transitions.js';

/** A longer guess must begin or end where its script does, or a long run would hold too many. */
const MAX_INNER_LENGTH = 3;

/** By state's number: log P(word | state). */
export type Guess = ReadonlyMap<number, number>;

/** Where in a text unknown words may stand, and how likely each state makes them. */
export class Guesser {
  readonly spelling: SpellingModel;
  /** By kind: the states that draw it, and with what probability. */
  private readonly drawers = new Map<string, [state: number, probability: number][]>();
  /** Every beginning of a bare shape. */
  private readonly openings = new Set<string>();

  constructor(
    parameters: Parameters,
    transitions: Transitions,
    private readonly hints: Hints | undefined,
  ) {
    this.spelling = new SpellingModel(parameters, hints);
    for (const [kind, row] of transposed(parameters.unknown)) {
      const possible = [...row].filter(([, probability]) => probability > 0);
      this.drawers.set(
        kind,
        possible.map(([state, probability]) => [transitions.idOf(state), probability]),
      );
      const { shape, wordClass } = splitKind(kind);
      if (wordClass) continue;
      for (let end = 1; end <= shape.length; end++) this.openings.add(shape.slice(0, end));
    }
  }

  /** How many letters each word has that may begin at letter `first`. */
  lengths(letters: readonly Letter[], first: number): number[] {
    const trie = this.hints?.dictionary.trie;
    const lengths: number[] = [];
    let shape = '';
    let cell: number = At.Root;
    let end = letters[first].start;
    for (let at = first; letters[at]?.start === end; at++) {
      const { text, script } = letters[at];
      end += text.length;
      shape += script;
      for (let unit = 0; unit < text.length && cell !== At.Nowhere; unit++) {
        cell = trie ? step(trie, cell, text.charCodeAt(unit)) : At.Nowhere;
      }
      if (cell === At.Nowhere && !this.openings.has(shape)) break;
      const isHinted = cell !== At.Nowhere && trie && entryCount(trie.cells, cell) > 0;
      const isInner =
        at - first >= MAX_INNER_LENGTH && cutsRun(letters, first) && cutsRun(letters, at + 1);
      if (isHinted || (!isInner && this.drawers.has(shape))) lengths.push(at - first + 1);
    }
    return lengths;
  }

  guess(word: string, letters?: readonly Letter[]): Guess {
    const { shares, logScale } = this.spelling.spell(word, letters);
    const sums = new Map<number, number>();
    for (const [kind, share] of shares) {
      for (const [state, probability] of this.drawers.get(kind) ?? []) {
        sums.set(state, (sums.get(state) ?? 0) + probability * share);
      }
    }
    for (const [state, sum] of sums) sums.set(state, Math.log(sum) + logScale);
    return sums;
  }
}

function cutsRun(letters: readonly Letter[], at: number): boolean {
  const [before, after] = [letters[at - 1], letters[at]];
  return before?.script === after?.script && before.start + before.text.length === after.start;
}
