import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../../src/store/operations.js';
import { bindStore } from '../../src/store/store.js';
import { fromFile, scratchFolder, secret, storeAt, textsOf } from './engines.js';

vi.mock('node:fs', { spy: true });

/** A folder on a file system of some megabytes, which the tests fill: a tmpfs, for one. */
const smallDisk = process.env.TEST_SMALL_DISK;
const MB = 2 ** 20;

/** Saves messages in two channels until the store refuses, and gives the keys and the count. */
async function fill(store) {
  const keys = [];
  for (const id of ['big', 'small']) keys.push((await store.prepareChannel({ id })).key);
  let count = 0;
  const saveMore = async () => {
    for (;;) {
      const messages = Array.from({ length: 100 }, (_, at) => ({
        id: String(1e15 + count + at),
        author: at % 10 === 0 ? 'rare' : at % 10 < 6 ? 'loud' : 'other',
        text: '今日はいい天気ですね'.repeat(1 + (at % 4)),
      }));
      await store.saveMessages(keys[count === 0 ? 1 : 0], messages, fromFile);
      count += 100;
    }
  };
  await expect(saveMore()).rejects.toThrow('disk is full');
  await expect(store.checkWritable()).rejects.toThrow('disk is full');
  return { keys, count };
}

async function expectErasuresToWork(store, { keys, count }, authors) {
  for (const [author, share] of authors) {
    await store.optOut(author);
    expect(await store.finishErasures({})).toBe(count * share);
  }
  await store.orderChannelErased(keys[0], 'text');
  await store.finishErasures({});
  expect(await textsOf(store, 'big')).toEqual([]);
  expect(await textsOf(store, 'small')).not.toEqual([]);
}

const everyone = [
  ['rare', 0.1],
  ['loud', 0.5],
];

test('a store stops short of filling its disk, and erases within what is left', async () => {
  const folder = scratchFolder();
  const sizeOf = (name) => fs.statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  const used = () => fs.readdirSync(folder).reduce((sum, name) => sum + sizeOf(name), 0);
  const capacity = 6 * MB;
  let mostUsed = 0;
  vi.mocked(fs.statfsSync).mockImplementation(() => {
    // An erasure may have the reserve's space.
    mostUsed = Math.max(mostUsed, used() - sizeOf('store.db-reserve'));
    return { bsize: 1, blocks: capacity, bavail: capacity - used() };
  });
  onTestFinished(() => vi.mocked(fs.statfsSync).mockRestore());
  const store = bindStore(serve(join(folder, 'store.db'), secret));
  onTestFinished(() => store.close());

  const filled = await fill(store);
  expect(sizeOf('store.db')).toBeGreaterThan(capacity * 0.45);
  expect(sizeOf('store.db-wal')).toBeLessThan(capacity * 0.05);
  await expectErasuresToWork(store, filled, everyone);
  expect(mostUsed).toBeLessThan(capacity);
  await store.checkWritable();
});

test.skipIf(!smallDisk).for([false, true])(
  'erasing works on a real full disk (needs TEST_SMALL_DISK); another program took the rest: %s',
  async (isCrowded) => {
    const folder = fs.mkdtempSync(join(smallDisk, 'wakachi-'));
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    let store = await storeAt(join(folder, 'store.db'));
    const filled = await fill(store);
    if (isCrowded) {
      await store.close();
      expect(() => {
        for (;;) fs.appendFileSync(join(folder, 'other'), Buffer.alloc(4096));
      }).toThrow('ENOSPC');
      store = await storeAt(join(folder, 'store.db'));
    }
    await expectErasuresToWork(store, filled, everyone);
    await store.checkWritable();
  },
);

/** Saves 2,000 messages, and gives what caches them in blocks of this size. */
async function prepareBlocks(store, bytes) {
  const { key } = await store.prepareChannel({ id: 'big' });
  const messages = Array.from({ length: 2000 }, (_, at) => ({
    id: String(2e15 + at),
    author: at % 100 === 0 ? 'rare' : 'other',
    text: '猫',
  }));
  await store.saveMessages(key, messages, fromFile);
  return async () => {
    for (let at = 0; at < 2000; at += 100) {
      const range = { afterId: String(2e15 + at - 1), lastId: String(2e15 + at + 99) };
      const block = {
        channel: key,
        model: { base: 'm' },
        asOf: 2000,
        size: { rows: 100 },
        bytes: Buffer.alloc(bytes),
      };
      expect(await store.saveBlock({ ...block, ...range })).toBe(true);
    }
  };
}

test('the cache leaves the last of a disk to new messages', async () => {
  const store = bindStore(serve(join(scratchFolder(), 'store.db'), secret));
  onTestFinished(() => store.close());
  const saveBlocks = await prepareBlocks(store, 1000);
  vi.mocked(fs.statfsSync).mockReturnValue({ bsize: 1, blocks: 1e9, bavail: 30 * MB });
  onTestFinished(() => vi.mocked(fs.statfsSync).mockRestore());
  await expect(saveBlocks()).rejects.toThrow('disk is full');
  await store.checkWritable();
});

test.skipIf(!smallDisk)(
  'an erasure may drop more of the cache than a full disk can log (needs TEST_SMALL_DISK)',
  async () => {
    const folder = fs.mkdtempSync(join(smallDisk, 'wakachi-'));
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    const store = bindStore(serve(join(folder, 'store.db'), secret));
    onTestFinished(() => store.close());
    const saveBlocks = await prepareBlocks(store, MB / 4);
    vi.mocked(fs.statfsSync).mockReturnValue({ bsize: 1, blocks: 1e9, bavail: 1e9 });
    await saveBlocks();
    vi.mocked(fs.statfsSync).mockRestore();
    await store.checkWritable();
    expect(() => {
      for (;;) fs.appendFileSync(join(folder, 'other'), Buffer.alloc(4096));
    }).toThrow('ENOSPC');
    await store.optOut('rare');
    expect(await store.finishErasures({})).toBe(20);
  },
);
