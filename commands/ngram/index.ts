import { defineCommand } from '../../src/bot/command.js';
import type { Button } from '../../src/bot/reply.js';
import { listing } from './listing.js';
import { count, options, type Query } from './query.js';
import { buttons, descriptions } from './wording.js';

export const ngram = defineCommand({
  name: 'ngram',
  japaneseName: 'nグラム',
  description: descriptions.ngram,
  example: '3 きしゃがきしゃにきしゃできしゃした',
  anywhere: true,
  options,

  async run(asked, request) {
    // A history's strongest runs of characters are scraps of words, such as ube and ィズニ.
    const isBare = [asked.text, asked.n, asked.unit, asked.pos].every((it) => it === undefined);
    const query: Query =
      isBare && asked.sort === 'collocation' ? { ...asked, pos: 'content' } : asked;
    const counted = await count(query, request);
    const { say } = request;
    const { blocks, isEmpty } = await listing(counted, query, request);
    const { n, unit, pos } = counted.options;
    // These buttons must count the same table, though a cloud has defaults of its own.
    const same = query.view === 'cloud' ? { ...query, n, unit, pos, view: undefined } : query;
    const views = (['table', 'chart', 'cloud'] as const).filter((view) => view !== query.view);
    const ofRows: Button[] = [
      ...views.map((view) => ({
        label: say(buttons[view]),
        command: 'ngram',
        values: { ...same, view },
      })),
      { label: say(buttons.csv), command: 'csv', values: same, private: counted.ofHistory },
    ];
    const ofWord: Button[] = [{ label: say(buttons.context), command: 'context', values: same }];
    if (isEmpty && unit === 'char') {
      ofWord.push({
        label: say(buttons.byWord),
        command: 'ngram',
        values: { ...query, unit: 'word' },
        replaces: true,
      });
    }
    return {
      blocks,
      buttons: [
        ...(isEmpty || counted.withoutFigures ? [] : ofRows),
        ...(query.word === undefined ? [] : ofWord),
      ],
    };
  },
});
