import type { Dictionary } from '../dictionary/dictionary.js';
import { morphemeAt } from '../dictionary/features.js';
import { findEntries } from '../dictionary/trie.js';
import { entryWeight } from './entry-weight.js';
import { lettersOf, shapeOf } from './letters.js';
import { spellingsOf } from './spellings.js';
import { tagName } from './state-name.js';
import { add, type Row } from './table.js';

const MAX_SHAPE_LENGTH = 5;

/**
 * What a dictionary says of the words that a model does not list. It sorts them into kinds by
 * shape, by class, and by whether they look like compounds, which a corpus may well write apart.
 */
export class Hints {
  /** By the head of a feature. */
  private readonly classes: string[] = [];

  constructor(
    readonly dictionary: Dictionary,
    private readonly listed: ReadonlySet<string>,
    /** The dictionary's words that the corpus writes as several. */
    readonly phrases: ReadonlySet<string>,
  ) {}

  /** By kind: the weight of a word's entries. Empty if it has none, or is a phrase. */
  weights(word: string, shape: string): Row {
    return this.phrases.has(word) ? new Map() : this.entryWeights(word, shape);
  }

  entryWeights(word: string, shape: string, weights: Row = new Map()): Row {
    const homographs = findEntries(this.dictionary.trie, word);
    if (homographs.length === 0) return weights;
    const look = roughly(shape) + this.compoundMark(word);
    for (const entry of homographs) {
      add(weights, `${look}@${this.classOf(entry)}`, entryWeight(this.dictionary, entry));
    }
    return weights;
  }

  /** By kind: the weight of all the words that are not listed. */
  totals(): Row {
    const totals: Row = new Map();
    const signs: string[] = [];
    for (const word of new Set(spellingsOf(this.dictionary).slice(0, this.dictionary.knownCount))) {
      if (this.listed.has(word) || this.phrases.has(word)) continue;
      let shape = '';
      for (let at = 0; at < word.length; at++) {
        signs[word.charCodeAt(at)] ??= shapeOf(lettersOf(word[at]));
        shape += signs[word.charCodeAt(at)];
      }
      this.entryWeights(word, shape, totals);
    }
    return totals;
  }

  /** Empty unless the word cuts into two. It has a + more for each long part, and for a listed tail. */
  private compoundMark(word: string): string {
    const isWord = (part: string): boolean =>
      this.listed.has(part) || findEntries(this.dictionary.trie, part).length > 0;
    let most = 0;
    for (let cut = 1; cut < word.length; cut++) {
      const [head, tail] = [word.slice(0, cut), word.slice(cut)];
      if (!isWord(head) || !isWord(tail)) continue;
      const signs = [head.length > 1, tail.length > 1, this.listed.has(tail)];
      most = Math.max(most, 1 + signs.filter(Boolean).length);
    }
    return '+'.repeat(most);
  }

  private classOf(entry: number): string {
    const { features } = this.dictionary;
    const head = features.headOf[entry];
    this.classes[head] ??= tagName(morphemeAt(features, entry, true));
    return this.classes[head];
  }
}

/** The dictionary's words have thousands of shapes, too many to learn a rate for each. */
function roughly(shape: string): string {
  return shape.replace(/([A0])\1+|(?<=[漢ア])(あ)あ+/g, '$1$2').slice(0, MAX_SHAPE_LENGTH);
}

/** `漢漢漢+@名詞,一般` has all three parts. A kind that goes by spelling alone has only a shape. */
export function splitKind(kind: string): { shape: string; mark: string; wordClass?: string } {
  const [, shape, mark, wordClass] = /^([^+@]*)(\+*)(?:@(.*))?/.exec(kind) ?? [];
  return { shape, mark, wordClass };
}
