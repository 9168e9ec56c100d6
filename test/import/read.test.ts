import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJsonArray } from '../../src/history/import/formats/json-array.js';
import { discordExport, discordMessage, jsonLines, read, slackExport, zipOf } from './files.js';

test('a file as Windows saves it reads like a clean one', async () => {
  const windows = (text) => `\ufeff\r\n${text.replaceAll('\n', ' \r\n\r\n')}`;
  const files = {
    'a.txt': '猫\n{顔}\n猫',
    'a.jsonl': jsonLines([{ text: '猫' }, { text: '犬', id: 2 }]),
    'a.json': discordExport([discordMessage(1, '猫')]),
  };
  for (const [name, content] of Object.entries(files)) {
    const clean = await read(name, content);
    expect(clean[0].text).toBe('猫');
    expect(await read(name, windows(content))).toEqual(clean);
    expect(await read('no-extension', content)).toEqual(clean);
  }
});

test.each([
  ['sep=,\n猫\n犬\n', ['猫', '犬']],
  ['```csv\n猫\n犬\n```\n', ['猫', '犬']],
  ['猫\n犬\nコメント\n鳥\n', ['猫', '犬', 'コメント', '鳥']],
  ['感想集\n4月\n\nコメント\n鳥\n', ['鳥']],
])('the single column %j gives its messages alone', async (content, texts) => {
  expect((await read('a.csv', content)).map(({ text }) => text)).toEqual(texts);
});

test('JSON Lines take any case of field, and a time in any usual form', async () => {
  const times = ['2024-01-31T18:00:00+09:00', 1706691600, 1706691600000, '1706691600.000000'];
  const messages = await read(
    'a.jsonl',
    jsonLines(times.map((Time) => ({ Text: '猫 <@1>', AUTHOR: 7, Time }))),
  );
  for (const message of messages)
    expect(message).toEqual({ text: '猫', author: '7', time: 1706691600000 });
  expect(messages).toHaveLength(4);
});

test.each([
  ['{"text":"秘', 'not valid JSON'],
  ['["秘"]', 'each message must be a JSON object'],
  ['{"note":"秘"}', '"text" is missing'],
  ['{"text":"秘","id":1234567890123456789}', '"id" loses digits'],
  ['{"text":"秘","author":"a\\u0000"}', '"author" must be one line'],
  ['{"text":"秘","time":"01/02/2024"}', '01/02/2024 does not show'],
  ['{"text":"秘","time":"きのう"}', '"time" must be a date'],
])('the line %s is reported with its place, and is not quoted', async (line, problem) => {
  const { message } = await read('a.jsonl', `{"text":"猫"}\n\n${line}\n`).catch((error) => error);
  expect(message).toContain(`a.jsonl:3: ${problem}`);
  expect(message).not.toContain('秘');
});

test.each([
  ['a.xlsx', zipOf({}), '.xlsx files are not read'],
  ['a.txt', '<!DOCTYPE html>\n<p>猫', 'HTML'],
  ['a.csv', '1,猫\n2,犬', 'has no header row'],
  ['a.zip', zipOf({ 'a/2024-01-01.json': [], 'b/2024-01-01.json': [] }), 'no channels.json'],
  ['package.zip', zipOf({ 'Messages/c123456789012345678/channel.json': {} }), 'data package'],
  [
    'messages.json',
    '[{"ID":1234567890123456789,"Timestamp":"","Contents":"猫","Attachments":""}]',
    'data package',
  ],
  ['messages.csv', 'ID,Timestamp,Contents,Attachments\n1,2024-01-01,猫,', 'data package'],
  [
    'a.json',
    discordExport([discordMessage(1, '猫')], { type: 'DirectTextChat' }),
    'direct messages',
  ],
])('%s of the wrong kind is refused by name', async (name, content, problem) => {
  await expect(read(name, content)).rejects.toThrow(problem);
});

test("Discord's export gives members' own words as they were sent", async () => {
  const messages = [
    discordMessage(1, '@山田 太郎 @運営 #雑談 やあ :blob: 👍', {
      mentions: [{ name: 'yamada', nickname: '山田 太郎' }],
      inlineEmojis: [
        { id: '5', name: 'blob', isAnimated: false },
        { id: '', name: '👍' },
      ],
    }),
    discordMessage(2, '返信', { type: 'Reply', timestampEdited: '2024-02-01T00:00:00Z' }),
    discordMessage(3, 'Pinned a message.', { type: 'ChannelPinnedMessage' }),
    discordMessage(4, 'ボット', { author: { id: '9', isBot: true } }),
    discordMessage(5, '転送', { reference: { type: 'Forward' } }),
  ];
  expect(await read('a.json', discordExport(messages))).toMatchObject([
    {
      id: '1',
      text: 'やあ <:blob:5> 👍',
      author: 'tanuki',
      time: 1706691600000,
      channel: 'general',
    },
    { id: '2', editedAt: 1706745600000 },
  ]);
  const inThread = (type) =>
    read('a.json', discordExport(messages, { id: 'thread', type, categoryId: 'parent' }));
  expect((await inThread('GuildPublicThread'))[0]).toMatchObject({
    channel: 'parent',
    thread: 'thread',
  });
  expect((await inThread('GuildPrivateThread'))[0]).toMatchObject({
    channel: 'thread',
    thread: undefined,
  });
});

test("Discord's export is refused wherever it is cut, and a bad message is placed", async () => {
  const whole = discordExport([discordMessage(1, '猫'), discordMessage(2, '犬')]);
  for (let length = 20; length < whole.length; length += 13) {
    await expect(read('a.json', whole.slice(0, length))).rejects.toThrow(/a\.json:\d+: /);
  }
  const line = whole.split('\n').findIndex((text) => text.includes('"id": "2"'));
  await expect(read('a.json', whole.replace('"犬"', '犬'))).rejects.toThrow(
    `a.json:${line}: not valid JSON`,
  );
});

test('any array is read whole, however its text is split', async () => {
  const check = async (elements, size, indent) => {
    const json = JSON.stringify(
      { before: [{ messages: [0] }], messages: elements, after: [1] },
      null,
      indent,
    );
    async function* chunks() {
      for (let at = 0; at < json.length; at += size) yield json.slice(at, at + size);
    }
    const found = [];
    for await (const batch of readJsonArray(chunks(), 'file', 'messages', (element) => element))
      found.push(...batch);
    expect(found).toEqual(JSON.parse(json).messages);
  };
  const element = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: fc.constantFrom(...'"\\,[]{}\n猫𠮷') }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(element), fc.integer({ min: 1, max: 40 }), fc.nat(2), check),
  );
});

test("Slack's export is read in a wrapping folder too, without direct or shared conversations", async () => {
  const wrapped = Object.fromEntries(
    Object.entries(slackExport).map(([path, content]) => [`export/${path}`, content]),
  );
  const messages = await read('a.zip', zipOf(slackExport));
  expect(
    await read('a.zip', zipOf({ ...wrapped, '__MACOSX/export/._channels.json': '\0' })),
  ).toEqual(messages);
  expect(new Set(messages.map(({ channel }) => channel))).toEqual(new Set(['C1', 'C2']));
  expect(messages).toContainEqual(
    expect.objectContaining({ text: '猫&犬', author: 'U1', thread: undefined }),
  );
  expect(messages).toContainEqual(
    expect.objectContaining({ text: '返信', thread: '1704067200.000100' }),
  );
});

test('a cut, malformed or oversized archive is refused with its place', async () => {
  await expect(read('a.zip', zipOf(slackExport).subarray(0, 500))).rejects.toThrow('cut short');
  await expect(
    read('a.zip', zipOf({ ...slackExport, 'random/2024-01-02.json': '[\n{"ts": }]' })),
  ).rejects.toThrow('a.zip/random/2024-01-02.json:2: not valid JSON');
  const many = Object.fromEntries(Array.from({ length: 20 }, (_, day) => [`${day}.json`, []]));
  await expect(read('a.zip', zipOf(many, 2 ** 31))).rejects.toThrow('unpacks to more than');
  await expect(read('a.zip', zipOf(slackExport, 10))).rejects.toThrow('damaged');
});
