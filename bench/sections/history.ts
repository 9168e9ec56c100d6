import { existsSync } from 'node:fs';
import type { Room } from '../../test/stand-ins/world.js';
import { mecabCommand } from '../peers/mecab.js';
import { Community, storeSettings } from '../support/community.js';
import { duration, megabytes, times, whole } from '../support/figures.js';
import { datedFile, messagesFile } from '../support/inputs.js';
import { residentBytes, run, scratchFile, wakachi } from '../support/processes.js';
import type { Row } from '../support/report.js';
import { roundsAt, timed } from '../support/statistics.js';
import { importChannel, sqliteFile } from '../support/stores.js';
import { race } from './whole-process.js';

const COUNTS = [
  ...['char', 'word', 'lemma', 'reading', 'pos'].map((unit) => ({ n: 3, unit })),
  { n: 10, unit: 'word' },
];
/** After a start the bot reads the channel again in the background, here at Discord's own pace. */
const SETTINGS = { DISCORD_REQUESTS_PER_SECOND: '50' };

function botRow({ botPid }: Community, Work: string, ms: number): Row {
  return { Work, Time: duration(ms), 'Peak memory': megabytes(residentBytes(botPid).peak) };
}

async function restart(community: Community, room: Room, database: string, history: string) {
  await community.stopBot();
  const startMs = await timed(() => community.startBot(database, SETTINGS));
  // Until the first page has been checked, the bot can only say that it is still reading.
  const answerMs = await timed(async () => {
    while ((await community.chat.command(room, community.admin, 'markov generate')).onlyFor);
  });
  const work = `Start (${duration(startMs)} to connect) to a first sentence, ${history}`;
  return botRow(community, work, startMs + answerMs);
}

/** These messages are withheld after a start, so the first answer is from those checked so far. */
async function* onPlatform(count: number, rounds: number): AsyncIterable<Row> {
  const database = sqliteFile(count);
  if (!existsSync(database)) await importChannel(count, database);
  const community = await Community.open('discord');
  const room = community.channelOf(count);

  const peer = { name: 'mecab -Owakati', command: mecabCommand('-Owakati', messagesFile(count)) };
  const command = wakachi('markov', 'generate', '--channel', room.id);
  const [{ cells, share }] = await race([command], peer, rounds, { env: storeSettings(database) });
  yield {
    Work: `\`markov generate --channel\`, ${whole(count)} messages`,
    ...cells,
    ...(share && { Ratio: `${times(share)} the time` }),
  };

  await community.startBot(database, SETTINGS);
  await community.ask(room, 'markov learn');
  yield restart(community, room, database, `${whole(count)} messages that are on the platform`);
  await community.close();
}

/** The platform cannot show these again, so every answer is from all of them. */
async function* imported(count: number): AsyncIterable<Row> {
  const database = scratchFile(`${count}-lines.db`);
  const community = await Community.open('discord');
  const room = community.channelOf(100);
  const env = storeSettings(database);
  await run(wakachi('import', datedFile(count), '--channel', room.id), { env });

  await community.startBot(database, SETTINGS);
  const lines = `${whole(count)} imported lines`;
  const learnMs = await timed(() => community.learn(room));
  yield botRow(community, `\`/markov learn\`, comparing the channel with ${lines}`, learnMs);
  yield restart(community, room, database, lines);
  for (const values of COUNTS) {
    const { answerMs } = await community.ask(room, 'ngram', values);
    yield botRow(community, `Then \`/ngram n:${values.n} unit:${values.unit}\``, answerMs);
  }
  const trend = await community.ask(room, 'ngram', { sort: 'trend' });
  yield botRow(community, "Then `/ngram sort:trend`, a week's", trend.answerMs);
  const digest = await community.ask(room, 'markov digest');
  yield botRow(community, "Then `/markov digest`, a week's", digest.answerMs);
  await community.close();
}

export async function* history(scale: number): AsyncIterable<Row> {
  yield* onPlatform(1e6 * scale, roundsAt(scale, 3));
  yield* imported(1e6 * scale);
}
