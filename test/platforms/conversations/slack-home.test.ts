import { expect, test } from 'vitest';
import { commands, groups } from '../../../commands/index.js';
import { slack } from '../../../src/platforms/slack/index.js';
import { scopes } from '../../../src/platforms/slack/manifest.js';
import { standIns } from '../../stand-ins/index.js';
import { useCommunity } from '../support/community.js';
import { expectRow } from '../support/rows.js';
import { until } from '../support/stage.js';

const community = useCommunity('slack');

const typesOf = ({ raw }) => raw.blocks.map(({ type }) => type);

test('a table is native, and plain text where Slack refuses blocks', async () => {
  const { chat, alice } = community;
  const tag = () => chat.command(chat.addChannel(), alice, 'tag', { text: '猫が走った' });
  for (const [refused, types] of [
    [[], ['rich_text', 'table', 'context', 'actions']],
    [['table'], ['section', 'section', 'context', 'actions']],
    [['table', 'actions'], []],
  ]) {
    chat.refusedBlocks = refused;
    const answer = await tag();
    expect(typesOf(answer)).toEqual(types);
    expectRow(answer, '走っ', 'verb', '走る');
  }
  chat.refusedBlocks = [];
});

test('a public answer says who asked, the notice of consent included', async () => {
  const { chat, alice, manager } = community;
  const room = chat.addChannel();
  expect((await chat.command(room, manager, 'markov learn')).byline).toBe('Asked by manager');
  expect((await chat.type(room, alice, 'ngram 猫猫猫 @bob')).byline).toBe('Asked by alice');
  expect((await chat.command(room, alice, 'markov optin')).byline).toBeUndefined();
});

test('another view of an answer still names the member who asked', async () => {
  const { chat, alice, bob } = community;
  const answer = await chat.command(chat.addChannel(), alice, 'tag', { text: '猫' });
  const changed = await chat.press(answer, 'Reading', bob);
  expect(changed).toMatchObject({ id: answer.id, byline: 'Asked by alice' });
});

test('a picture says who asked, and is removed with its message', async () => {
  const { chat, alice } = community;
  const values = { view: 'lattice', text: '猫' };
  const upload = await community.uploadFrom(() =>
    chat.command(chat.addChannel(), alice, 'tag', values),
  );
  expect(upload.shown.byline).toBe('Asked by alice');
  await chat.press(upload.shown, 'Remove', alice);
  await until(() => expect([upload.shown.deleted, upload.deleted]).toEqual([true, true]));
});

test('the Home tab has every command, in the language of the member', async () => {
  const { chat } = community;
  const hanako = chat.addMember('hanako', { locale: 'ja' });
  chat.announce({ type: 'app_home_opened', user: hanako.id, tab: 'home' });
  const home = await until(() => chat.homes.get(hanako.id) ?? Promise.reject());
  for (const { name, description, buttonOnly } of commands) {
    if (!buttonOnly && name !== 'help')
      expect(home.replace(/（.+）$/gm, '')).toContain(
        `/${name}\n${description.ja.replace(/（.+）$/, '')}`,
      );
  }
  expect(home).toContain('例: /markov generate ');
});

test('a direct message gets help once, with a button to analyse it', async () => {
  const { chat, alice, bob } = community;
  const direct = chat.openDirect(alice);
  chat.deliver(chat.say(direct, alice, '雨が降る'));
  chat.say(direct, chat.bot, '添付です');
  const later = chat.openDirect(bob);
  chat.say(later, bob, 'help');
  await until(() =>
    expect([direct, later].map((room) => chat.posted.some((it) => it.room === room))).toEqual([
      true,
      true,
    ]),
  );

  const [reply, ...more] = chat.posted.filter(({ room }) => room === direct);
  expect(more).toEqual([]);
  expect(reply.text).toContain('Example: /tag ');
  expectRow(await chat.press(reply, reply.buttons[0].label, alice), '降る', 'verb');
});

test('doctor names the scope that an older app lacks, and does not fail it', async () => {
  const chat = await standIns.slack();
  chat.scopes = Object.keys(scopes);
  const findings = await slack.diagnose(chat.env, { commands, groups, models: [] });
  await chat.close();
  expect(findings).toContainEqual({
    subject: { ja: 'Slack のスコープ', en: 'Slack scopes' },
    detail: {
      ja: expect.stringContaining('im:history'),
      en: expect.stringContaining('im:history'),
    },
  });
});
