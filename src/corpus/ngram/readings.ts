import { Needs, type Word } from '../../analyser/readings/word.js';
import { oncePer } from '../../support/memo.js';
import { normalize } from '../normalize.js';
import { NumberCache } from '../number-cache.js';
import type { Vocabulary } from '../vocabulary.js';

/** By a token's place in its message: its reading there, where that is not its usual one. */
export type Rereadings = readonly (string | undefined)[];

/** By form. Decoding a word takes far longer than counting it, so these are kept for the next count. */
const usualReadings = oncePer<Vocabulary, (string | undefined)[]>(() => []);

/** Reads a vocabulary's forms. The words that it decodes are large, so it lives for one count. */
export class FormReader {
  private readonly usual: (string | undefined)[];
  private readonly words = new NumberCache((form) => this.vocabulary.decode(form));

  constructor(private readonly vocabulary: Vocabulary) {
    this.usual = usualReadings(vocabulary);
  }

  /** Its surface, if it has none. */
  usualReadingOf(form: number): string {
    const { usual } = this;
    while (usual.length <= form) usual.push(undefined);
    usual[form] ??= this.words.get(form).reading || this.vocabulary.surfaceOf(form);
    return usual[form];
  }

  /** Reads the forms of one message. Undefined if all are read as usual, as in most. */
  read(forms: readonly number[]): Rereadings | undefined {
    const { vocabulary } = this;
    const words = forms.map((form) => this.words.get(form));
    if (!words.some(varies)) return undefined;
    const tokens = vocabulary.analyser.readWords(words, (at) => vocabulary.isSpaced(forms[at]));
    let found: string[] | undefined;
    for (let at = 0; at < tokens.length; at++) {
      const { reading, surface } = tokens[at];
      if (reading === words[at].reading) continue;
      found ??= [];
      found[at] = normalize(reading || surface);
    }
    return found;
  }
}

function varies({ needs }: Word): boolean {
  return needs === Needs.Choice || needs === Needs.Number;
}
