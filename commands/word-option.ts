import { MAX_WORD_LENGTH } from '../src/core/dictionary/user-word.js';

/** A word of a server's dictionary or of a channel's barred words, typed after the command. */
export const wordOption = {
  type: 'text',
  maxLength: MAX_WORD_LENGTH,
  japaneseName: '単語',
  positional: true,
} as const;
