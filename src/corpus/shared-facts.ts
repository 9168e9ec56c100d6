import type { Analyser } from '../analyser/analyser.js';
import { Entry } from '../analyser/lattice/costs.js';
import type { Word } from '../analyser/readings/word.js';
import { oncePer } from '../support/memo.js';
import type { Vocabulary } from './vocabulary.js';

/**
 * Facts about forms, held once for all the corpora of an analyser and of those that add a server's
 * words to it. Small channels use much the same words, and a copy for each would take more memory
 * than their messages do.
 */
export class SharedFacts<Fact extends { readonly surface: string }> {
  /** By entry. */
  private readonly facts = oncePer<Analyser, Map<number, Fact>>(() => new Map());

  constructor(private readonly workOut: (word: Word, isSpaced: boolean) => Fact) {}

  get(vocabulary: Vocabulary, form: number): Fact {
    const held = this.held(vocabulary, form);
    if (held) return held;
    const word = vocabulary.decode(form);
    const isSpaced = vocabulary.isSpaced(form);
    const fact = this.workOut(word, isSpaced);
    const analyser = baseOf(vocabulary);
    const byEntry = this.facts(analyser);
    const entry = vocabulary.entryOf(form);
    // A word that the dictionary lacks may be private, and must go with its corpus.
    const isListed = word.known && entry < analyser.model.costs.entries.length / Entry.Size;
    if (isListed && !isSpaced && !byEntry.has(entry)) byEntry.set(entry, fact);
    return fact;
  }

  /** Undefined unless the form's fact is among the shared ones. */
  held(vocabulary: Vocabulary, form: number): Fact | undefined {
    const { spellings } = vocabulary;
    const fact = this.facts(baseOf(vocabulary)).get(vocabulary.entryOf(form));
    const isSame =
      fact?.surface.length === spellings.lengthOf(form) && spellings.startsWith(form, fact.surface);
    return isSame ? fact : undefined;
  }
}

function baseOf({ analyser }: Vocabulary): Analyser {
  return analyser.base ?? analyser;
}
