import { wordClasses } from '../../src/analyser/dictionary/user-word.js';
import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { columns, list as wording } from './wording.js';

export const list = defineCommand({
  name: 'dict list',
  japaneseName: '一覧',
  description: wording.description,
  options: {},
  private: true,
  async run(_, { controls, say }) {
    const words = await controls().words();
    if (words.length === 0) return plainReply(say(wording.none));
    return {
      blocks: [
        { kind: 'heading', text: say(wording.heading(words.length)) },
        {
          kind: 'table',
          columns: [columns.word, columns.reading, columns.class].map((title) => ({
            title: say(title),
            maxWidth: 14,
          })),
          rows: words
            .toReversed()
            .map((entry) => [entry.word, entry.reading, say(wordClasses[entry.class])]),
        },
      ],
    };
  },
});
