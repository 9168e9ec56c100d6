import { setTimeout as sleep } from 'node:timers/promises';
import { watch } from '../../commands/senryu/wording.js';
import { flooding } from '../../src/bot/wording/bot.js';
import { ownWords } from '../../src/history/own-words.js';
import type { Room } from '../../test/stand-ins/world.js';
import type { Section } from '../sections.js';
import { Community, type Platform } from '../support/community.js';
import { duration, megabytes, whole } from '../support/figures.js';
import { coinedWord } from '../support/messages.js';
import { residentBytes, scratchFile } from '../support/processes.js';
import { type Row, spread } from '../support/report.js';
import { median, timed } from '../support/statistics.js';
import { type Call, SHARED, Traffic } from '../support/traffic.js';

const CHANNELS = 200;
const SHARED_CHANNELS = 10;
const FLOOD = 100;

interface Scene {
  readonly community: Community;
  readonly traffic: Traffic;
  /** Stored, but with no model in memory. */
  readonly cold: Room;
  /** Not yet learned. */
  readonly unread: Room;
  /** Never learned. */
  readonly borrower: Room;
}

async function prepare(platform: Platform, scale: number): Promise<Scene> {
  const community = await Community.open(platform);
  const warm = Array.from({ length: CHANNELS - 2 }, () => community.channelOf(500));
  const [cold, unread] = [1e6, 200_000].map((count) => community.channelOf(count * scale));
  const borrower = community.channelOf(0);
  await community.startBot(scratchFile(`load-${platform}.db`));
  await community.learn(...warm, cold);
  for (const room of warm) {
    // The histories are old, and a digest of a silent week is refused.
    community.chat.say(room, community.admin, community.nextPost().text);
    await community.ask(room, 'markov generate');
  }
  const turnOn = (room: Room, name: string): Promise<unknown> =>
    community.chat.command(room, community.admin, name, { state: 'on' });
  for (const room of warm.slice(0, SHARED_CHANNELS)) await turnOn(room, 'markov share');
  for (const room of [cold, ...warm.filter((_, at) => at % 2 === 0)])
    await turnOn(room, 'senryu watch');
  await community.ask(borrower, 'markov generate');
  const traffic = new Traffic(community, warm, [cold, unread], borrower);
  return { community, cold, unread, borrower, traffic };
}

/** The backfill and the cold build begin together. The new word then has every model revised. */
async function longWork({ community, traffic, cold, unread }: Scene): Promise<Row[]> {
  const backfill = timed(() => community.learn(unread));
  const build = await timed(() => community.ask(cold, 'markov generate'));
  traffic.warm.push(cold);
  const word = { word: coinedWord(0) };
  const { answerMs } = await community.chat.command(cold, community.admin, 'dict add', word);
  const messagesIn = (room: Room): string => `${whole(room.posts.length / 1000)}k messages`;
  return [
    { Measure: `Backfill, ${messagesIn(unread)}`, Result: duration(await backfill) },
    { Measure: `Cold model, ${messagesIn(cold)}`, Result: duration(build) },
    { Measure: '`/dict add`', Result: duration(answerMs) },
  ];
}

async function flood({ community, traffic, cold }: Scene): Promise<Row[]> {
  const member = community.chat.addMember('flooder');
  const began = performance.now();
  const calls = await Promise.all(
    Array.from({ length: FLOOD }, (_, at) =>
      traffic.call(cold, member, 'ngram', { n: 2 + (at % 3), unit: at % 2 ? 'word' : 'char' }),
    ),
  );
  const ended = performance.now();
  const refused = calls.filter(({ answer }) => answer?.text.includes(flooding.en)).length;
  const others = traffic.calls.filter(({ sentAt }) => sentAt >= began && sentAt <= ended);
  return [
    {
      Measure: `One member's ${FLOOD} \`/ngram\` at once, on the largest channel`,
      Result: `${refused} refused; over in ${duration(ended - began)}`,
    },
    latency("Others' answers meanwhile", others, 'answerMs'),
  ];
}

function latency(what: string, calls: Call[], kind: 'ackMs' | 'answerMs'): Row {
  return spread(
    what,
    calls.map(({ answer }) => answer?.[kind] ?? Infinity),
  );
}

/** What is said unasked is in the bot's own language, and not a caller's. */
const isSenryu = ({ text }: { text: string }): boolean => text.includes(watch.found.ja);

const counted = (Measure: string, count: number): Row => ({ Measure, Result: whole(count) });

function errorsIn(calls: readonly Call[]): Row {
  const texts = calls.flatMap(({ answer }) => (answer?.onlyFor ? answer.text.split('\n')[0] : []));
  const Result = [whole(texts.length), ...new Set(texts)].join('; ');
  return { Measure: 'Answered with an error', Result };
}

/** The stand-in knows what each channel holds, and `/markov stats` tells what the bot has. */
async function countMisplaced({ community, borrower }: Scene): Promise<number> {
  let misplaced = 0;
  for (const room of community.chat.rooms.values()) {
    if (room === borrower) continue;
    const { text } = await community.ask(room, 'markov stats');
    const learned = Number(/Messages: ([\d,]+)/.exec(text)?.[1].replaceAll(',', ''));
    // A message that is all mention or link has nothing to learn.
    const spoken = room.posts.filter((post) => ownWords(post.text, 'discord').trim() !== '');
    misplaced += Math.abs(learned - spoken.length);
  }
  return misplaced;
}

function memory(samples: readonly number[], peak: number): Row {
  const eighth = Math.ceil(samples.length / 8);
  const [before, last] = [samples.slice(-2 * eighth, -eighth), samples.slice(-eighth)].map(median);
  return {
    Measure: 'Memory in the last two eighths of the run',
    Result: `${megabytes(before)}, then ${megabytes(last)}; peak ${megabytes(peak)}`,
  };
}

export const loadOn = (platform: Platform): Section =>
  async function* (scale) {
    const scene = await prepare(platform, scale);
    const { community, traffic } = scene;
    const runMs = 120_000 * Math.max(scale, 0.05);
    const samples: number[] = [];
    const sampler = setInterval(() => samples.push(residentBytes(community.botPid).now), 500);
    const [work, floodRows] = await Promise.all([
      sleep(runMs / 12).then(() => longWork(scene)),
      sleep(runMs / 2).then(() => flood(scene)),
      traffic.run(runMs),
    ]);
    clearInterval(sampler);

    const { calls } = traffic;
    const named = (name: string): Call[] => calls.filter((call) => call.name === name);
    yield latency('Acknowledgements', calls, 'ackMs');
    yield counted('Not acknowledged in 3 s', calls.filter(({ answer }) => !answer).length);
    yield errorsIn(calls);
    for (const name of ['tag', 'ngram', 'markov generate', SHARED, 'markov digest']) {
      yield latency(`\`/${name}\``, named(name), 'answerMs');
    }
    if (traffic.suggestionMs.length > 0) yield spread('Autocomplete', traffic.suggestionMs);
    yield counted('Senryu announced', community.chat.posted.filter(isSenryu).length);
    yield* [...work, ...floodRows, memory(samples, residentBytes(community.botPid).peak)];
    yield counted('Messages lost or doubled', await countMisplaced(scene));
    const { pings, violations } = community.chat;
    yield counted("Pings, and breaches of the platform's rules", pings.length + violations.length);
    await community.close();
  };
