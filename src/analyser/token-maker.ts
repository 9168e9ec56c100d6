import { LONGEST_COPIED_SLICE } from '../support/memo.js';
import { spells } from '../support/strings.js';
import { guessReading } from './kana.js';
import { Entry } from './lattice/costs.js';
import type { Node } from './lattice/graph.js';
import type { Path } from './lattice/path.js';
import type { Model } from './model.js';
import type { Sentence } from './readings/classifier.js';
import type { Reader } from './readings/reader.js';
import { type Draft, Needs, Word } from './readings/word.js';
import type { Token } from './token.js';
import { WordCache } from './word-cache.js';

/** The words of a path, as the arrays of `Path`. */
export type Spans = Pick<Readonly<Path>, 'length'> &
  Record<'starts' | 'ends' | 'entries', ArrayLike<number>>;

export const spansOf = (nodes: readonly Node[]): Spans => ({
  length: nodes.length,
  starts: nodes.map(({ start }) => start),
  ends: nodes.map(({ end }) => end),
  entries: nodes.map(({ entry }) => entry),
});

/** Turns the entries of a path into tokens. Each word is decoded once. */
export class TokenMaker {
  private readonly cache: WordCache;
  private readonly sharedCount: number;
  private readonly addedKeyOffset: number;

  /** Analysers that differ only in their added words share a `base`. */
  constructor(
    private readonly model: Model,
    private readonly reader: Reader | undefined,
    base?: TokenMaker,
  ) {
    const { entries, addedEntries } = model.costs;
    this.cache = base?.cache ?? new WordCache();
    this.sharedCount = entries.length / Entry.Size;
    this.addedKeyOffset = this.cache.numberEntries(addedEntries.length / Entry.Size);
  }

  /** `isVerbatim` promises that every known word is spelt as in the dictionary. */
  sentence(text: string, path: Spans, isVerbatim: boolean): Sentence {
    return this.read(this.wordsOf(text, path, isVerbatim), path);
  }

  wordsOf(text: string, { length, starts, ends, entries }: Spans, isVerbatim: boolean): Word[] {
    const words = this.cache.usual(entries, length);
    // In a loop as short as this, the processor fetches all the words from memory side by side.
    let unusual = isVerbatim ? 0 : 1;
    for (let n = 0; n < length; n++) unusual |= words[n].key ^ entries[n];
    for (let n = 0; unusual !== 0 && n < length; n++) {
      const { key, surface } = words[n];
      if (key === entries[n] && (isVerbatim || spells(surface, text, starts[n], ends[n]))) continue;
      words[n] = this.wordAt(entries[n], text, starts[n], ends[n], isVerbatim);
    }
    return words;
  }

  /** The tokens of some words, each read in that context unless `isRead` is false. */
  read(
    words: readonly Word[],
    { starts, ends }: Pick<Spans, 'starts' | 'ends'>,
    isRead = true,
  ): Sentence {
    const tokens = new Array<Draft>(words.length);
    let needs = Needs.Nothing;
    for (let n = 0; n < words.length; n++) {
      tokens[n] = tokenOf(words[n], starts[n], ends[n]);
      needs |= words[n].needs;
    }
    const sentence = { tokens, words };
    if (isRead && needs !== Needs.Nothing) this.reader?.read(sentence);
    return sentence;
  }

  wordAt(entry: number, text: string, start: number, end: number, isVerbatim: boolean): Word {
    const { cache } = this;
    let word = cache.find(this.keyOf(entry), text, start, end);
    if (!word) {
      word = this.decode(entry, text.slice(start, end));
      if (end - start > LONGEST_COPIED_SLICE) return word;
      cache.add(word);
    }
    if (isVerbatim && word.known && word.hasLemma && entry < this.sharedCount) cache.setUsual(word);
    return word;
  }

  private keyOf(entry: number): number {
    return entry < this.sharedCount ? entry : entry + this.addedKeyOffset;
  }

  /** Remembers nothing, for a caller that goes through a whole vocabulary. */
  decode(entry: number, surface: string): Word {
    const word = new Word(surface, this.model.morpheme(entry), this.keyOf(entry));
    if (!word.known) word.pronunciation = word.reading = guessReading(surface);
    this.reader?.prepare(word, entry >= this.sharedCount);
    return word;
  }
}

const tokenOf = (word: Word, start: number, end: number): Token => ({
  surface: word.surface,
  start,
  end,
  pos: word.pos,
  lemma: word.lemma,
  reading: word.reading,
  pronunciation: word.pronunciation,
  conjugation: word.conjugation,
  known: word.known,
});
