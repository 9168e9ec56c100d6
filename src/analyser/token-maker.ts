import { quote } from './dictionary/features.js';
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

/** Words are remembered by their surface up to this number. */
const MAX_OTHERS = 50_000;
/** A longer slice is a view into its text, and would keep all of that in memory. */
const MAX_REMEMBERED_LENGTH = 12;

/** Turns the entries of a path into tokens. Each word is decoded once. */
export class TokenMaker {
  /** By entry, each as the dictionary spells it. */
  private readonly spelt: (Word | undefined)[];
  /** By entry and surface, however they are spelt. */
  private readonly others = new Map<number, Map<string, Word>>();
  private otherCount = 0;

  /** Analysers that differ only in their added words share a `base`. */
  constructor(
    private readonly model: Model,
    private readonly reader: Reader | undefined,
    base?: TokenMaker,
  ) {
    this.spelt = base?.spelt ?? new Array(model.costs.entries.length / Entry.Size);
  }

  /** `isVerbatim` promises that every known word is spelt as in the dictionary. */
  sentence(text: string, { length, starts, ends, entries }: Spans, isVerbatim: boolean): Sentence {
    const { spelt } = this;
    const tokens = new Array<Draft>(length);
    const words = new Array<Word>(length);
    let needs = Needs.Nothing;
    for (let n = 0; n < length; n++) {
      const entry = entries[n];
      const word =
        (isVerbatim && spelt[entry]) ||
        this.word(entry, text.slice(starts[n], ends[n]), isVerbatim);
      words[n] = word;
      tokens[n] = tokenOf(word, starts[n], ends[n]);
      needs |= word.needs;
    }
    const sentence = { tokens, words };
    if (needs !== Needs.Nothing) this.reader?.read(sentence);
    return sentence;
  }

  /** In IPADIC's columns, for each word whose lemma or sounds are not those of its entry. */
  features(text: string, path: Spans, isVerbatim: boolean): (string | undefined)[] {
    const { tokens, words } = this.sentence(text, path, isVerbatim);
    return tokens.map(({ pos, conjugation, lemma, reading, pronunciation, known }, n) => {
      const { listed } = words[n];
      if (reading === listed.reading && pronunciation === listed.pronunciation) return undefined;
      const tags = [pos[0], pos[1], pos[2], pos[3], conjugation[0], conjugation[1]];
      return [
        ...tags.map((tag) => tag ?? '*'),
        known ? quote(lemma) : '*',
        reading,
        pronunciation,
      ].join();
    });
  }

  word(entry: number, surface: string, isVerbatim = false): Word {
    const usual = this.spelt[entry];
    if (usual?.surface === surface) return usual;
    const word = this.others.get(entry)?.get(surface) ?? this.decode(entry, surface);
    // An entry with no lemma stands for many spellings.
    const isFixed = entry < this.spelt.length && word.known && word.listed.lemma !== '';
    if (isVerbatim && isFixed) this.spelt[entry] = word;
    return word;
  }

  private decode(entry: number, surface: string): Word {
    if (this.otherCount++ === MAX_OTHERS) {
      this.others.clear();
      this.otherCount = 0;
    }
    const words = this.others.get(entry) ?? new Map<string, Word>();
    const word = new Word(
      surface,
      words.values().next().value?.listed ?? this.model.morpheme(entry),
    );
    if (!word.known) word.pronunciation = word.reading = guessReading(surface);
    this.reader?.prepare(word, entry >= this.spelt.length);
    if (surface.length <= MAX_REMEMBERED_LENGTH) this.others.set(entry, words.set(surface, word));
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
