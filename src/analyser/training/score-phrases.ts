import { FileError } from '../../support/errors.js';
import type { SourceFile } from '../dictionary/source.js';
import type { Score } from './evaluate.js';
import { withoutBlanks } from './tagged-sentence.js';

export interface PhraseScore extends Score {
  readonly sentences: number;
  readonly goldPhrases: number;
  readonly foundPhrases: number;
}

const WORD = /^([BI])\t([^\t]+)/i;

export function isPhraseFile(text: string): boolean {
  return /^[BI]\t[^\t\r\n]+(\t|\r?\n[BI]\t)/i.test(text.replace(/^(\s|#.*)*/, ''));
}

/**
 * Reads sentences as lists of phrases. A word is a line that begins with `B`, for the first of a
 * phrase, or `I`, then a tab and its surface. A blank line ends a sentence.
 */
export function parsePhrases({ name, text }: SourceFile): string[][] {
  const sentences: string[][] = [[]];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const phrases = sentences[sentences.length - 1];
    const [, mark, surface] = WORD.exec(line.normalize()) ?? [];
    const continues = /i/i.test(mark ?? '');
    if (continues && phrases.length === 0) {
      throw new FileError(name, index + 1, {
        ja: '文の最初の単語は B にしてください。空行は文の区切りです',
        en: 'a sentence begins with B, and a blank line ends one',
      });
    }
    if (mark) phrases.push((continues ? phrases.pop() : '') + (surface.trim() || surface));
    else if (/^\s*(EOS\s*)?$/.test(line)) sentences.push([]);
    else if (!line.startsWith('#')) {
      throw new FileError(name, index + 1, {
        ja: '行は B か I、タブ、単語の順に書いてください',
        en: 'a line begins with B or I, then a tab and the word',
      });
    }
  }
  return sentences.filter((phrases) => phrases.length > 0);
}

/** A phrase is right if it begins and ends where a gold phrase does, white space aside. */
export function scorePhrases(
  split: (text: string) => readonly string[],
  gold: readonly (readonly string[])[],
): PhraseScore {
  let [right, goldPhrases, foundPhrases] = [0, 0, 0];
  for (const phrases of gold) {
    const expected = new Set(spansOf(phrases));
    const found = spansOf(split(phrases.join('')));
    goldPhrases += expected.size;
    foundPhrases += found.length;
    right += found.filter((span) => expected.has(span)).length;
  }
  return {
    precision: right && right / foundPhrases,
    recall: right && right / goldPhrases,
    f1: right && (2 * right) / (foundPhrases + goldPhrases),
    sentences: gold.length,
    goldPhrases,
    foundPhrases,
  };
}

function spansOf(phrases: readonly string[]): string[] {
  let end = 0;
  return phrases.map(withoutBlanks).flatMap(({ length }) => {
    end += length;
    return length > 0 ? [`${end - length}-${end}`] : [];
  });
}
