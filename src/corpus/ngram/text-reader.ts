import type { Analyser } from '../../analyser/analyser.js';
import type { IntegerCache } from '../number-cache.js';
import { Vocabulary } from '../vocabulary.js';
import { type Alphabet, Code } from './alphabet.js';
import { Batch, Break } from './batch.js';
import { FormReader } from './readings.js';

interface Words {
  readonly vocabulary: Vocabulary;
  readonly reader: FormReader;
  readonly codes: IntegerCache;
}

/** Turns texts into numbered symbols. */
export class TextReader {
  readonly batch = new Batch();
  private words: Words | undefined;

  /** Characters need no analyser, so only the other units ask for it. */
  constructor(
    private readonly alphabet: Alphabet,
    private readonly analyser: () => Analyser,
  ) {}

  /** Adds a text to the batch. */
  read(text: string, message: number): void {
    const { alphabet, batch } = this;
    if (alphabet.unit === 'char') alphabet.spell(text, batch);
    else this.readWords(text);
    batch.push(Break.End);
    batch.note(message, message + 1);
  }

  private readWords(text: string): void {
    const { alphabet, batch } = this;
    this.words ??= this.newWords();
    const { vocabulary, reader, codes } = this.words;
    const { length, starts, ends, entries } = vocabulary.analyser.scan(text);
    const forms: number[] = [];
    for (let at = 0, from = 0; at < length; from = ends[at++]) {
      forms.push(vocabulary.intern(text, from, starts[at], ends[at], entries[at]));
    }
    const symbols = forms.map((form) => codes.get(form));
    if (alphabet.unit === 'reading' && forms.some((form) => reader.varies(form))) {
      reader.read(forms, (at, reading) => {
        if (symbols[at] > Break.End) symbols[at] = alphabet.names.intern(reading);
      });
    }
    for (const symbol of symbols) if (symbol !== Code.Skipped) batch.push(symbol);
  }

  private newWords(): Words {
    const vocabulary = new Vocabulary(this.analyser());
    const reader = new FormReader(vocabulary);
    return { vocabulary, reader, codes: this.alphabet.codesOf(vocabulary, reader) };
  }
}
