import type { Analyser } from '../analyser/analyser.js';
import { Entry } from '../analyser/lattice/costs.js';
import { oncePer } from '../support/memo.js';
import type { Vocabulary } from './vocabulary.js';

/**
 * Facts about forms, held once for all the corpora of an analyser and of those that add a server's
 * words to it. Small channels use much the same words, and a copy for each would take more memory
 * than their messages do.
 */
export class SharedFacts<Fact> {
  /** By entry. */
  private readonly facts = oncePer<Analyser, Map<number, { spelling: string; fact: Fact }>>(
    () => new Map(),
  );

  /** A fact may depend on a form's entry and spelling alone. */
  constructor(private readonly workOut: (vocabulary: Vocabulary, form: number) => Fact) {}

  get(vocabulary: Vocabulary, form: number): Fact {
    const { spellings } = vocabulary;
    const analyser = vocabulary.analyser.base ?? vocabulary.analyser;
    const byEntry = this.facts(analyser);
    const entry = vocabulary.entryOf(form);
    const held = byEntry.get(entry);
    if (held?.spelling === spellings[form]) return held.fact;
    const fact = this.workOut(vocabulary, form);
    // A word that the dictionary lacks may be private, and must go with its corpus.
    const { model } = analyser;
    const isListed = entry >= 0 && entry < model.costs.entries.length / Entry.Size;
    if (!held && isListed && !vocabulary.isSpaced(form) && model.morpheme(entry).known) {
      byEntry.set(entry, { spelling: spellings[form], fact });
    }
    return fact;
  }
}
