import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Analyser } from '../../src/analyser/analyser.js';
import { parseUserWord } from '../../src/analyser/dictionary/user-word.js';
import { withCache } from '../../src/app/cached-model.js';
import { Corpus } from '../../src/corpus/corpus.js';
import { below, seededRandom } from '../../src/corpus/markov/random.js';
import { BLOCK_SIZES } from '../../src/history/cache/block-maker.js';
import { fillCache } from '../../src/history/cache/fill.js';
import { ImportCache } from '../../src/history/cache/imported.js';
import { addingNamedWords, modelName } from '../../src/history/cache/model-name.js';
import { ChannelCorpus } from '../../src/history/channel-corpus.js';
import { checkFile, importFile } from '../../src/history/import/import-file.js';
import { generate } from '../../src/library/corpus.js';
import { restore } from '../../src/store/restore/restore.js';
import { packageFile } from '../../src/support/files/package.js';
import { atOnce } from '../../src/support/work.js';
import { fileOf } from '../import/files.js';
import { fromFile, onEachEngine, secret, sqlite, storeAt } from '../store/engines.js';
import { Source, said, scene } from './scene.js';

const chat = withCache();
/** The same model with no name, so nothing is read from the cache for it. */
const uncached = new Analyser(chat.model, chat.reader);
const withWord = (word) => atOnce(addingNamedWords(chat, [{ word }]));
const small = { sizes: { full: 1, least: 1 } };
const PIECES = '猫|犬|が|は|を|見た|好き|です|。| |\n|𠮷野家|😀|ｶﾞ|か\u3099|ねこ吸い|ww'.split('|');

const idOf = (number) => `h${String(number).padStart(17, '0')}`;
const textOf = (random) =>
  Array.from({ length: 1 + below(8, random) }, () => PIECES[below(PIECES.length, random)]).join('');
const numbered = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => ({
    id: idOf(from + at),
    text: `猫が${from + at}匹います`,
    author: `member${at % 3}`,
  }));

const spellingsOf = ({ spellings }) =>
  Array.from({ length: spellings.size }, (_, form) => spellings.get(form));

/** All that any answer is made from, numbers included, since a seed depends on them. */
function contentsOf({ stream }) {
  const { vocabulary } = stream;
  return JSON.stringify({
    spellings: spellingsOf(vocabulary).map((spelling, form) => [
      spelling,
      vocabulary.entryOf(form),
      vocabulary.isSpaced(form),
      vocabulary.formCount(form),
    ]),
    forms: Array.from({ length: stream.length }, (_, at) => stream.formAt(at)),
    messages: Array.from({ length: stream.now().messages }, (_, at) => [
      stream.originOf(at),
      stream.sizeOf(at),
      stream.isRemoved(at),
    ]),
  });
}

async function load(store, analyser, change = {}, firstKey = 0) {
  const channel = { ...(await store.findChannel('a')), ...change };
  const corpus = new Corpus(analyser);
  await new ChannelCorpus(store, channel, analyser, { corpus, firstKey }).load();
  return corpus;
}

/** What a load must equal, made with no block at all. */
async function addOneByOne(store, key, firstKey) {
  const corpus = new Corpus(uncached);
  for (let page = { cursor: '' }; !page.isLast; ) {
    page = await store.loadMessages(key, page.cursor);
    for (const [row, slot] of page.slots.entries())
      corpus.add(firstKey + slot, page.texts[row], page.authors[row] || undefined, page.times[row]);
  }
  return corpus;
}

/** A store whose channel `a` has this many blocks of 500 messages. */
async function cachedStore(engine, blocks) {
  const database = await engine.create();
  const store = await storeAt(database);
  const { key } = await store.prepareChannel({ id: 'a', platform: 'test', server: 'guild' });
  const fill = async (analyser = chat) =>
    fillCache(store, await store.findChannel('a'), analyser, small);
  await store.saveMessages(key, numbered(500 * blocks), fromFile);
  await fill();
  const bodies = async () =>
    (await engine.query(database, 'select body from blocks order by last_id')).map((it) => it.body);
  return { database, store, key, fill, bodies };
}

async function countScans(work) {
  const scan = vi.spyOn(Analyser.prototype, 'scan');
  await work();
  const { length } = scan.mock.calls;
  scan.mockRestore();
  return length;
}

onEachEngine('the cache of analysed messages', (engine) => {
  test.each([1, 2])('changes no corpus, whatever happens to a channel (seed %i)', async (seed) => {
    const random = seededRandom(seed);
    const { store, key, fill, bodies } = await cachedStore(engine, 0);
    let newest = 100;
    const newId = () => {
      newest += 2;
      return idOf(newest);
    };
    const someId = () => idOf(below(newest, random));
    const message = (id) => ({
      id,
      text: random() < 0.05 ? ' ' : textOf(random),
      author: random() < 0.1 ? undefined : `member${below(12, random)}`,
      time: random() < 0.2 ? undefined : 1.7e12 + below(1e9, random),
      thread: random() < 0.1 ? `thread${below(3, random)}` : undefined,
    });
    const several = (make) => Array.from({ length: 1 + below(30, random) }, make);
    const append = () =>
      store.saveMessages(
        key,
        several(() => message(newId())),
        fromFile,
      );
    const check = async () => {
      const { reader } = (await store.claimReading(await store.findChannel('a'))) ?? {};
      const [from, below] = [someId(), someId()].sort();
      const stretches = [
        { kind: 'pages', from, below },
        { kind: 'pages', from },
        { kind: 'pages', below },
        { kind: 'hidden', below },
        { kind: 'thread', thread: 'thread0' },
      ];
      const checked = stretches[Math.floor(random() * stretches.length)];
      if (reader) await store.noteProgress({ key, reader }, { checked });
    };
    const changes = [
      ...[append, append, append, check, check],
      () => store.saveMessages(key, [message(someId())], fromFile),
      () => store.saveMessages(key, [{ ...message(someId()), editedAt: Date.now() }], fromFile),
      () => store.deleteMessages('a', [someId()]),
      () =>
        store.saveMessages(
          key,
          several(() => ({ ...message(`-${below(1e6, random)}😀`), thread: undefined })),
          { from: 'file', listed: false },
        ),
      () => store.startLearning(key).then(() => store.matchImports(key)),
      () => store.optOut(`member${below(24, random)}`, 'guild'),
      () => random() < 0.3 && store.orderThreadErased(key, `thread${below(3, random)}`),
      () => random() < 0.2 && store.orderChannelErased(key, 'text'),
    ];
    let mostBlocks = 0;
    for (let step = 0; step < 50; step++) {
      await changes[below(changes.length, random)]();
      await store.finishErasures({});
      const firstKey = (step % 2) * 2 ** 32;
      const loaded = async (...args) => contentsOf(await load(store, ...args, firstKey));
      expect(await loaded(chat, {})).toBe(await loaded(uncached, {}));
      expect(await loaded(chat, { checking: 0 })).toBe(
        contentsOf(await addOneByOne(store, key, firstKey)),
      );
      const worded = withWord(['ねこ吸い', '猫が', '見たww'][step % 3]);
      expect(await loaded(worded, {})).toBe(await loaded(new Analyser(worded.model), {}));
      if (random() < 0.7) await fill(step % 4 < 2 ? chat : worded);
      mostBlocks = Math.max(mostBlocks, (await bodies()).length);
    }
    expect(mostBlocks).toBeGreaterThan(3);
  });

  test('spares the analysis, and gives the same seeded sentences once it is deleted', async () => {
    const { database, store } = await cachedStore(engine, 2);
    const sentences = (corpus) =>
      [1, 2, 3].map((seed) => contentsOf(corpus) + sentence(corpus, seed));
    expect(await countScans(() => load(store, chat))).toBe(0);
    const corpus = await load(store, chat);
    await engine.query(database, 'delete from blocks');
    expect(sentences(await load(store, chat))).toEqual(sentences(corpus));
  });

  test('serves the stretches that were checked after a gap, and only those', async () => {
    const { store, key } = await cachedStore(engine, 3);
    const { reader } = await store.claimReading(await store.startLearning(key));
    await store.noteProgress({ key, reader }, { checked: { kind: 'pages', from: idOf(400) } });
    expect(await countScans(() => load(store, chat))).toBe(0);
    const corpus = await load(store, chat);
    expect(corpus.messageCount).toBe(1100);
    expect(spellingsOf(corpus.stream.vocabulary)).toContain('400');
    expect(spellingsOf(corpus.stream.vocabulary)).not.toContain('399');
  });

  test('drops the block of a changed message and no other', async () => {
    const { store, key, bodies } = await cachedStore(engine, 3);
    const [first, , last] = await bodies();
    await store.saveMessages(key, numbered(1, 1500), fromFile);
    await store.deleteMessages('a', [idOf(999)]);
    expect(await bodies()).toEqual([first, last]);
    expect(await countScans(() => load(store, chat))).toBe(500);
  });

  test.each(['text', 'everything', 'channel'])('goes with its channel: %s', async (scope) => {
    const { store, key, fill, bodies } = await cachedStore(engine, 2);
    await store.deleteMessages(
      'a',
      numbered(500).map(({ id }) => id),
    );
    await fill();
    await store.orderChannelErased(key, scope);
    await store.finishErasures({});
    expect(await bodies()).toEqual([]);
  });

  test.each(
    [
      ['deletes', (other) => other.deleteMessages('a', [idOf(7)])],
      [
        'adds',
        (other, key) => other.saveMessages(key, [{ id: `${idOf(7)}5`, text: '犬' }], fromFile),
      ],
      ['opts out', (other) => other.optOut('member1', 'guild')],
      ['forgets', (other, key) => other.orderChannelErased(key, 'text')],
    ].flatMap((event) => [
      ['made', ...event],
      ['revised', ...event],
    ]),
  )('refuses a block %s before another process %s', async (how, _, change) => {
    const { database, store, key, bodies } = await cachedStore(engine, 1);
    if (how === 'made') await engine.query(database, 'delete from blocks');
    const other = await storeAt(database);
    const saved = [];
    const saveBlock = async (block) => {
      await change(other, key);
      await other.finishErasures({});
      saved.push(await store.saveBlock(block));
    };
    const slow = { loadPiece: store.loadPiece, findUncached: store.findUncached, saveBlock };
    await fillCache(slow, await store.findChannel('a'), withWord('猫が'), small);
    expect(saved).toEqual([false]);
    expect(await bodies()).toEqual([]);
  });

  test("is made again for a server's new words", async () => {
    const { store, fill, bodies } = await cachedStore(engine, 2);
    expect(modelName(withWord('匹い'))).not.toEqual(modelName(withWord('猫が')));
    expect(modelName(chat.withWords([{ word: '猫が' }]))).toBeUndefined();
    expect((await load(store, withWord('猫が'))).countOf('猫が')).toBe(1000);
    await fill(withWord('猫が'));
    expect(await bodies()).toHaveLength(2);
    const again = withWord('猫が');
    expect(await countScans(() => load(store, again))).toBe(0);
    expect((await load(store, chat)).countOf('猫が')).toBe(0);
  });

  test('analyses again only the messages that hold a word that has come or gone', async () => {
    const { store, fill } = await cachedStore(engine, 2);
    const [first, second] = [withWord('777匹'), withWord('888匹')];
    expect(await countScans(() => fill(first))).toBe(1);
    expect(await countScans(() => fill(second))).toBe(2);
    expect(await countScans(() => load(store, second))).toBe(0);
  });

  test('passes over a block that is damaged or was moved', async () => {
    const { database, store } = await cachedStore(engine, 2);
    await engine.query(
      database,
      `update blocks set body = (select body from blocks where after_id = '') where after_id <> ''`,
    );
    expect(contentsOf(await load(store, chat))).toBe(contentsOf(await load(store, uncached)));
  });
});

function sentence(corpus, seed) {
  try {
    return generate(corpus, { seed });
  } catch (error) {
    return error.message;
  }
}

test('no piece of a dropped block lingers in a large SQLite file or its log', async () => {
  const { database, store, key, fill, bodies } = await cachedStore(sqlite, 0);
  // A small file is rewritten after an erasure, which would hide what deleting leaves behind.
  await sqlite.query(database, 'create table ballast as select zeroblob(9000000)');
  const random = seededRandom(1);
  const ever = new Set();
  const note = async () => {
    await fill();
    for (const body of await bodies()) ever.add(body.toString('latin1'));
  };
  for (let block = 0; block < 60; block++) {
    await store.saveMessages(key, numbered(1 + below(100, random), 100 * block), fromFile);
    await note();
  }
  for (let round = 0; round < 60; round++) {
    await store.deleteMessages('a', [idOf(below(6000, random))]);
    if (round % 10 === 4) await note();
  }
  const kept = new Set((await bodies()).map((body) => body.toString('latin1')));
  const dropped = [...ever].filter((body) => !kept.has(body));
  expect(dropped.length).toBeGreaterThan(30);
  const isOnDisk = (disk, body) =>
    body
      .match(/[\s\S]{256}|[\s\S]+/g)
      .some((piece) => piece.length >= 12 && disk.includes(piece.slice(0, 12), 0, 'latin1'));
  // Closing a file that this process has locked would release the store's locks too.
  const readDisk = () =>
    execFileSync('cat', [database, `${database}-wal`].filter(existsSync), { maxBuffer: 1e8 });
  await vi.waitUntil(() => readFileSync(`${database}-wal`).length === 0, { timeout: 20_000 });
  const disk = readDisk();
  expect([...kept].every((body) => isOnDisk(disk, body))).toBe(true);
  expect(dropped.filter((body) => isOnDisk(disk, body))).toHaveLength(0);
});

test('a restored backup loses the blocks of messages erased since', async () => {
  const { database, store, bodies } = await cachedStore(sqlite, 2);
  const [, second] = await bodies();
  await sqlite.query(database, `vacuum into '${database}.backup'`);
  await store.deleteMessages('a', [idOf(7)]);
  await store.close();
  await restore(`${database}.backup`, database, secret);
  expect(await bodies()).toEqual([second]);
});

test('an import fills the cache', async () => {
  const database = await sqlite.create();
  const lines = numbered(BLOCK_SIZES.full + 10).map(({ text }) => text);
  const file = fileOf('a.txt', lines.join('\n'));
  const cli = [packageFile('dist/src/cli/main.js'), 'import', file, '--channel', 'a'];
  const env = { WAKACHI_DATABASE: database, WAKACHI_SECRET: secret };
  execFileSync(process.execPath, cli, { env, stdio: 'ignore' });
  const store = await storeAt(database);
  expect(await countScans(() => load(store, chat))).toBe(10);
});

test.each([
  ['nothing', 1],
  ['a deletion by another process', 0],
  ['an id out of order', 0],
])('blocks made during an import hold what the store does, after %s', async (event, blocks) => {
  const random = seededRandom(1);
  const records = Array.from({ length: BLOCK_SIZES.full + 3000 }, (_, at) => ({
    id: at === 3000 && event.includes('order') ? '5' : String(100_000 + at),
    text: at % 50 === 0 ? '' : `${textOf(random)}\ud800`,
    ...(at % 3 > 0 && { author: `member${at % 7}`, time: 1.7e12 + at }),
  }));
  const file = fileOf('a.jsonl', records.map((record) => JSON.stringify(record)).join('\n'));
  const database = await sqlite.create();
  const store = await storeAt(database);
  const cache = new ImportCache(store, () => chat);
  let batches = 0;
  await importFile(store, await checkFile(file, 'a'), undefined, async (batch) => {
    if (++batches === 2 && event.includes('deletion'))
      await store.deleteMessages('a', [batch.rows[1].id]);
    await cache.add(batch);
  });
  await cache.finish([]);
  expect(await sqlite.query(database, 'select 1 from blocks')).toHaveLength(blocks);
  const expected = await addOneByOne(store, (await store.findChannel('a')).key, 0);
  expect(contentsOf(await load(store, chat)) === contentsOf(expected)).toBe(true);
});

test('the bot fills the cache after a backfill, and mends it at upkeep', async () => {
  const source = new Source();
  const messages = numbered(BLOCK_SIZES.full).map(({ text }, at) => said(at + 1, text));
  source.page = async () => ({ messages, threads: [] });
  const database = await sqlite.create();
  const { history, learn, observe } = await scene({ source, database });
  const blocks = async () => (await sqlite.query(database, 'select 1 from blocks')).length;
  await learn();
  expect(await blocks()).toBe(1);
  await observe({ kind: 'message', message: { ...messages[0], text: '犬', editedAt: 5000 } });
  await history.idle();
  expect(await blocks()).toBe(0);
  await history.upkeep();
  await history.idle();
  expect(await blocks()).toBe(1);

  // The history of a workspace that has revoked the bot is not read, even for this.
  await observe({ kind: 'message', message: { ...messages[0], text: '鳥', editedAt: 6000 } });
  await observe({ kind: 'server-revoked', server: 'guild' });
  await history.upkeep();
  await history.idle();
  expect(await blocks()).toBe(0);
});

test('a large channel takes a new word by way of the cache, and answers meanwhile', async () => {
  const source = new Source();
  const rareWords = (at) => [...'abcdefqrstuv'].map((letter) => `${letter}${at}x`).join(' ');
  const letters = (text) => text.replace(/\d/g, (digit) => 'ghijklmnop'[digit]);
  const messages = numbered(BLOCK_SIZES.full).map((_, at) =>
    said(at + 1, `猫の森 ${letters(rareWords(at))}`),
  );
  source.page = async () => ({ messages, threads: [] });
  const { learn, view, controls } = await scene({ source });
  await learn();
  const { corpus: before } = await view();
  const fresh = vi.spyOn(ChannelCorpus.prototype, 'load');
  onTestFinished(() => fresh.mockRestore());
  await controls().addWords([parseUserWord('猫の森')]);
  expect((await view()).corpus === before).toBe(true);
  expect(fresh).not.toHaveBeenCalled();
  const scans = await countScans(() =>
    vi.waitUntil(async () => (await view()).corpus !== before, { timeout: 60_000 }),
  );
  expect((await view()).corpus.countOf('猫の森')).toBe(BLOCK_SIZES.full);
  expect(scans).toBeLessThanOrEqual(BLOCK_SIZES.full);
});
