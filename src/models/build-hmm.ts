import { pack } from '../core/dictionary/binary.js';
import type { Dictionary } from '../core/dictionary/dictionary.js';
import { priceDictionary } from '../core/hmm/price-dictionary.js';
import { parseCounts } from '../core/hmm/word-counts.js';
import { packageFile } from '../files/package.js';
import { readText, writeWhole } from '../files/text.js';
import { dictionaryFile } from './built-in.js';

/** The built-in `hmm` numbers its words as `chat` does, so it is compiled whenever that is. */
export function buildHmm(chat: Dictionary): void {
  const file = packageFile('data/hmm-counts.tsv');
  const prices = priceDictionary(chat, parseCounts(readText(file), file));
  writeWhole(dictionaryFile('hmm'), pack(prices));
}
