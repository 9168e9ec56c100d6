import { FileError } from '../../support/errors.js';
import { isConlluWord, readConllu } from './conllu.js';
import { linesOf } from './lines.js';
import { readMecabText } from './mecab-text.js';
import type { Fail, TaggedSentence } from './tagged-sentence.js';

export type { TaggedSentence, TaggedWord } from './tagged-sentence.js';

/** Reads CoNLL-U, or what MeCab prints. The first word's line says which. */
export function parseTagged(text: string, file: string): TaggedSentence[] {
  const fail: Fail = (index, problem) => {
    throw new FileError(file, index + 1, problem);
  };
  const lines = linesOf(text);
  const first = lines.find((line) => /^\s*[^\s#]/.test(line)) ?? '';
  const sentences = (isConlluWord(first.trim()) ? readConllu : readMecabText)(lines, fail);
  const filled = sentences.filter(({ words }) => words.length > 0);
  if (filled.length === 0)
    throw new FileError(file, undefined, {
      ja: '品詞の付いた文が一つもありません',
      en: 'holds no tagged sentence',
    });
  return filled;
}
