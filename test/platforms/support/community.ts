import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, expect } from 'vitest';
import { type RunningBot, startBot } from '../../../src/app/start.js';
import { standIns } from '../../stand-ins/index.js';
import type { StandIn, Values } from '../../stand-ins/stand-in.js';
import type { Room } from '../../stand-ins/world.js';
import { rowsOf } from './rows.js';
import { expectGoodConduct, stage, until } from './stage.js';

export const platforms = ['discord', 'slack'] as const;

/** How a PNG begins, in hexadecimal. */
export const PNG = '89504e47';

/** One community for all the tests of a suite, ready once they run. */
export function useCommunity(platform: (typeof platforms)[number]) {
  const community = {} as Awaited<ReturnType<typeof openCommunity<StandIn>>>;
  beforeAll(async () => {
    Object.assign(community, await openCommunity<StandIn>(await standIns[platform]()));
  });
  afterAll(() => community.close());
  return community;
}

/** The whole bot, with a store of its own, in a stand-in's server. */
export async function openCommunity<Chat extends StandIn>(chat: Chat) {
  const scene = stage(chat);
  const folder = mkdtempSync(join(tmpdir(), 'wakachi-'));
  const environment = {
    ...chat.env,
    WAKACHI_DATABASE: join(folder, 'store.db'),
    WAKACHI_SECRET: 'a secret that is long enough for a test',
    WAKACHI_LOCALE: 'en',
  };
  let running: RunningBot;
  const start = async () => {
    running = await startBot(environment, { log: scene.log });
  };
  await start();

  /** What `/markov stats` counts in a room, or its refusal. */
  const learned = async (room: Room) => {
    const { text } = await chat.command(room, scene.admin, 'markov stats');
    const count = /^Messages: ([\d,]+)/m.exec(text)?.[1];
    return count === undefined ? text : Number(count.replaceAll(',', ''));
  };
  const expectLearned = (room: Room, count: number) =>
    until(async () => expect(await learned(room)).toBe(count));

  /** The words that the model lets follow a text. */
  const following = async (room: Room, text: string, values: Values = {}) => {
    const answer = await chat.command(room, scene.admin, 'markov next', { text, ...values });
    return rowsOf(answer)
      .filter((cells) => cells.length === 3 && cells.some((cell) => /^[\d.]+%$/.test(cell)))
      .map((cells) => (/%$/.test(cells[2]) ? cells[0] : cells[2]))
      .sort();
  };

  return {
    ...scene,
    following,
    expectFollowing: (room: Room, text: string, words: string[]) =>
      until(async () => expect(await following(room, text)).toEqual(words.toSorted())),
    /** The bot's own words in a room, apart from its reports of progress. */
    spokenIn: (room: Room) =>
      chat.posted.filter((shown) => shown.room === room && !shown.text.includes('history')),
    /** The upload that an action leads to. On Slack it comes after the text. */
    async uploadFrom(action: () => Promise<unknown>) {
      const before = chat.uploads.length;
      await action();
      await until(() => expect(chat.uploads).toHaveLength(before + 1));
      return chat.uploads[before];
    },
    environment,
    /** The bot as it now runs. */
    bot: () => running.bot,
    learned,
    expectLearned,
    /** Waits until a room's history has been read to the end, and none of it is withheld. */
    untilRead: (room: Room) =>
      until(async () => {
        const { text } = await chat.command(room, scene.admin, 'markov stats');
        expect(text).toContain('Backfill: complete');
        expect(text).not.toContain('Checked for');
      }),
    /** How many messages the store's file holds. */
    stored() {
      const store = new Database(environment.WAKACHI_DATABASE, { readonly: true });
      const count = store.prepare('select count(*) from messages').pluck().get();
      store.close();
      return count;
    },
    /** A channel with a past of Alice's, all of it learned. */
    async learnedChannel(texts: string[], traits: Partial<Room> = {}) {
      const room = chat.addChannel(traits);
      chat.fill(
        room,
        texts.map((text) => ({ author: scene.alice, text })),
      );
      await chat.command(room, scene.manager, 'markov learn');
      await expectLearned(room, texts.length);
      return room;
    },
    /** Stops the bot, lets things happen that it does not see, and starts it again. */
    async restart(meanwhile: () => unknown = () => {}) {
      await running.stop();
      await until(() => expect(chat.connected).toBe(false));
      await meanwhile();
      await start();
    },
    async close() {
      await running.stop();
      await chat.close();
      rmSync(folder, { recursive: true });
      expectGoodConduct(scene);
      expect(scene.logLines.filter((line) => line.includes('"level":"error"'))).toEqual([]);
    },
  };
}
