import Encoding from 'encoding-japanese';
import { expect, test } from 'vitest';
import { TimeReader } from '../../src/history/import/times.js';
import {
  discordExport,
  discordMessage,
  folderOf,
  jsonLines,
  read,
  readPath,
  slackExport,
  zipOf,
} from './files.js';
import { conversation, conversations, novel, sample } from './samples.js';

const textsOf = (messages) => messages.map(({ text }) => text);
const shiftJis = (text) =>
  Buffer.from(Encoding.convert(Encoding.stringToCode(text), 'SJIS', 'UNICODE'));

test.each(Object.entries(conversations))(
  '%s gives its speech, authors and times',
  async (name, text) => {
    expect(await read(name, text)).toEqual(conversation);
    const notepad = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await read(name, notepad)).toEqual(conversation);
  },
);

test('the plainest files of each kind', async () => {
  const speech = ['今日は苗を植えます', '私は水を運びます'];
  expect(textsOf(await read('a.txt', sample('discord-exporter.txt')))).toEqual(speech);
  expect(textsOf(await read('a.txt', sample('line.txt')))).toEqual([
    ...speech,
    '明日は土を買いに行きます',
  ]);
  expect(textsOf(await read('a.txt', sample('aozora.txt')))[1]).toBe('古い柱時計が居間で鳴った。');
  expect(textsOf(await read('a.csv', shiftJis('猫だ\r\n"犬, 鳥"\r\n')))).toEqual([
    '猫だ',
    '犬, 鳥',
  ]);
});

test("a timetable in a message from LINE's desktop app hides no message after it", async () => {
  const talk =
    '2024.01.31 水曜日\n08:10 甲野 "予定\n13:00 集合 駅前"\n08:11 乙川 はい 了解\n08:12 甲野\n';
  expect(await read('a.txt', talk)).toMatchObject([
    { author: '甲野', text: '予定\n13:00 集合 駅前' },
    { author: '乙川', text: 'はい 了解' },
    { author: '甲野', text: '' },
  ]);
  await expect(read('a.txt', '08:10\t甲野\t猫\n08:11\t乙川\t犬')).rejects.toThrow(
    'a.txt:1: this is LINE',
  );
});

test("Aozora's body is read alone, zipped as it is handed out, or joined to another work", async () => {
  const body = ['小さな燕が柱時計に来た。', '枻とかんだた。'];
  expect(textsOf(await read('a.txt', shiftJis(novel)))).toEqual(body);
  expect(textsOf(await read('a.zip', zipOf({ 'niwa.txt': novel })))).toEqual(body);
  expect(textsOf(await read('a.txt', novel + novel))).toEqual([...body, ...body]);
});

test.each([
  '本文\nです',
  '[LINE]で送って\n了解',
  '2024/01/31(水)\n09:00 起床 した',
  '《速報》猫\n{顔}',
  '[1] 猫, 犬\n内容, です',
])('%j is plain text', async (text) =>
  expect(textsOf(await read('a.txt', text))).toEqual(text.split('\n')),
);

test.each([
  '2024-01-31T00:00:00Z',
  '2024-01-31T09:00',
  '2024-01-31 09:00:00 +0900',
  '2024-01-31 00:00:00+00',
  '2024/1/31 9:00 JST',
  '2024/01/31(水) 午前9:00',
  '2024.1.31 9:00:00',
  '2024年1月31日 9:00',
  '２０２４年１月３１日　９時００分',
  '2024年1月31日水曜日 9時',
  '令和6年1月31日 9:00',
  'R6.1.31 9:00',
  '2024/1/30 7:00 PM EST',
  'Wed, 31 Jan 2024 09:00:00 +0900',
  'Wed, 31 Jan 2024 00:00:00 GMT',
  'Wed Jan 31 00:00:00 +0000 2024',
  'Wed Jan 31 09:00:00 JST 2024',
  'Wed Jan 31 2024 09:00:00 GMT+0900 (日本標準時)',
  'January 31, 2024 at 9:00 AM',
  '31-Jan-24 09:00 AM',
  '1/31/2024 9:00 AM',
  '31.01.2024 09:00',
  '20240131090000',
  20240131090000,
  '202401310900',
  '20240131T000000Z',
  '20240131 09:00',
  45322.375,
  1706659200,
  1706659200000,
  1706659200000000,
])('%j is nine in the morning in Japan', (written) => {
  expect(new TimeReader().read(written, 'time')).toBe(Date.UTC(2024, 0, 31));
});

test.each([20240131, '2024-01-31', '2024年1月31日', 45322])(
  '%j begins at midnight in Japan',
  (day) => {
    expect(new TimeReader().read(day, 'time')).toBe(Date.UTC(2024, 0, 30, 15));
  },
);

test.each([
  '2024-02-30',
  '2024-02-30T00:00:00Z',
  20241301,
  '01/02/2024',
  '24/01/31',
  '240131',
  '9:00',
  '2024/1/31 9:61',
  '2024/1/31 9:00 XYZ',
  -1,
  true,
])('%j is refused, not guessed', (written) =>
  expect(() => new TimeReader().read(written, 'time')).toThrow(/2024-01-31/),
);

test.each([
  ['text,author\n猫,a\n犬,鳥,b\n', 'a.csv:3: the row has more cells'],
  ['text,author\n"猫\n猫",a\n"犬,b\n鳥,c\n', 'a.csv:4: a quotation mark is not closed'],
  ['題\ntext,user\n猫,1.23457E+17\n', 'a.csv:3: "user" loses digits'],
])('the fault in %j is placed', async (text, problem) => {
  await expect(read('a.csv', text)).rejects.toThrow(problem);
});

test("the exporter's JSON is read whatever the order of its keys", async () => {
  const messages = Array.from({ length: 900 }, (_, id) => discordMessage(id, '猫'));
  const clean = discordExport(messages);
  const reversed = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(clean)).reverse()));
  expect(await read('a.json', reversed)).toEqual(await read('a.json', clean));
});

test("the exporter's written-out roles, dates and voice channels are not learned", async () => {
  const author = { id: '1', roles: [{ name: '園芸 委員' }] };
  const contents = [
    '@園芸 委員の皆さんへ',
    '#雑談 部屋 [voice] 集合',
    '2024年1月31日 9:00 集合',
    'Wednesday, January 31, 2024 9:00 AM 集合',
    '1月31日 12:30 は https://a.jp/2024/01/31/秘#a',
  ];
  const messages = await read(
    'a.json',
    discordExport(contents.map((text, id) => discordMessage(id, text, { author }))),
  );
  expect(textsOf(messages)).toEqual(['皆さんへ', '集合', '集合', '集合', '1月31日 12:30 は']);
});

test("Slack's export reads the same unzipped, and with its names in CP932", async () => {
  expect(await readPath(folderOf(slackExport))).toEqual(await read('a.zip', zipOf(slackExport)));
  expect(await read('a.zip', sample('slack-cp932.zip'))).toMatchObject([
    { channel: 'C00000001', text: '犬が走る' },
    { channel: 'C00000002', text: '猫が寝る' },
  ]);
  expect((await read('a.zip', sample('slack-emoji.zip')))[1].text).toBe('資料は :完了: です');
});

test("a Grid's workspaces keep their channels of one name apart", async () => {
  expect(await read('a.zip', sample('slack-grid.zip'))).toMatchObject([
    { channel: 'CHRPRIVATE', text: '人事の秘密です' },
    { channel: 'CSALESPUBLIC', text: '営業の話です' },
  ]);
  const unlisted = { 'channels.json': [{ id: 'C1', name: 'a' }], 'teams/hr/a/2024-01-01.json': [] };
  await expect(read('a.zip', zipOf(unlisted))).rejects.toThrow('names no channel for this folder');
});

test('outsiders are left out, even where the list of users has them', async () => {
  expect(textsOf(await read('a.zip', sample('slack-connect.zip')))).toEqual(['社内の人です']);
  const said = (user, team) => ({ ts: `170406720${user[1]}.000100`, user, team, text: user });
  const files = {
    'channels.json': [{ id: 'C1', name: 'a' }],
    'users.json': [
      { id: 'U1', team_id: 'T9' },
      { id: 'U2', team_id: 'T1' },
      { id: 'U3', team_id: 'T1' },
      { id: 'U4', is_stranger: true },
    ],
    'a/2024-01-01.json': [
      ...['U1', 'U2', 'U4'].map((user) => said(user, undefined)),
      said('U5', 'T1'),
      { subtype: 'message_changed', ts: '1704067209.000000', message: said('U6', 'T9') },
    ],
  };
  expect(textsOf(await read('a.zip', zipOf(files)))).toEqual(['U2', 'U5']);
});

test("a folder is read in the order of its names, without attachments or the system's files", async () => {
  const folder = folderOf({
    'b.jsonl': jsonLines([{ text: '二' }]),
    'a.txt': '一',
    'c/d.zip': zipOf({ 'e.txt': '三' }),
    'b.json_Files/notes.txt': '添付',
    '._a.txt': '\0',
    'photo.png': Buffer.from([0x89, 0xff]),
  });
  expect(textsOf(await readPath(folder))).toEqual(['一', '二', '三']);
});
