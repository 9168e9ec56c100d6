import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../../src/app/start.js';
import { standIns } from '../../stand-ins/index.js';
import type { StandIn } from '../../stand-ins/stand-in.js';
import { sqlite } from '../../store/engines.js';
import { openCommunity, platforms } from '../support/community.js';
import { until } from '../support/stage.js';

const DAY_MS = 86_400_000;

async function community(platform) {
  const here = await openCommunity<StandIn>(await standIns[platform]());
  onTestFinished(() => {
    // A refused token is logged as an error, which these tests mean to cause.
    here.logLines.length = 0;
    return here.close();
  });
  const query = (text) => sqlite.query(here.environment.WAKACHI_DATABASE, text);
  return {
    ...here,
    untilRevoked: () =>
      until(async () =>
        expect(await query('select id from servers where revoked_at > 0')).toHaveLength(1),
      ),
    /** While the bot is stopped: lets time pass, and tries to start it with its dead token. */
    async startAfter(days) {
      await query(`update servers set revoked_at = ${Date.now() - days * DAY_MS}`);
      await expect(startBot(here.environment, here)).rejects.toThrow('SLACK_BOT_TOKEN');
    },
  };
}

test.for(platforms)(
  'on %s, what an opt-out erased outlasts removal and an opt-in',
  async (name) => {
    const here = await community(name);
    const { chat, alice, bob, manager } = here;
    const room = await here.learnedChannel(['猫が寝る']);
    chat.say(room, bob, '鳥が飛ぶ');
    await chat.command(room, alice, 'markov optout');
    chat.say(room, alice, '犬が走る');
    chat.removeBot();
    if (name === 'slack') await here.untilRevoked();
    else await until(() => expect(here.stored()).toBe(0));
    await here.restart(async () => {
      if (name === 'slack') await here.startAfter(8);
      expect(here.stored()).toBe(0);
      chat.addBot();
    });
    await chat.command(room, alice, 'markov optin');
    chat.say(room, alice, '馬が歩く', { time: chat.tick() + 1 });
    await chat.command(room, manager, 'markov learn');
    await here.untilRead(room);
    expect(await here.following(room, 'が')).toEqual(['歩く', '飛ぶ']);
  },
);

test.for([
  ['an uninstall', () => ({ type: 'app_uninstalled' })],
  ['a revoked token', (chat) => ({ type: 'tokens_revoked', tokens: { bot: [chat.bot.id] } })],
])('after %s, Slack history is unused, and kept for a new token', async ([, event]) => {
  const here = await community('slack');
  const { chat, admin } = here;
  const room = await here.learnedChannel(['猫が寝る', '犬が走る']);
  await chat.command(room, admin, 'dict add', { text: '猫の森' });
  chat.announce(event(chat));
  await here.untilRevoked();
  expect(await here.learned(room)).toContain('seven days');
  await here.restart(async () => {
    chat.refusals.set('*', 'token_revoked');
    await here.startAfter(6.9);
    chat.remove(room.posts[0]);
    chat.addBot();
  });
  await here.expectFollowing(room, 'が', ['走る']);
  expect((await chat.command(room, admin, 'dict list')).text).toContain('猫の森');
});
