import { defineCommand } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { whole } from '../../src/bot/wording/numbers.js';
import { frequentNouns } from '../../src/corpus/frequent-words.js';
import { wording as historyWording } from '../../src/history/wording.js';
import { inSlices } from '../../src/support/work.js';
import { columns, stats as wording } from './wording.js';

const TOP_WORDS = 10;

export const stats = defineCommand({
  name: 'markov stats',
  japaneseName: '統計',
  description: wording.description,
  options: {},

  async run(_, { say, history, caller, controls }) {
    const view = await history();
    const { corpus, barredWords, backfill } = view;
    const { messageCount: messages, tokenCount: tokens, vocabularySize: vocabulary } = corpus;
    const span = corpus.period();
    const period = span && { first: new Date(span.first), last: new Date(span.last) };
    const topWords = await inSlices(frequentNouns(corpus, { limit: TOP_WORDS, barredWords }));
    const check = view.check && { checked: messages, total: await view.check.total() };
    const inChat = caller.place !== undefined && !caller.operator;
    const timeZone = inChat ? (await controls().settings.read()).clock.timeZone : undefined;
    // Sweden writes dates as ISO 8601 does. On the command line the zone is the host's.
    const day = (date: Date): string => date.toLocaleDateString('sv', { timeZone });
    const facts = [
      wording.size(messages, tokens, vocabulary),
      ...(period ? [wording.period(day(period.first), day(period.last))] : []),
      wording.backfill[backfill],
      ...(check ? [historyWording.checked(check.checked, check.total)] : []),
    ];
    const table: Block = {
      kind: 'table',
      columns: [
        { title: say(wording.topWords), maxWidth: 24 },
        { title: say(columns.count), align: 'right' },
      ],
      rows: topWords.map(({ word, count }) => [word, whole(count)]),
    };
    return {
      blocks: [
        { kind: 'heading', text: say(wording.heading) },
        { kind: 'text', text: facts.map(say).join('\n') },
        ...(topWords.length > 0 ? [table] : []),
      ],
      data: { messages, tokens, vocabulary, period, backfill, check, topWords },
    };
  },
});
