import { forEachLine, type SourceFile } from '../../dictionary/source.js';
import type { Label, Span } from './label.js';

/** The letters by which data/labels names classes of word. */
export const CLASS_LETTERS: Readonly<Record<string, RegExp>> = {
  m: /^名詞,固有名詞/,
  s: /^(名詞|動詞|形容詞),接尾/,
  n: /^名詞,(?!固有名詞|接尾)/,
  N: /^名詞/,
  v: /^動詞/,
  a: /^形容詞/,
  x: /^助動詞/,
  f: /^助詞,[^,]*終助詞/,
  j: /^助詞,接続助詞/,
  p: /^助詞,(?!終助詞|接続助詞)/,
  d: /^副詞/,
  t: /^連体詞/,
  c: /^接続詞/,
  i: /^(感動詞|フィラー)/,
  r: /^接頭詞/,
  k: /^記号/,
};

/** A word that a text is known to have. */
export interface KnownWord {
  readonly start: number;
  readonly end: number;
  readonly fits: (word: Span['word']) => boolean;
}

/**
 * A line of data/labels: words with spaces between them, each perhaps followed by `/` and the
 * letters of the classes that it may have, `=` and its lemma, and `:` and its reading.
 */
export interface Pattern {
  /** The words joined. In a pattern, as against a sentence, it is a regular expression. */
  readonly text: string;
  /** The words of each place in a text where the pattern matches. */
  find(text: string): KnownWord[][];
}

const WORD = /^(.+?)(?:\/([a-zN]+))?(?:=([ぁ-ー一-龠]+))?(?::([ァ-ー]+))?$/;

export function parsePatterns(file: SourceFile): Pattern[] {
  const patterns: Pattern[] = [];
  forEachLine(file, (line, fail) => {
    if (line.startsWith('#')) return;
    const words = line.split(/ +/).map((written) => {
      const [, source, letters = '', lemma, reading] =
        WORD.exec(written) ?? fail({ ja: '単語が空です', en: 'a word is empty' });
      const classes = [...letters].map(
        (letter) =>
          CLASS_LETTERS[letter] ??
          fail({ ja: `${letter} という品詞はありません`, en: `no class ${letter}` }),
      );
      const fits = (word: Span['word']): boolean =>
        (letters === '' || classes.some((pattern) => pattern.test(word.tag))) &&
        word.lemma === (lemma ?? word.lemma) &&
        word.reading === (reading ?? word.reading);
      return { source, fits };
    });
    const regExp = new RegExp(words.map(({ source }, n) => `(?<w${n}>${source})`).join(''), 'dgm');
    const wordsOf = ({ indices }: RegExpExecArray): KnownWord[] =>
      words.map(({ fits }, n) => {
        const [start, end] = indices?.groups?.[`w${n}`] ?? [0, 0];
        return { start, end, fits };
      });
    patterns.push({
      text: words.map(({ source }) => source).join(''),
      find: (text) => Array.from(text.matchAll(regExp), wordsOf),
    });
  });
  return patterns;
}

/** By text: the words that the patterns find in it. Where two overlap, the later line counts. */
export function findKnownWords(
  patterns: readonly Pattern[],
  texts: readonly string[],
): KnownWord[][] {
  const joined = texts.join('\n');
  const textAt = new Int32Array(joined.length + 1);
  const starts = [0];
  texts.forEach(({ length }, n) => {
    starts.push(starts[n] + length + 1);
    textAt.fill(n, starts[n], starts[n + 1]);
  });
  const known = texts.map((): KnownWord[] => []);
  for (const word of patterns.flatMap((pattern) => pattern.find(joined).flat())) {
    const n = textAt[word.start];
    const [start, end] = [word.start - starts[n], word.end - starts[n]];
    known[n] = known[n].filter((other) => overlap(other, start, end) === 0);
    known[n].push({ ...word, start, end });
  }
  return known;
}

export function overlap(word: KnownWord, start: number, end: number): number {
  return Math.max(0, Math.min(word.end, end) - Math.max(word.start, start));
}

export function knownWordsLabel(known: readonly KnownWord[]): Label {
  return ({ start, end, word }) =>
    known.reduce((wrong, wanted) => {
      const isWanted = wanted.start === start && wanted.end === end && wanted.fits(word);
      return isWanted ? wrong : wrong + overlap(wanted, start, end);
    }, 0);
}
