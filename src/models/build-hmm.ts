import { pack } from '../analyser/dictionary/binary.js';
import type { Dictionary } from '../analyser/dictionary/dictionary.js';
import { estimateDictionary } from '../analyser/training/estimate-dictionary.js';
import { parseCounts } from '../analyser/training/word-counts.js';
import { packageFile } from '../support/files/package.js';
import { readText, writeWhole } from '../support/files/text.js';
import { dictionaryFile } from './built-in.js';

/** The built-in `hmm` numbers its words as `chat` does, so it is compiled whenever that is. */
export function buildHmm(chat: Dictionary): void {
  const file = packageFile('data/hmm-counts.tsv');
  const tables = estimateDictionary(chat, parseCounts(readText(file), file));
  writeWhole(dictionaryFile('hmm'), pack(tables));
}
