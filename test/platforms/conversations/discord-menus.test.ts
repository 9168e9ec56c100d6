import Encoding from 'encoding-japanese';
import { expect, test } from 'vitest';
import { useCommunity } from '../support/community.js';
import { expectRow } from '../support/rows.js';
import { until } from '../support/stage.js';

const community = useCommunity('discord');

test('a reply names a command as this member sees it, and it can be clicked', async () => {
  const { chat, alice } = community;
  const room = chat.addChannel();
  const hanako = chat.addMember('hanako', { locale: 'ja' });
  const contentFor = async (by) => (await chat.command(room, by, 'markov stats')).raw.content;
  expect(await contentFor(alice)).toMatch(/ <\/markov learn:\d+>/);
  expect(await contentFor(hanako)).toMatch(/\/マルコフ 学習（<\/markov learn:\d+>）/);

  const echoed = await chat.command(room, alice, 'tag', { text: '/markov forget </tag:1>' });
  expect(echoed.raw.content).not.toMatch(/(?<!\\)<\//);
});

test('/help fits one message, and its examples are written as the menu shows them', async () => {
  const { chat } = community;
  const hanako = chat.addMember('hanako', { locale: 'ja' });
  const overview = await chat.command(chat.addChannel({ kind: 'direct' }), hanako, 'help');
  expect(overview.onlyFor).toBe(hanako);
  expect(overview.text).not.toContain('ページ');
  expect(overview.text).toContain('例: /マルコフ 生成 単語:猫 形式:俳句');
  expect((await chat.press(overview, '/辞書', hanako)).text).toContain('/辞書 削除 単語:沼る');
  expect(await chat.suggest(overview.room, hanako, 'help', { command: '生成' })).toEqual([
    'マルコフ 生成',
  ]);
});

test('a word is completed from the channel, for those who may read its history', async () => {
  const { chat, alice, bob } = community;
  const room = await community.learnedChannel(['猫舌だから待つ', '猫舌で困る']);
  const offered = (by) => chat.suggest(room, by, 'markov generate', { word: '猫' });
  await expect.poll(() => offered(alice)).toEqual(['猫舌']);
  chat.deny(room, bob, 1n << 16n);
  expect(await offered(bob)).toEqual([]);
  expect(await chat.suggest(chat.addChannel(), alice, 'ngram', { word: '猫' })).toEqual([]);
});

test('a word deleted while the bot was stopped is never offered', async () => {
  const { chat, alice } = community;
  const room = await community.learnedChannel(['猫舌だ', '猫舌で困る', '猫背だ', '猫背で困る']);
  await community.restart(() => chat.remove(...room.posts.slice(2)));
  const offered = await until(async () => {
    const words = await chat.suggest(room, alice, 'markov generate', { word: '猫' });
    return words.length > 0 ? words : Promise.reject();
  });
  expect(offered).toEqual(['猫舌']);
});

test('a member is told when AutoMod refuses the answer, however it was to be sent', async () => {
  const { chat, alice } = community;
  const room = chat.addChannel();
  const told = { onlyFor: alice, text: expect.stringContaining('AutoMod') };
  const earlier = await chat.command(room, alice, 'tag', { text: '猫' });
  chat.autoMod = /猫/;
  // An answer with a picture is always deferred, and one with a spoiler privately.
  for (const values of [{}, { view: 'lattice' }, { view: 'lattice', text: '||猫||' }])
    expect(await chat.command(room, alice, 'tag', { text: '猫', ...values })).toMatchObject(told);
  expect(await chat.press(earlier, 'Detail', alice)).toMatchObject(told);
  chat.autoMod = undefined;
  expect(chat.shown.get(earlier.id).text).toBe(earlier.text);
  expect([...chat.writing.interactions.values()].filter((it) => it.thinking)).toEqual([]);
});

test('/dict add reads an attached list, in any encoding', async () => {
  const { chat, admin } = community;
  const sheet = '単語,読み,品詞\r\n沼る,ぬまる,動詞\r\n推し活,おしかつ,名詞\r\n';
  const bytes = Buffer.from(Encoding.convert(Encoding.stringToCode(sheet), 'SJIS', 'UNICODE'));
  const file = chat.attach('単語.csv', bytes);
  const answer = await chat.command(chat.addChannel(), admin, 'dict add', { file });
  expectRow(answer, '沼る', 'ヌマル', 'verb');
  expectRow(answer, '推し活', 'オシカツ');
});

test('/dict add says what is wrong with an attachment, and fetches none for a mere member', async () => {
  const { chat, admin, alice } = community;
  const add = async (by, file) =>
    (await chat.command(chat.addChannel(), by, 'dict add', { file })).text;
  const large = Buffer.alloc(2 ** 21, 'a');
  expect(await add(admin, chat.attach('a.csv', large))).toContain('too large');
  expect(await add(admin, chat.attach('a.csv', large, 10))).toContain('too large');
  expect(await add(admin, chat.attach('a.csv', Buffer.from('猫,ねこ,名詞\n"犬')))).toContain(
    'a.csv:2',
  );
  expect(await add(admin, `${chat.url}/attachments/1`)).toContain('could not be fetched');

  const file = chat.attach('a.csv', Buffer.from('猫,ねこ,名詞'));
  expect(await add(alice, file)).toContain('Only a manager');
  expect(chat.requests).not.toContain(`GET /attachments/${file}`);
});

test('/dict add alone opens a form for pasted lines, for managers', async () => {
  const { chat, admin, alice } = community;
  const room = chat.addChannel();
  const form = await chat.command(room, admin, 'dict add');
  const lines = 'エモ散らかす\tえもちらかす\t動詞\n尊死\tとうとし\t名詞';
  expectRow(await chat.submit(form, admin, lines), '尊死', 'トウトシ');
  expect((await chat.submit(form, alice, lines)).text).toContain('Only a manager');
  expect((await chat.command(room, alice, 'dict add')).raw.components).toEqual([]);
});
