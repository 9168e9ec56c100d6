import { MAX_WORD_LENGTH } from '../../src/analyser/dictionary/user-word.js';
import { excerpt } from '../../src/bot/values.js';
import { fold } from '../../src/corpus/fold.js';
import { UserError } from '../../src/support/errors.js';
import { splitWordList } from '../../src/support/word-list.js';
import { wordOption } from '../word-option.js';
import { list as wording } from './wording.js';

/** One word or many. */
export const wordListOption = { ...wordOption, maxLength: 6000, list: true } as const;

export const scopeOption = {
  type: 'choice',
  choices: { channel: 'チャンネル', server: 'サーバー' },
  default: 'channel',
  japaneseName: '範囲',
  description: wording.scope,
} as const;

/** The words of a typed list, each once however it is spelled. */
export function parseWords(typed: string): string[] {
  const words = new Map<string, string>();
  for (const word of splitWordList(typed, { atSpaces: true })) {
    if (word.length > MAX_WORD_LENGTH) {
      throw new UserError(wording.tooLong(excerpt(word), MAX_WORD_LENGTH));
    }
    const folded = fold(word);
    if (folded !== '' && !words.has(folded)) words.set(folded, word);
  }
  return [...words.values()];
}
