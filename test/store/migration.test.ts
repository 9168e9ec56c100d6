import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { migrations } from '../../src/store/migrations.js';
import { Source, said, scene, textsIn } from '../history/scene.js';
import { onEachEngine, sqlite, storeAt, textsOf } from './engines.js';

const TYPES = {
  sqlite: { serialKey: 'integer primary key autoincrement', bytes: 'blob', sortedText: 'text' },
  postgres: { serialKey: 'serial primary key', bytes: 'bytea', sortedText: 'text collate "C"' },
};
const rows = readFileSync(new URL('format-1-in-use.sql', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('INSERT'));
const idOf = (number) => `10000000000000000${number}`;

async function formatOne(engine, statements) {
  const database = await engine.create();
  const isSqlite = engine === sqlite;
  for (const statement of [
    ...migrations[0](TYPES[isSqlite ? 'sqlite' : 'postgres']),
    ...statements,
  ]) {
    await engine.query(database, isSqlite ? statement : statement.replace("x'", "'\\x"));
  }
  return database;
}

onEachEngine('a store of format 1 that was in use', (engine) => {
  test("does not take another channel's archive for messages that were deleted", async () => {
    // The channel's own ids end in 11 and 14, and these were imported one after the other.
    const archive = [10, 13, 16].map(
      (number, n) =>
        `INSERT INTO messages VALUES (1, 'j${idOf(number)}', ${n + 100}, ${n + 100}, 0, 0, 0, null, null, null, null)`,
    );
    const others = rows.filter((row) => !row.includes(`'j${idOf(13)}'`));
    const database = await formatOne(engine, [...others, ...archive]);
    await storeAt(database);
    expect(await engine.query(database, 'select ids from imports where channel = 1')).toEqual([
      { ids: 'unknown' },
    ]);
  });

  test('opens whole, and its readings go on', async () => {
    const database = await formatOne(engine, rows);
    const store = await storeAt(database);
    const channels = ['general', 'archive', 'closed', 'halfway'];
    expect(await Promise.all(channels.map((id) => textsOf(store, id)))).toEqual([
      ['昔', '一', '一', '三', '四', '五', '返信'],
      ['昔', '一'],
      ['見えない'],
      ['途中'],
    ]);
    expect(await store.findMember('guild', 'leaver')).toMatchObject({ optedOut: true });

    const source = new Source();
    const post = (number, text, extra = {}) => said(idOf(number), text, { time: 1, ...extra });
    source.messages = [
      ...[post(15, '五', { editedAt: 1700000001000 }), post(14, '四'), post(11, '一')],
      post(12, '二', { author: 'leaver' }),
      post(21, '返信', { thread: idOf(11) }),
      ...[post(31, '途中', { channel: 'halfway' }), post(30, '続き', { channel: 'halfway' })],
    ];
    source.page = async ({ channel, thread }) => ({
      messages: source.messages.filter((it) => it.channel === channel && it.thread === thread),
      threads: [],
    });
    source.obstacles.set('closed', { kind: 'not-invited' });
    const { reconnect, view, texts, controls } = await scene({ database, source });
    await reconnect();
    const general = await view();
    // 三 was imported with its id and has been deleted, and 一 was also imported without one.
    expect(textsIn(general.corpus)).toEqual(['一', '五', '四', '昔', '返信']);
    expect(general.backfill).toBe('complete');
    expect(general.barredWords).toContain('禁句');
    expect(await controls().settings.read()).toMatchObject({ chatter: 0.05, isSharing: false });
    expect(await general.allowsImitation('tanuki')).toBe(true);
    expect(await texts({ server: 'guild', channel: 'halfway' })).toEqual(['続き', '途中']);
    expect(await textsOf(store, 'closed')).toEqual(['見えない']);
  });
});
