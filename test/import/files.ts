import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { listSources } from '../../src/history/import/sources.js';
import { scratchFolder } from '../store/engines.js';

export function fileOf(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** A folder of files, each given as text, bytes or a value for JSON. */
export function folderOf(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, path), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

export async function readPath(path) {
  const messages = [];
  for await (const source of listSources([path])) {
    for await (const batch of source.read()) {
      messages.push(
        ...batch.messages.map((message) => ({ ...message, channel: batch.channel?.id })),
      );
    }
  }
  return messages;
}

export const read = (name, content) => readPath(fileOf(name, content));

export const jsonLines = (records) =>
  `${records.map((record) => JSON.stringify(record)).join('\n')}\n`;

function littleEndian(...fields: [bytes: number, value: number][]) {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/** A ZIP of JSON files as Slack makes it: names in UTF-8, without the flag that says so. */
export function zipOf(files, statedSize = undefined) {
  const entries = [];
  const directory = [];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const name = Buffer.from(path);
    const data = Buffer.from(
      typeof content === 'string' ? content : JSON.stringify(content, null, 4),
    );
    const packed = deflateRawSync(data);
    const common = littleEndian(
      [2, 20],
      [2, 0],
      [2, 8],
      [4, 0],
      [4, crc32(data)],
      [4, packed.length],
      [4, statedSize ?? data.length],
      [2, name.length],
      [2, 0],
    );
    const entry = Buffer.concat([Buffer.from('PK\x03\x04'), common, name, packed]);
    directory.push(
      Buffer.from('PK\x01\x02\x14\0'),
      common,
      Buffer.alloc(10),
      littleEndian([4, offset]),
      name,
    );
    entries.push(entry);
    offset += entry.length;
  }
  const listing = Buffer.concat(directory);
  const end = littleEndian(
    [4, 0],
    [2, entries.length],
    [2, entries.length],
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...entries, listing, Buffer.from('PK\x05\x06'), end]);
}

export const discordMessage = (id, content, extra = {}) => ({
  id: String(id),
  type: 'Default',
  timestamp: '2024-01-31T18:00:00.000+09:00',
  timestampEdited: null,
  content,
  author: { id: 'tanuki', name: 'tanuki', isBot: false },
  mentions: [],
  ...extra,
});

export const discordExport = (messages, channel = {}) =>
  JSON.stringify(
    {
      guild: { id: 'guild', name: '"messages": [' },
      channel: {
        id: 'general',
        type: 'GuildTextChat',
        categoryId: 'category',
        name: '雑談',
        ...channel,
      },
      messages,
      messageCount: messages.length,
    },
    null,
    2,
  );

export const slackExport = {
  'channels.json': [
    { id: 'C1', name: 'ざつだん' },
    { id: 'C2', name: 'random' },
    { id: 'C3', name: 'partners', is_ext_shared: true },
  ],
  'dms.json': [{ id: 'D1' }],
  [`${'ざつだん'.normalize('NFD')}/2024-01-02.json`]: [
    { user: 'U2', ts: '1704153600.000100', thread_ts: '1704067200.000100', text: '返信' },
    {
      subtype: 'message_changed',
      ts: '1704153601.000000',
      message: { user: 'U1', ts: '1704067201.000100', text: '直した' },
    },
    { subtype: 'message_deleted', ts: '1704153602.000000', deleted_ts: '1704067202.000100' },
  ],
  'ざつだん/2024-01-01.json': [
    {
      user: 'U1',
      ts: '1704067200.000100',
      thread_ts: '1704067200.000100',
      text: '<@U2> 猫&amp;犬',
    },
    { user: 'U1', ts: '1704067201.000100', text: '間違い' },
    { user: 'U1', ts: '1704067202.000100', text: '消した' },
    { user: 'U1', ts: '1704067203.000100', subtype: 'channel_join', text: '参加しました' },
    { user: 'U9', ts: '1704067204.000100', bot_id: 'B1', text: 'ボット' },
  ],
  'random/2024-01-01.json': [{ user: 'U1', ts: '1704067200.000100', text: '別' }],
  'partners/2024-01-01.json': [{ user: 'U1', ts: '1704067200.000100', text: '社外' }],
  'FC:F1:議事録/2024-01-01.json': [{ user: 'U1', ts: '1704067200.000100', text: '注釈' }],
  'D1/2024-01-01.json': [{ user: 'U1', ts: '1704067200.000100', text: '内緒' }],
};
