import { pack } from '../analyser/dictionary/binary.js';
import type { Dictionary } from '../analyser/dictionary/dictionary.js';
import { estimateDictionary } from '../analyser/training/estimate-dictionary.js';
import { parseCounts, type WordCounts } from '../analyser/training/word-counts.js';
import { packageFile } from '../support/files/package.js';
import { readText, writeWhole } from '../support/files/text.js';
import { dictionaryFile } from './built-in.js';

export function readCounts(): WordCounts {
  const file = packageFile('data/hmm-counts.tsv');
  return parseCounts(readText(file), file);
}

/** The built-in `hmm` numbers its words as `chat` does, so it is compiled whenever that is. */
export function buildHmm(chat: Dictionary, counts: WordCounts): void {
  const tables = estimateDictionary(chat, counts);
  writeWhole(dictionaryFile('hmm'), pack(tables));
}
