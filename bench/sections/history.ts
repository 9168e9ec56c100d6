import { existsSync } from 'node:fs';
import { Community } from '../support/community.js';
import { duration, megabytes, whole } from '../support/figures.js';
import { residentBytes } from '../support/processes.js';
import type { Row } from '../support/report.js';
import { timed } from '../support/statistics.js';
import { importChannel, sqliteFile } from '../support/stores.js';

const UNITS = ['char', 'word', 'lemma', 'reading', 'pos'];
/** After a start the bot reads the channel again in the background, here at Discord's own pace. */
const SETTINGS = { DISCORD_REQUESTS_PER_SECOND: '50' };

async function* restart(count: number): AsyncIterable<Row> {
  const database = sqliteFile(count);
  if (!existsSync(database)) await importChannel(count, database);
  const community = await Community.open('discord');
  const room = community.channelOf(count);
  await community.startBot(database, SETTINGS);
  await community.ask(room, 'markov learn');
  await community.stopBot();

  const row = (Work: string, ms: number): Row => ({
    Work,
    Messages: whole(count),
    Time: duration(ms),
    "The bot's peak so far": megabytes(residentBytes(community.botPid).peak),
  });
  const startMs = await timed(() => community.startBot(database, SETTINGS));
  const { answerMs } = await community.ask(room, 'markov generate');
  const work = `Start (${duration(startMs)} to connect), then a first \`/markov generate\``;
  yield row(work, startMs + answerMs);
  for (const unit of UNITS) {
    const answer = await community.ask(room, 'ngram', { n: 3, unit });
    yield row(`\`/ngram 3 unit:${unit}\``, answer.answerMs);
  }
  await community.close();
}

export const history = (scale: number): AsyncIterable<Row> => restart(1e6 * scale);
