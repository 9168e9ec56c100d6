import type { UserWord } from '../../src/analyser/dictionary/user-word.js';
import { parseUserWords } from '../../src/analyser/word-lists/parse.js';
import { defineCommand, type Request } from '../../src/bot/command.js';
import type { Block, Reply } from '../../src/bot/reply.js';
import { FileError, UserError } from '../../src/support/errors.js';
import { decode } from '../../src/support/files/charset.js';
import { wordOption } from '../word-option.js';
import { wordTable } from './list.js';
import { parseTypedWords } from './typed-words.js';
import { add as wording } from './wording.js';

/** The most that Discord lets an option hold. */
const MAX_LIST_LENGTH = 6000;
/** A server's whole dictionary, with room for long rows. */
const MAX_FILE_BYTES = 2 ** 20;
/** Enough to see that a list was understood, on one page. */
const ROWS_SHOWN = 10;

const named = { type: 'text', maxLength: wordOption.maxLength } as const;

export const add = defineCommand({
  name: 'dict add',
  japaneseName: '登録',
  description: wording.description,
  example: '沼る ぬまる 動詞',
  options: {
    word: {
      ...wordOption,
      maxLength: MAX_LIST_LENGTH,
      list: true,
      description: wording.word,
      required: true,
    },
    reading: { ...named, japaneseName: '読み', description: wording.reading },
    class: { ...named, japaneseName: '品詞', description: wording.class },
    file: { type: 'file', japaneseName: 'ファイル', description: wording.file },
  },
  requires: 'server-manager',
  private: true,
  async run({ word, file, ...given }, request) {
    if (!word && (given.reading || given.class)) throw new UserError(wording.notForFile);
    const attached = file ? await request.caller.download?.(file, MAX_FILE_BYTES) : undefined;
    let words: UserWord[] = [];
    try {
      if (attached) words = parseUserWords(decode(attached.bytes, attached.name), attached.name);
      if (word) words.push(...parseTypedWords(word, given, request.say(wording.pasted)));
    } catch (error) {
      // The bot hides a fault in a file as the operator's business, but this one is the member's.
      throw error instanceof FileError ? new UserError(error.wording) : error;
    }
    return addWords(words, request);
  },
});

/** Adds all of the words or none, and shows how each was understood. */
async function addWords(typed: readonly UserWord[], { controls, say }: Request): Promise<Reply> {
  const words = [...new Map(typed.map((entry) => [entry.word, entry])).values()];
  if (words.length === 0) throw new UserError(wording.empty);
  const outcomes = await controls().addWords(words);
  const blocks: Block[] =
    words.length === 1
      ? [{ kind: 'text', text: say(wording[outcomes[0]](words[0])) }]
      : [
          { kind: 'text', text: say(wording.several(outcomes)) },
          wordTable(words.slice(0, ROWS_SHOWN), say),
        ];
  if (words.length > ROWS_SHOWN) blocks.push({ kind: 'note', text: say(wording.more) });
  if (outcomes.some((outcome) => outcome !== 'unchanged'))
    blocks.push({ kind: 'note', text: say(wording.effect) });
  return { blocks };
}
