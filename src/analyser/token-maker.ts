import { Memo } from '../support/memo.js';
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

/** The words of a path, as the arrays of `Path`. */
export type Spans = Pick<Readonly<Path>, 'length'> &
  Record<'starts' | 'ends' | 'entries', ArrayLike<number>>;

export const spansOf = (nodes: readonly Node[]): Spans => ({
  length: nodes.length,
  starts: nodes.map(({ start }) => start),
  ends: nodes.map(({ end }) => end),
  entries: nodes.map(({ entry }) => entry),
});

/** Spellings that are not the dictionary's are remembered up to this number. */
const MAX_OTHERS = 50_000;

/** Words as the dictionary spells them. Room for the entries that are never met costs no memory. */
class UsualWords {
  private readonly places: Int32Array;
  private readonly words: (Word | undefined)[] = [undefined];

  constructor(readonly entryCount: number) {
    this.places = new Int32Array(entryCount);
  }

  get(entry: number): Word | undefined {
    return entry < this.entryCount ? this.words[this.places[entry]] : undefined;
  }

  set(entry: number, word: Word): void {
    this.places[entry] = this.words.push(word) - 1;
  }
}

/** Turns the entries of a path into tokens. Each word is decoded once. */
export class TokenMaker {
  private readonly spelt: UsualWords;
  /** By surface: a word for each entry that has been found so spelt. */
  private readonly others = new Memo<Map<number, Word>>(MAX_OTHERS);

  /** Analysers that differ only in their added words share a `base`. */
  constructor(
    private readonly model: Model,
    private readonly reader: Reader | undefined,
    base?: TokenMaker,
  ) {
    this.spelt = base?.spelt ?? new UsualWords(model.costs.entries.length / Entry.Size);
  }

  /** `isVerbatim` promises that every known word is spelt as in the dictionary. */
  sentence(text: string, { length, starts, ends, entries }: Spans, isVerbatim: boolean): Sentence {
    const { spelt } = this;
    const tokens = new Array<Draft>(length);
    const words = new Array<Word>(length);
    let needs = Needs.Nothing;
    for (let n = 0; n < length; n++) {
      const entry = entries[n];
      const usual = spelt.get(entry);
      const word =
        usual !== undefined && (isVerbatim || spells(usual.surface, text, starts[n], ends[n]))
          ? usual
          : this.word(entry, text.slice(starts[n], ends[n]), isVerbatim);
      words[n] = word;
      needs |= word.needs;
    }
    // In a loop of their own, the words above are fetched from memory side by side.
    for (let n = 0; n < length; n++) tokens[n] = tokenOf(words[n], starts[n], ends[n]);
    const sentence = { tokens, words };
    if (needs !== Needs.Nothing) this.reader?.read(sentence);
    return sentence;
  }

  word(entry: number, surface: string, isVerbatim = false): Word {
    const usual = this.spelt.get(entry);
    if (usual?.surface === surface) return usual;
    const others = this.others.get(surface);
    const word = others?.get(entry) ?? this.decode(entry, surface);
    // An entry with no lemma stands for many spellings.
    const isFixed = entry < this.spelt.entryCount && word.known && word.listed.lemma !== '';
    if (isVerbatim && isFixed) this.spelt.set(entry, word);
    else (others ?? this.others.set(surface, new Map())).set(entry, word);
    return word;
  }

  /** Remembers nothing, for a caller that goes through a whole vocabulary. */
  decode(entry: number, surface: string): Word {
    const word = new Word(surface, this.model.morpheme(entry));
    if (!word.known) word.pronunciation = word.reading = guessReading(surface);
    this.reader?.prepare(word, entry >= this.spelt.entryCount);
    return word;
  }
}

export const tokenOf = (word: Word, start: number, end: number): Token => ({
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
