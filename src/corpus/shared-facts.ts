import type { Analyser } from '../analyser/analyser.js';
import type { Vocabulary } from './vocabulary.js';

/**
 * Facts about forms, held once for all the corpora of an analyser. Small channels use much the same
 * words, and a copy for each would take more memory than their messages do.
 */
export class SharedFacts<Fact> {
  /** By entry. */
  private readonly facts = new WeakMap<Analyser, Map<number, { spelling: string; fact: Fact }>>();

  /** A fact may depend on a form's entry and spelling alone. */
  constructor(private readonly workOut: (vocabulary: Vocabulary, form: number) => Fact) {}

  get(vocabulary: Vocabulary, form: number): Fact {
    const { analyser, spellings } = vocabulary;
    const byEntry = this.facts.get(analyser) ?? new Map();
    this.facts.set(analyser, byEntry);
    const entry = vocabulary.entryOf(form);
    const held = byEntry.get(entry);
    if (held?.spelling === spellings[form]) return held.fact;
    const fact = this.workOut(vocabulary, form);
    // A word that the dictionary lacks may be private, and must go with its corpus.
    if (!held && entry >= 0 && !vocabulary.isSpaced(form) && analyser.model.morpheme(entry).known) {
      byEntry.set(entry, { spelling: spellings[form], fact });
    }
    return fact;
  }
}
