import { MAX_WORD_LENGTH } from '../src/analyser/dictionary/user-word.js';

/** A word or a short phrase, typed after the command. */
export const wordOption = {
  type: 'text',
  maxLength: MAX_WORD_LENGTH,
  japaneseName: '単語',
  positional: true,
} as const;
