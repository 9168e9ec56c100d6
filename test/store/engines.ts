import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { describe, onTestFinished } from 'vitest';
import { openStore } from '../../src/store/store.js';

export const secret = 'a secret for tests, long enough to pass';
export const postgresUrl = process.env.TEST_POSTGRES_URL;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wakachi-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Each engine makes an empty database that lasts for one test, and runs SQL behind the store's back. */
export const sqlite = {
  create: async () => join(scratchFolder(), 'store.db'),
  async query(database, text) {
    const connection = new Sqlite(database);
    try {
      const statement = connection.prepare(text);
      return statement.reader ? statement.all() : [statement.run()];
    } finally {
      connection.close();
    }
  },
};

export const postgres = {
  async create() {
    const schema = `test_${randomUUID().replaceAll('-', '')}`;
    await postgres.query(postgresUrl, `create schema ${schema}`);
    onTestFinished(() => postgres.query(postgresUrl, `drop schema ${schema} cascade`));
    const url = new URL(postgresUrl);
    url.searchParams.set('options', `-c search_path=${schema}`);
    return url.href;
  },
  async query(database, text) {
    const client = new pg.Client(database);
    await client.connect();
    try {
      return (await client.query(text)).rows;
    } finally {
      await client.end();
    }
  },
};

export function onEachEngine(name, suite) {
  describe(`${name} on SQLite`, () => suite(sqlite));
  describe.skipIf(!postgresUrl)(`${name} on PostgreSQL (needs TEST_POSTGRES_URL)`, () =>
    suite(postgres),
  );
}

export async function storeAt(database) {
  const store = await openStore({ database, secret });
  onTestFinished(() => store.close().catch(() => {}));
  return store;
}

export const fromFile = { from: 'file', listed: true } as const;

/** Every text of a channel, in the order of ids. */
export async function textsOf(store, id) {
  const channel = await store.findChannel(id);
  const texts = [];
  for (let page = { cursor: '', isLast: !channel }; !page.isLast; ) {
    page = await store.loadMessages(channel.key, page.cursor);
    texts.push(...page.texts.filter(Boolean));
  }
  return texts;
}
