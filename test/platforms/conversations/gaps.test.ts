import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { start } from '../../cli/run.js';
import { standIns } from '../../stand-ins/index.js';
import type { StandIn } from '../../stand-ins/stand-in.js';
import type { Post, Room } from '../../stand-ins/world.js';
import { openCommunity, platforms } from '../support/community.js';
import { until } from '../support/stage.js';

const ALL = Number.POSITIVE_INFINITY;
const WORDS = ['魚', '肉', '鳥', '馬', '牛', '豚', '羊', '鹿'];

async function community(platform) {
  const chat = await standIns[platform]();
  if (platform === 'slack') chat.pageLimit = 100;
  const opened = await openCommunity<StandIn>(chat);
  onTestFinished(opened.close);
  return opened;
}

/** Three pages and two threads, with a message 猫が… for each word spread through them. */
function busyRoom({ chat, alice }) {
  const room = chat.addChannel();
  const post = (text) => ({ author: alice, text });
  const posts = chat.fill(
    room,
    Array.from({ length: 240 }, (_, at) => post(at % 40 ? '雑談' : `猫が${WORDS[at / 40]}`)),
  );
  for (const [at, word] of WORDS.slice(6).entries()) {
    chat.fill(chat.addThread(posts[1 + at * 200]), [post('返信'), post(`猫が${word}`)]);
  }
  return room;
}

const marked = (room: Room) =>
  room.posts
    .flatMap((post) => [post, ...(post.thread?.posts ?? [])])
    .filter(({ text }) => text.startsWith('猫が'));
const wordsIn = (room: Room) => marked(room).map(({ text }) => text.slice(2));

describe.each(platforms)('gaps on %s', (platform) => {
  test('whenever they come, no answer shows what was deleted or edited in one', async () => {
    const here = await community(platform);
    const { chat, manager, following } = here;
    const gaps = fc.record({
      kind: fc.constantFrom('restart', 'access'),
      victim: fc.nat(),
      edits: fc.boolean(),
      requests: fc.nat(5),
    });
    const check = async (first, plan) => {
      const room = busyRoom(here);
      chat.historyAllowance = first;
      await chat.command(room, manager, 'markov learn');
      for (const { kind, victim, edits, requests } of plan) {
        await following(room, 'が');
        const change = () => {
          const post = marked(room)[victim % marked(room).length];
          if (edits) chat.edit(post, '取り消し');
          else chat.remove(post);
        };
        if (kind === 'restart') await here.restart(change);
        else {
          chat.setBotAccess(room, false);
          await until(async () => expect(await here.learned(room)).toMatch(/View Channel|invite/));
          change();
          chat.setBotAccess(room, true);
        }
        for (const allowance of [0, requests]) {
          chat.historyAllowance = allowance;
          expect(wordsIn(room)).toEqual(expect.arrayContaining(await following(room, 'が')));
        }
      }
      chat.historyAllowance = ALL;
      await here.untilRead(room);
      await here.expectFollowing(room, 'が', wordsIn(room));
      chat.removeRoom(room);
    };
    await fc.assert(
      fc.asyncProperty(fc.nat(8), fc.array(gaps, { minLength: 2, maxLength: 3 }), check),
      { numRuns: Number(process.env.TEST_RUNS ?? 2), endOnFailure: true },
    );
  });

  test('after SIGKILL the newest page answers, and replies say how far the check is', async () => {
    const here = await community(platform);
    const { chat, manager, bob, environment } = here;
    const room = busyRoom(here);
    await chat.command(room, manager, 'markov learn');
    await here.untilRead(room);
    await here.restart(async () => {
      const child = start(['bot'], { env: environment });
      onTestFinished(() => void child.kill('SIGKILL'));
      let log = '';
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (line) => (log += line));
      await until(() => expect(log).toContain('"ready"'));
      await here.untilRead(room);
      child.kill('SIGKILL');
      await once(child, 'close');
      chat.remove(marked(room)[0]);
      chat.historyAllowance = 0;
    });
    const refusal = await chat.command(room, bob, 'markov generate');
    expect(refusal.text).toContain('Only part of the history');
    chat.historyAllowance = 1;
    await here.expectFollowing(room, 'が', ['牛', '豚']);
    expect((await chat.command(room, bob, 'markov stats')).text).toContain('100 of 244 messages');
    chat.historyAllowance = ALL;
    await here.expectFollowing(room, 'が', WORDS.slice(1));
  });

  test('a backfill goes on from its page and its thread after each restart', async () => {
    const here = await community(platform);
    const { chat, alice, manager, stored } = here;
    const room = chat.addChannel();
    const post = { author: alice, text: '雑談' };
    const posts = chat.fill(room, Array(350).fill(post));
    for (let at = 0; at < 6; at++) chat.fill(chat.addThread(posts[at * 60]), [post]);
    chat.historyAllowance = 0;
    await chat.command(room, manager, 'markov learn');
    for (let restarts = 0; ; restarts++) {
      // Read once, since the last page may be being stored at this moment.
      const before = stored();
      if (before === 356) break;
      expect(restarts).toBeLessThan(10);
      // The first goes to the request that the stopped bot left waiting.
      await here.restart(() => {
        chat.historyAllowance = 5;
      });
      await until(() => expect(stored()).toBeGreaterThan(before));
      await until(() => expect(chat.historyAllowance).toBe(0));
    }
  });
});

test('one dropped Slack socket is no gap and costs no request, but two are', async () => {
  const here = await community('slack');
  const { chat } = here;
  const room = await here.learnedChannel(['猫が魚', '猫が肉', '猫が鳥']);
  await here.untilRead(room);
  const requests = chat.historyRequests.length;
  expect(chat.delivery.sockets).toHaveLength(2);
  const [dropped] = chat.delivery.sockets;
  dropped.terminate();
  chat.remove(room.posts[0]);
  await here.expectFollowing(room, 'が', ['肉', '鳥']);
  await until(() => expect(chat.delivery.sockets.filter((it) => it !== dropped)).toHaveLength(2));
  await here.untilRead(room);
  expect(chat.historyRequests).toHaveLength(requests);

  chat.historyAllowance = 0;
  chat.dropSockets();
  chat.remove(room.posts[0]);
  await until(() => expect(chat.connected).toBe(true));
  expect(await here.following(room, 'が')).toEqual([]);
  chat.historyAllowance = ALL;
  await here.expectFollowing(room, 'が', ['鳥']);
});

test("Slack's late retry of a message that was deleted in a gap is not learned", async () => {
  const here = await community('slack');
  const { chat, alice } = here;
  const room = await here.learnedChannel(['猫が魚']);
  let post: Post;
  await here.restart(() => {
    post = chat.say(room, alice, '猫が肉');
    chat.remove(post);
  });
  chat.delivery.retryAttempt = 1;
  // Once for each socket, so that it comes before the next message whichever that takes.
  chat.deliver(post);
  chat.deliver(post);
  chat.delivery.retryAttempt = 0;
  chat.say(room, alice, '猫が鳥');
  await here.untilRead(room);
  await here.expectFollowing(room, 'が', ['魚', '鳥']);
});

test('a Discord outage that a resumed socket replays is a gap', async () => {
  const here = await community('discord');
  const { chat } = here;
  const room = await here.learnedChannel(['猫が魚', '猫が肉']);
  await here.untilRead(room);
  chat.dropSockets();
  chat.setOutage(true);
  room.posts.shift();
  chat.setOutage(false);
  await until(() => expect(chat.connected).toBe(true));
  await here.expectFollowing(room, 'が', ['肉']);
  expect(chat.gateway.identifies).toBe(1);
});
