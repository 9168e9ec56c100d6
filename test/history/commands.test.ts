import { expect, test } from 'vitest';
import { commands, groups } from '../../commands/index.js';
import { createBot } from '../../src/bot/bot.js';
import { loadAnalyser } from '../../src/models/load.js';
import { general, log, said, scene } from './scene.js';

/** The real bot over a history, called as a manager unless told otherwise. */
async function chat() {
  const here = await scene();
  const bot = createBot({
    commands,
    groups,
    models: new Map([['chat', loadAnalyser]]),
    locale: 'en',
    log,
    history: here.history,
  });
  bot.attach({
    source: here.source,
    commandPrefix: '/',
    capacity: { fits: () => true, buttonIdLength: 100 },
    post: async () => ({ edit: async () => {} }),
  });
  async function call(invocation, { manager = true, inPublic = true } = {}) {
    const caller = {
      id: 'tanuki',
      place: general,
      may: async (right) => manager || right === 'read-history',
      inPublic: async () => inPublic,
      nameOf: async () => undefined,
    };
    const answer = bot.answer({ platform: 'test', caller, invocation });
    const message = await answer.message;
    await message.sendNotice?.(async () => {});
    await here.history.idle();
    const text = message.blocks.map((block) => block.text ?? block.rows.join('\n')).join('\n');
    return { text, private: Boolean(answer.private || message.private), buttons: message.buttons };
  }
  return {
    ...here,
    type: (line, as?) => call({ line }, as),
    press: ({ id }, as?) => call({ button: id }, as),
  };
}

const member = { manager: false };

test.each([
  'markov learn',
  'markov forget',
  'markov block 猫',
  'markov unblock 猫',
  'markov chatter 5',
  'dict add 猫',
  'dict remove 猫',
])('/%s is for managers', async (line) => {
  const { type } = await chat();
  expect(await type(line, member)).toMatchObject({
    private: true,
    text: expect.stringContaining('Only a manager'),
  });
});

test('/markov learn gives everyone notice, and /markov forget waits for a manager to confirm', async () => {
  const { source, type, press, texts, view } = await chat();
  source.messages = [said(1, '猫')];
  expect(await type('markov learn')).toMatchObject({
    private: false,
    text: expect.stringMatching(/I keep.*\/markov optout/s),
  });
  await type('markov forget confirmed:true');
  const [confirm] = (await type('markov forget')).buttons;
  expect((await press(confirm, member)).text).toContain('Only a manager');
  expect(await texts()).toEqual(['猫']);
  expect((await press(confirm)).text).toContain('erased 1 message.');
  await expect(view()).rejects.toThrow('not being learned');
});

test('any member can opt out, opt in and allow imitation, in private', async () => {
  const { source, type, view } = await chat();
  source.messages = [said(1, '猫')];
  await type('markov learn');
  const imitable = async () => (await view()).allowsImitation('tanuki');
  await type('markov imitate', member);
  expect((await type('markov optin', member)).text).toContain('nothing has changed');
  expect(await imitable()).toBe(true);
  await type('markov imitate off', member);
  expect(await imitable()).toBe(false);
  expect(await type('markov optout', member)).toMatchObject({
    private: true,
    text: expect.stringContaining('Erased 1 message'),
  });
  expect((await type('markov optin', member)).text).toContain('again');
});

test('a barred word is one word in any width or kana, and chatter needs a learning channel', async () => {
  const { type, view } = await chat();
  expect((await type('markov chatter 5')).text).toContain('/markov learn');
  await type('markov block ネコ');
  await type('markov learn');
  expect((await type('markov block ﾈｺ')).text).toContain('already');
  expect((await type('markov block')).text).toContain('ﾈｺ,channel,part');
  await type('markov chatter ７');
  expect((await type('markov chatter')).text).toContain('7%');
  expect((await view()).barredWords).toContain('ﾈｺ');
  await type('markov unblock ねこ');
  expect((await view()).barredWords).not.toContain('ﾈｺ');
});

test('/dict keeps one entry a word, and /tag follows at once', async () => {
  const { type } = await chat();
  expect((await type('dict add ぽよる 動詞')).text).toContain('Added “ぽよる” (ポヨル, verb)');
  expect((await type('tag ぽよった')).text).toContain('ぽよる');
  expect((await type('dict add Ａ,Ｂ えーびー')).text).toContain('Added “A,B”');
  expect((await type('dict add A,B エービー')).text).toContain('already');
  expect((await type('dict add A,B エービー name')).text).toContain('Changed');
  expect((await type('dict list', member)).text).toContain('(2)');
  await type('dict remove ぽよる');
  expect((await type('tag ぽよった')).text).not.toContain('ぽよる');
  expect((await type('dict remove Ａ,Ｂ')).text).toContain('Removed');
  expect((await type('dict remove A,B')).text).toContain('is not in');
});

test('/dict suggest offers unknown words of a public channel, but no barred one', async () => {
  const { source, type, press } = await chat();
  source.messages = [1, 2, 3].map((id) =>
    said(id, 'ポヨヨンヌとモキュラスが来た。ゎー、アアアア、アカン'),
  );
  await type('markov learn');
  await type('markov block もきゅらす');
  expect((await type('dict suggest', { inPublic: false })).text).toContain('public channels only');
  const offer = await type('dict suggest', member);
  expect(offer).toMatchObject({ private: true, buttons: [{ label: '＋ ポヨヨンヌ' }] });
  expect((await press(offer.buttons[0], member)).text).toContain('Only a manager');
  expect((await press(offer.buttons[0])).text).toContain('Added');
  expect((await type('dict suggest')).text).toContain('Nothing to suggest');
});
