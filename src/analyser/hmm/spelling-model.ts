import type { Hints } from './hints.js';
import { type Letter, lettersOf, scripts, shapeOf } from './letters.js';
import type { Parameters } from './parameters.js';
import { add, type Row } from './table.js';

/** The chance that a run of letters or digits stops after each one. */
const RUN_ENDS = 0.25;
/** Keeps every character possible where a file gives a script's whole probability away. */
const LEAST_SPARE = 1e-6;

/** One way to make an unknown word: P(word | kind) = share × exp(logScale). */
export interface Spelling {
  readonly shares: Row;
  /** Apart from the shares, so that a long word does not underflow. */
  readonly logScale: number;
}

/**
 * P(word | kind) for a word that a model does not list. A state first draws a kind, and the kind
 * then draws the word: from the dictionary if it is `shape@class`, and letter by letter if it is a
 * bare shape.
 */
export class SpellingModel {
  /** By script: how much of its probability the listed characters have. */
  private readonly listedMass: Row = new Map();
  /** Each state of a span asks in turn. */
  private latest: { word: string; spelling: Spelling } | undefined;

  constructor(
    private readonly parameters: Pick<Parameters, 'letters' | 'dictionary'>,
    private readonly hints: Hints | undefined,
  ) {
    for (const [character, probability] of parameters.letters) {
      add(this.listedMass, shapeOf(lettersOf(character)), probability);
    }
  }

  /** `letters` saves finding them again. */
  spell(word: string, letters?: readonly Letter[]): Spelling {
    if (this.latest?.word !== word) {
      this.latest = { word, spelling: this.spellAnew(word, letters ?? lettersOf(word)) };
    }
    return this.latest.spelling;
  }

  private spellAnew(word: string, letters: readonly Letter[]): Spelling {
    const shape = shapeOf(letters);
    const shares: Row = new Map();
    for (const [kind, weight] of this.hints?.weights(word, shape) ?? []) {
      const total = this.parameters.dictionary.get(kind);
      if (total) shares.set(kind, Math.min(1, weight / total));
    }
    if (shares.size > 0) return { shares, logScale: 0 };

    let logScale = 0;
    for (const letter of letters) logScale += this.logOf(letter);
    return { shares: shares.set(shape, 1), logScale };
  }

  private logOf({ text, script }: Letter): number {
    const { size, run } = scripts[script];
    const unlisted = Math.max(LEAST_SPARE, 1 - (this.listedMass.get(script) ?? 0)) / size;
    let log = run ? Math.log(RUN_ENDS / (1 - RUN_ENDS)) : 0;
    for (const character of text) {
      const probability = this.parameters.letters.get(character) || unlisted;
      log += Math.log(run ? probability * (1 - RUN_ENDS) : probability);
    }
    return log;
  }
}
