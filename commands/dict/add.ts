import { findClass, parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { defineCommand } from '../../src/bot/command.js';
import { wordOption } from '../word-option.js';
import { add as wording } from './wording.js';

export const add = defineCommand({
  name: 'dict add',
  japaneseName: '登録',
  description: wording.description,
  example: '沼る ぬまる 動詞',
  options: {
    word: { ...wordOption, description: wording.word, required: true },
    reading: { ...wordOption, japaneseName: '読み', description: wording.reading },
    class: { ...wordOption, japaneseName: '品詞', description: wording.class },
  },
  requires: 'server-manager',
  private: true,
  async run({ word, reading, class: wordClass }, { controls, say }) {
    // A word in kana needs no reading, so its class may come second. No class is spelled in kana.
    const entry =
      wordClass === undefined && reading !== undefined && findClass(reading.toLowerCase())
        ? parseUserWord(word, '', reading)
        : parseUserWord(word, reading, wordClass);
    const outcome = await controls().addWord(entry);
    const notes =
      outcome === 'unchanged' ? [] : [{ kind: 'note', text: say(wording.effect) } as const];
    return { blocks: [{ kind: 'text', text: say(wording[outcome](entry)) }, ...notes] };
  },
});
