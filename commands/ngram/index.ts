import { defineCommand } from '../../src/bot/command.js';
import type { Button, Values } from '../../src/bot/reply.js';
import { buttons, descriptions } from '../../src/bot/wording/ngram.js';
import { inSlices } from '../../src/core/work.js';
import { listing } from './listing.js';
import { count, options, type Query } from './query.js';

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
    const values = withoutDefaults(query);
    const ofRows: Button[] = [
      { label: say(buttons.chart), command: 'chart', values },
      { label: say(buttons.csv), command: 'csv', values, private: query.text === undefined },
    ];
    const ofWord: Button[] = [{ label: say(buttons.context), command: 'context', values }];
    if (rows.length === 0 && query.unit === 'char') {
      ofWord.push({
        label: say(buttons.byWord),
        command: 'ngram',
        values: { ...values, unit: 'word' },
        replaces: true,
      });
    }
    return {
      blocks: listing(counted, rows, query, locale),
      buttons: [...(rows.length > 0 ? ofRows : []), ...(query.word === undefined ? [] : ofWord)],
    };
  },
});

/** A short call fits in its button, and so outlives a restart. */
function withoutDefaults(query: Query): Values {
  const defaults: Record<string, { readonly type: string; readonly default?: unknown }> = options;
  return Object.fromEntries(
    Object.entries(query).filter(([name, value]) => value !== defaults[name].default),
  );
}
