import { UserError } from '../support/errors.js';
import type { Work } from '../support/work.js';
import type { Costs } from './lattice/costs.js';
import type { Lattice } from './lattice/lattice.js';
import type { Model } from './model.js';
import { type Morpheme, UNTAGGED } from './token.js';

/** A textbook's first model: only the listed words, each costing 1, so the fewest words win. */
export class ListedWords implements Model {
  readonly costs: Costs;

  constructor(private readonly words: readonly string[]) {
    this.costs = {
      // Each word's left id, right id and cost.
      entries: Int16Array.from(words.flatMap(() => [0, 0, 1])),
      addedEntries: new Int16Array(),
      rightIdCount: 1,
      connections: Int16Array.of(0),
    };
  }

  fill(text: string, lattice: Lattice): void {
    lattice.end = text.trimEnd().length;
    for (let from = 0; from < lattice.end; from++) {
      if (!lattice.reaches(from)) continue;
      let start = from;
      while (/\s/.test(text[start])) start++;
      for (const [entry, word] of this.words.entries()) {
        if (text.startsWith(word, start))
          lattice.add(from, start, start + word.length, entry, entry, 0);
      }
    }
  }

  morpheme(): Morpheme {
    return UNTAGGED;
  }

  feature(): string {
    return '*';
  }

  withWords(): Work<Model> {
    throw new UserError({
      ja: '区切り済みの単語の列には、辞書を追加できません。',
      en: 'A list of words takes no dictionary.',
    });
  }
}
