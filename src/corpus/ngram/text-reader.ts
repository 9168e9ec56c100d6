import type { Analyser } from '../../analyser/analyser.js';
import type { IntegerCache } from '../number-cache.js';
import { Vocabulary } from '../vocabulary.js';
import { type Alphabet, Code } from './alphabet.js';
import { Batch } from './batch.js';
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
    else this.readWords(text, message);
    batch.endStretch(message, 0);
  }

  private readWords(text: string, message: number): void {
    const { alphabet, batch } = this;
    this.words ??= this.newWords();
    const { vocabulary, reader, codes } = this.words;
    const { length, starts, ends, entries } = vocabulary.analyser.scan(text);
    const forms: number[] = [];
    for (let at = 0, from = 0; at < length; from = ends[at++]) {
      forms.push(vocabulary.forms.intern(text, from, starts[at], ends[at], entries[at]));
    }
    const readings = alphabet.unit === 'reading' ? reader.read(forms) : undefined;
    for (let at = 0; at < length; at++) {
      const code = codes.get(forms[at]);
      if (code & Code.Counted) batch.push(alphabet.symbolFor(code, readings?.[at]));
      else if (code & Code.Break) batch.endStretch(message, 0);
    }
  }

  private newWords(): Words {
    const vocabulary = new Vocabulary(this.analyser());
    const reader = new FormReader(vocabulary);
    return { vocabulary, reader, codes: this.alphabet.codesOf(vocabulary, reader) };
  }
}
