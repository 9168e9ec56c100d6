import { setTimeout as sleep } from 'node:timers/promises';
import { snowflake } from '../../test/stand-ins/discord/payloads.js';
import type { Room } from '../../test/stand-ins/world.js';
import { Community } from '../support/community.js';
import { duration, megabytes, whole } from '../support/figures.js';
import { coinedWord } from '../support/messages.js';
import { residentBytes, scratchFile } from '../support/processes.js';
import { type Row, spread } from '../support/report.js';
import { timed } from '../support/statistics.js';

const SERVERS = 2000;
const CHANNELS_PER_SERVER = 15;
const MESSAGES = 250;
const TOGETHER = 200;
/** Long enough for the bot's upkeep to run once. */
const WATCH_MS = 35_000;

function addServer(community: Community, serial: number): Room {
  const server = snowflake(1_590_000_000_000 + serial);
  for (let made = 1; made < CHANNELS_PER_SERVER; made++) community.channelOf(0, server);
  return community.channelOf(MESSAGES, server);
}

/** Each server learns one channel, and a quarter have a word of their own. */
export async function* servers(scale: number): AsyncIterable<Row> {
  const community = await Community.open('discord');
  const { chat, admin } = community;
  const rooms = Array.from({ length: SERVERS * scale }, (_, at) => addServer(community, at));
  const database = scratchFile('servers.db');
  const row = (Measure: string, ms: number): Row => ({
    Measure,
    Result: `${duration(ms)}; peak ${megabytes(residentBytes(community.botPid).peak)}`,
  });

  await community.startBot(database);
  const learnMs = await timed(async () => {
    for (let at = 0; at < rooms.length; at += TOGETHER) {
      await community.learn(...rooms.slice(at, at + TOGETHER));
    }
  });
  yield row(`\`/markov learn\` in ${whole(rooms.length)} servers`, learnMs);
  for (let at = 0; at < rooms.length; at += 4) {
    await chat.command(rooms[at], admin, 'dict add', { word: coinedWord(at) });
  }

  await community.stopBot();
  const restartMs = await timed(async () => {
    await community.startBot(database);
    while ((await chat.command(rooms[rooms.length - 1], admin, 'markov generate')).onlyFor);
  });
  yield row('Start to a first sentence, in the last server', restartMs);

  const firsts: number[] = [];
  const sweepMs = await timed(async () => {
    for (const room of rooms)
      firsts.push((await chat.command(room, admin, 'markov generate')).answerMs);
  });
  yield spread('Then a first sentence in each, while all are checked', firsts);
  yield row('All of those', sweepMs);

  const warm: number[] = [];
  const end = performance.now() + WATCH_MS * Math.min(1, scale);
  for (let at = 0; performance.now() < end; at++) {
    const room = rooms[at % rooms.length];
    const { author, text } = community.nextPost();
    chat.say(room, author, text);
    warm.push((await chat.command(room, admin, 'markov generate')).answerMs);
    await sleep(10);
  }
  yield spread('Then a message and a sentence in each in turn', warm);
  yield { Measure: 'Peak memory', Result: megabytes(residentBytes(community.botPid).peak) };
  await community.close();
}
