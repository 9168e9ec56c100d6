import { expect, test } from 'vitest';
import { openStore } from '../../src/store/store.js';
import { fromFile, onEachEngine, secret, storeAt, textsOf } from './engines.js';

const live = { from: 'platform' } as const;
const numbered = (count, extra = (_index) => ({})) =>
  Array.from({ length: count }, (_, index) => ({
    id: String(10_000 + index),
    text: `第${index}話`,
    ...extra(index),
  }));

onEachEngine('the store', (engine) => {
  async function learning(id = 'general', server = 'guild') {
    const database = await engine.create();
    const store = await storeAt(database);
    const { key } = await store.prepareChannel({ id, platform: 'test', server });
    await store.updateChannel({ key }, { state: 'learning' });
    return { database, store, key };
  }

  test('gives back any text in the order of ids, over many pages and after reopening', async () => {
    const { database, store, key } = await learning();
    const messages = [
      ...numbered(2500),
      { id: 'B', text: 'a\0b\n𠮷🙂' },
      { id: 'a', text: "'); --" },
    ];
    await store.saveMessages(key, messages.toReversed(), live);
    await store.close();
    expect(await textsOf(await storeAt(database), 'general')).toEqual(
      messages.map(({ text }) => text),
    );
  });

  test('holds no text, author or word in the clear, and seals equal texts differently', async () => {
    const { database, store, key } = await learning();
    await store.saveMessages(
      key,
      numbered(2, () => ({ text: 'password', author: 'tanuki' })),
      live,
    );
    await store.setImitable('tanuki', 'guild', true);
    await store.writeList({ name: 'list', server: 'guild' }, { version: '', items: ['password'] });
    const [messages, ...others] = await Promise.all(
      ['messages', 'members', 'lists'].map((table) =>
        engine.query(database, `select * from ${table}`),
      ),
    );
    expect([messages, ...others].flat().flatMap(Object.values).join()).not.toMatch(
      /password|tanuki/,
    );
    expect(messages).toHaveLength(2);
    expect(messages[0].body).not.toEqual(messages[1].body);
  });

  test('will not read a message that was moved to another channel', async () => {
    const { database, store, key } = await learning();
    const other = await store.prepareChannel({ id: 'other' });
    await store.saveMessages(key, numbered(1), live);
    await engine.query(database, `update messages set channel = ${other.key}`);
    await expect(textsOf(store, 'other')).rejects.toThrow('damaged or was altered');
  });

  test('names a wrong secret and a newer format, and changes nothing', async () => {
    const { database, store, key } = await learning();
    await store.saveMessages(key, numbered(1), live);
    await expect(openStore({ database, secret: `not ${secret}` })).rejects.toThrow(
      'WAKACHI_SECRET',
    );
    expect(await textsOf(await storeAt(database), 'general')).toEqual(['第0話']);

    await engine.query(database, "update meta set value = '999' where name = 'format'");
    await expect(openStore({ database, secret })).rejects.toThrow('newer wakachi');
    expect(await engine.query(database, "select value from meta where name = 'format'")).toEqual([
      { value: '999' },
    ]);
  });

  test('is created once when several open it at the same moment', async () => {
    const database = await engine.create();
    const stores = await Promise.all([1, 2, 3].map(() => storeAt(database)));
    expect(new Set(await Promise.all(stores.map((store) => store.fingerprint('x')))).size).toBe(1);
  });

  test('keeps the latest version, and a deletion over any', async () => {
    const { store, key } = await learning();
    const save = (...messages) => store.saveMessages(key, messages, live);
    expect(await save({ id: 'a', text: '二', editedAt: 2 }, { id: 'a', text: '零' })).toEqual([
      'added',
      'known',
    ]);
    expect(
      await save({ id: 'a', text: '三', editedAt: 3 }, { id: 'a', text: '一', editedAt: 1 }),
    ).toEqual(['edited', 'known']);
    await store.deleteMessages('general', ['b']);
    expect(await save({ id: 'b', text: '遅い', editedAt: 9 })).toEqual(['erased']);
    expect(await textsOf(store, 'general')).toEqual(['三']);
  });

  test('tells each change once, under the slot that the message has always had', async () => {
    const { store, key } = await learning();
    await store.saveMessages(key, numbered(3), live);
    const { revision } = await store.findChannel('general');
    await store.saveMessages(key, [...numbered(1), { id: '10002', text: '改', editedAt: 1 }], live);
    await store.deleteMessages('general', ['10001']);
    expect(await store.loadChanges(key, revision)).toMatchObject({
      slots: [2, 1],
      texts: ['改', ''],
    });
  });

  test('loses and doubles nothing under rival writers', async () => {
    const { database, store, key } = await learning();
    const messages = numbered(300);
    const writers = [store, await storeAt(database)].map(async (writer) => {
      const saves = Array.from({ length: 30 }, (_, at) =>
        writer.saveMessages(key, messages.slice(at * 10, at * 10 + 20), live),
      );
      return (await Promise.all(saves)).flat();
    });
    expect(
      (await Promise.all(writers)).flat().filter((outcome) => outcome === 'added'),
    ).toHaveLength(300);
    expect(new Set((await store.loadChanges(key, 0)).slots).size).toBe(300);
  });

  test('erases an author in one server, and in imports whose server is not known', async () => {
    const { store, key } = await learning();
    const elsewhere = await store.prepareChannel({ id: 'elsewhere', server: 'another' });
    const imported = await store.prepareChannel({ id: 'imported' });
    const messages = numbered(1200, (index) => ({ author: index % 2 ? 'leaver' : 'stayer' }));
    const saveAll = () =>
      Promise.all(
        [key, elsewhere.key, imported.key].map((to) => store.saveMessages(to, messages, fromFile)),
      );
    const counts = () =>
      Promise.all(
        ['general', 'elsewhere', 'imported'].map(async (id) => (await textsOf(store, id)).length),
      );
    await saveAll();
    await store.optOut('leaver', 'guild');
    expect(await store.finishErasures({ server: 'guild' })).toBe(1200);
    await saveAll();
    expect(await counts()).toEqual([600, 1200, 600]);

    await store.optOut('leaver');
    await store.finishErasures({});
    await store.optIn('leaver', 'guild');
    expect(await counts()).toEqual([600, 600, 600]);
    expect(await store.findMember('guild', 'leaver')).toMatchObject({ optedOut: false });
    expect(await store.findMember('another', 'leaver')).toMatchObject({ optedOut: true });
  });

  test('owes an erasure across a restart, and spares known deletions', async () => {
    const { database, store, key } = await learning();
    await store.saveMessages(key, numbered(1200), live);
    await store.deleteMessages('general', ['10000']);
    await store.orderChannelErased(key, 'text');
    await store.close();

    const reopened = await storeAt(database);
    expect(await reopened.findChannel('general')).toMatchObject({ state: 'off', erasing: true });
    expect(await reopened.finishErasures({})).toBe(1199);
    expect(await reopened.saveMessages(key, numbered(2), fromFile)).toEqual(['erased', 'added']);
  });

  test('keeps nothing of a server that removed the bot, but its opt-outs', async () => {
    const { database, store, key } = await learning();
    await store.saveMessages(
      key,
      numbered(5, () => ({ author: 'stayer', thread: 'thread' })),
      live,
    );
    await store.writeList({ name: 'list', server: 'guild' }, { version: '', items: [1] });
    await store.setImitable('stayer', 'guild', true);
    await store.optOut('leaver', 'guild');
    await store.orderServerErased('guild');
    await store.finishErasures({});
    for (const table of ['channels', 'threads', 'messages', 'erasures', 'lists']) {
      expect(await engine.query(database, `select * from ${table}`)).toEqual([]);
    }
    expect(await engine.query(database, 'select opted_out from members')).toEqual([
      { opted_out: 1 },
    ]);
  });

  test('refuses to write a list over a version that the writer has not seen', async () => {
    const { store } = await learning();
    const owner = { name: 'list', server: 'guild' };
    expect(await store.writeList(owner, { version: '', items: ['a'] })).toBe(true);
    expect(await store.writeList(owner, { version: '', items: ['b'] })).toBe(false);
    const list = await store.readList('list', '');
    expect(list.items).toEqual(['a']);
    expect(await store.readList('list', list.version)).toBeUndefined();
  });
});
