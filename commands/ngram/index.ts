import { defineCommand } from '../../src/bot/command.js';
import type { Button } from '../../src/bot/reply.js';
import { inSlices } from '../../src/support/work.js';
import { listing } from './listing.js';
import { count, options } from './query.js';
import { buttons, descriptions } from './wording.js';

export const ngram = defineCommand({
  name: 'ngram',
  japaneseName: 'nグラム',
  description: descriptions.ngram,
  example: '3 きしゃがきしゃにきしゃできしゃした',
  anywhere: true,
  options,

  async run(query, request) {
    const { say, locale } = request;
    const counted = await count(query, request);
    const rows = await inSlices(counted.table.take(query.top));
    const ofRows: Button[] = [
      { label: say(buttons.chart), command: 'chart', values: query },
      { label: say(buttons.csv), command: 'csv', values: query, private: query.text === undefined },
    ];
    const ofWord: Button[] = [{ label: say(buttons.context), command: 'context', values: query }];
    if (rows.length === 0 && query.unit === 'char') {
      ofWord.push({
        label: say(buttons.byWord),
        command: 'ngram',
        values: { ...query, unit: 'word' },
        replaces: true,
      });
    }
    return {
      blocks: listing(counted, rows, query, locale),
      buttons: [...(rows.length > 0 ? ofRows : []), ...(query.word === undefined ? [] : ofWord)],
    };
  },
});
