import { existsSync } from 'node:fs';
import { Community } from '../support/community.js';
import { duration, megabytes, whole, within } from '../support/figures.js';
import { residentBytes } from '../support/processes.js';
import type { Row } from '../support/report.js';
import { timed } from '../support/statistics.js';
import { importChannel, sqliteFile } from '../support/stores.js';

const UNITS = ['char', 'word', 'lemma', 'reading', 'pos'];
/** After a start the bot reads the channel again in the background, here at Discord's own pace. */
const SETTINGS = { DISCORD_REQUESTS_PER_SECOND: '50' };

async function* restart(count: number, limitMs: number, ngramMs?: number): AsyncIterable<Row> {
  const database = sqliteFile(count);
  if (!existsSync(database)) await importChannel(count, database);
  const community = await Community.open('discord');
  const room = community.channelOf(count);
  await community.startBot(database, SETTINGS);
  await community.ask(room, 'markov learn');
  await community.stopBot();

  const row = (Work: string, ms: number, limit: number): Row => ({
    Work,
    Messages: whole(count),
    Time: duration(ms),
    "The bot's peak so far": megabytes(residentBytes(community.botPid).peak),
    ...within(ms, limit),
  });
  const startMs = await timed(() => community.startBot(database, SETTINGS));
  const { answerMs } = await community.ask(room, 'markov generate');
  const work = `Start (${duration(startMs)} to connect), then a first \`/markov generate\``;
  yield row(work, startMs + answerMs, limitMs);
  if (ngramMs) {
    for (const unit of UNITS) {
      const answer = await community.ask(room, 'ngram', { n: 3, unit });
      yield row(`\`/ngram 3 unit:${unit}\``, answer.answerMs, ngramMs);
    }
  }
  await community.close();
}

/** Ten times the work is allowed ten times the time. */
export async function* history(scale: number): AsyncIterable<Row> {
  const allowance = Math.max(1, scale);
  if (scale <= 1) yield* restart(100_000 * scale, 1200);
  yield* restart(1e6 * scale, 10_000 * allowance, 2000 * allowance);
}
