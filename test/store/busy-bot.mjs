// A process that learns without end, from live messages or from an endless history, until it is
// killed. It prints the number of messages that it knows to be committed.
import { openHistory } from '../../dist/src/history/open.js';
import { loadAnalyser } from '../../dist/src/models/load.js';

const { WAKACHI_DATABASE: database, WAKACHI_SECRET: secret } = process.env;
const place = { server: 'guild', channel: 'general' };
const message = (id) => ({
  ...place,
  id: String(id),
  author: 'tanuki',
  text: `第${id}`,
  markup: 'discord',
  time: 1,
});
const isBackfill = process.argv[2] === 'backfill';
const NEWEST = 1_000_000;

const history = await openHistory({ database, secret, analyser: loadAnalyser(), log: console });
history.attach({
  platform: 'test',
  obstacle: async () => undefined,
  threads: async () => [],
  async page(_, { cursor = NEWEST }) {
    if (!isBackfill) return { messages: [], threads: [] };
    console.log(NEWEST - cursor);
    const messages = Array.from({ length: 10 }, (_, at) => message(cursor - at));
    return { messages, threads: [], cursor: String(cursor - 10) };
  },
});
await history.controls('test', place, 'manager').learn('en');
for (let id = 1; !isBackfill; id++) {
  await history.observe('test', { kind: 'message', message: message(id) });
  console.log(id);
}
