import { expect, test } from 'vitest';
import { sqlite } from '../store/engines.js';
import { general, said, scene } from './scene.js';

const random = { ...general, channel: 'random' };

test('nothing is stored or used until a manager says so', async () => {
  const database = await sqlite.create();
  const { hear, observe, view, history } = await scene({ database });
  await hear(said(1, '内緒'));
  await observe({ kind: 'messages-deleted', within: 'general', ids: ['2'] });
  await expect(view()).rejects.toThrow('/markov learn');
  expect(await history.speaksUnprompted(general)).toBe(false);
  for (const table of ['channels', 'messages', 'threads']) {
    expect(await sqlite.query(database, `select * from ${table}`)).toEqual([]);
  }
});

test("a channel's text serves that channel and its public threads alone", async () => {
  const { learn, hear, texts, view } = await scene();
  await learn();
  await learn(random);
  await hear(said(1, '猫'));
  await hear(said(2, '犬', { thread: '1' }));
  await hear(said(3, '鳥', random));
  expect(await texts({ ...general, thread: '1' })).toEqual(['犬', '猫']);
  expect(await texts(random)).toEqual(['鳥']);
  await expect(view({ ...general, server: 'another' })).rejects.toThrow('not being learned');
});

test.each([
  [{ kind: 'missing-permission', permission: 'Read Message History' }, 'Read Message History'],
  [{ kind: 'not-invited' }, '/invite'],
  [{ kind: 'content-withheld' }, 'Developer Portal'],
  [{ kind: 'shared' }, 'another organisation'],
  [{ kind: 'direct' }, 'Direct messages'],
])('learning is refused for %j, and the cause is named', async (obstacle, named) => {
  const { source, learn, history } = await scene();
  source.obstacles.set('general', obstacle);
  await expect(learn()).rejects.toThrow(named);
  expect(await history.speaksUnprompted(general)).toBe(false);
});

test('learning stops when a channel becomes shared, and deletions are still followed', async () => {
  const { learn, hear, observe, view, history } = await scene();
  await learn();
  for (const id of [1, 2]) await hear(said(id, '猫'));
  await observe({ kind: 'channel-shared', channel: 'general' });
  await hear(said(3, '外'));
  await observe({ kind: 'messages-deleted', within: 'general', ids: ['1'] });
  await expect(view()).rejects.toThrow('another organisation');
  expect((await history.operatorView('general')).corpus.messageCount).toBe(1);
});

test('an opt-out covers the server, and what it erased or refused stays out after an opt-in', async () => {
  const { source, learn, hear, texts, controls, reconnect, view } = await scene();
  source.messages = [said(1, '前'), said(2, '別', random), said(3, '他人', { author: 'kitsune' })];
  await learn();
  await learn(random);
  await controls('tanuki').allowImitation(true);
  expect(await (await view()).allowsImitation('tanuki')).toBe(true);

  expect(await controls('tanuki').optOut()).toBe(2);
  await expect(controls('tanuki').allowImitation(true)).rejects.toThrow('optin');
  source.messages.push(said(4, '間'));
  await hear(said(4, '間'));
  expect(await controls('tanuki').optIn()).toBe(true);
  source.messages.push(said(5, '後', { time: Date.now() + 1 }));
  await reconnect();
  expect([await texts(), await texts(random)]).toEqual([['他人', '後'], []]);
  expect(await (await view()).allowsImitation('tanuki')).toBe(false);
});

test('forgetting stops learning and chatter, and learning again starts from the platform', async () => {
  const { source, learn, hear, texts, view, controls } = await scene();
  source.messages = [said(1, '猫'), said(2, '犬')];
  await learn();
  await controls().settings.setChatter(0.5);
  await controls().block(['鳥']);
  expect(await texts()).toHaveLength(2);
  expect(await controls().forget()).toBe(2);
  await hear(said(3, '後'));
  await expect(view()).rejects.toThrow('not being learned');
  source.remove(1);
  await learn();
  expect(await texts()).toEqual(['犬']);
  expect((await view()).barredWords).toContain('鳥');
  expect((await controls().settings.read()).chatter).toBe(0);
});

test.each([
  { kind: 'channel-deleted', channel: 'general' },
  { kind: 'server-removed', server: 'guild' },
])('%j erases every row', async (event) => {
  const database = await sqlite.create();
  const { source, learn, observe, hear, history } = await scene({ database });
  source.messages = [said(1, '猫'), said(2, '犬', { thread: '1' })];
  await learn();
  await observe(event);
  await hear(said(3, '遅い'));
  await history.idle();
  expect(
    await sqlite.query(database, 'select id from messages union select id from threads'),
  ).toEqual([]);
});

test('deleting a channel erases its private threads, learned or not itself', async () => {
  const { learn, hear, observe, history } = await scene();
  const thread = { server: 'guild', channel: 'secret', parent: 'general' };
  await learn(thread);
  await hear(said(1, '内緒', thread));
  await observe({ kind: 'channel-deleted', channel: 'general' });
  expect((await history.operatorView('secret')).corpus.messageCount).toBe(0);
});

test('a channel keeps its history and its settings under a new id', async () => {
  const { learn, hear, observe, view, texts, controls } = await scene();
  await learn();
  await hear(said(1, '猫'));
  await controls().block(['犬']);
  await observe({ kind: 'channel-moved', from: 'general', to: 'random' });
  expect(await texts(random)).toEqual(['猫']);
  expect((await view(random)).barredWords).toContain('犬');
  await expect(view()).rejects.toThrow('not being learned');
});
