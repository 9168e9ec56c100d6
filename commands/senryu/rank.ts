import { defineCommand } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { whole } from '../../src/bot/wording/numbers.js';
import { rankSenryu } from '../../src/corpus/senryu/rank.js';
import { inSlices } from '../../src/support/work.js';
import { periodOption } from '../period-option.js';
import { noteBlocks, openSource } from '../source.js';
import { rank as wording } from './wording.js';

/** Each name may take a request to the platform. */
const SHOWN = 10;

export const rank = defineCommand({
  name: 'senryu rank',
  japaneseName: 'ランキング',
  description: wording.description,
  example: 'period:month',
  options: { period: { ...periodOption, positional: true } },

  async run({ period }, request) {
    const { say, caller } = request;
    const { corpus, barredWords, notes } = await openSource(request, { from: 'channel' });
    const data = await inSlices(rankSenryu(corpus, { period, barredWords }));
    const { total, poets } = data;
    const heading: Block = { kind: 'heading', text: say(wording.heading(period)) };
    if (total === 0) return { blocks: [heading, { kind: 'text', text: say(wording.none) }], data };

    const placeOf = (count: number): number => poets.findIndex((poet) => poet.count === count) + 1;
    const rows = await Promise.all(
      poets
        .slice(0, SHOWN)
        .map(async ({ author, count }) => [
          whole(placeOf(count)),
          (await caller.nameOf(author)) ?? say(wording.unnamed),
          whole(count),
        ]),
    );
    const table: Block = {
      kind: 'table',
      columns: [
        { title: say(wording.place), align: 'right' },
        { title: say(wording.member), maxWidth: 24 },
        { title: say(wording.poems), align: 'right' },
      ],
      rows,
    };
    const own = poets.slice(SHOWN).filter(({ author }) => author === caller.id);
    const remarks = [
      wording.total(total),
      ...own.map(({ count }) => wording.own(placeOf(count), count)),
    ];
    return {
      blocks: [
        heading,
        ...(rows.length > 0 ? [table] : []),
        ...noteBlocks([...remarks, ...notes], request),
      ],
      data,
    };
  },
});
