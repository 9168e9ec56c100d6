import { describe, expect, test } from 'vitest';
import { platforms, useCommunity } from '../support/community.js';

describe.for(platforms)('on %s', (platform) => {
  const community = useCommunity(platform);

  test('a server manager bars a word everywhere, in part or as a whole word', async () => {
    const { chat, admin, manager, following } = community;
    const room = await community.learnedChannel(['それはカスです', 'それはカステラです']);
    const elsewhere = chat.addChannel();
    const block = (by, match) =>
      chat.command(elsewhere, by, 'markov block', { word: 'かす', scope: 'server', match });
    expect((await block(manager, 'part')).text).toContain('Only a manager of this server');
    await block(admin, 'part');
    expect(await following(room, 'それは')).toEqual([]);
    await block(admin, 'word');
    expect(await following(room, 'それは')).toEqual(['カステラ']);

    const unblock = (scope) => chat.command(room, admin, 'markov unblock', { word: 'カス', scope });
    expect((await unblock('channel')).text).toContain('still barred in the whole server');
    await unblock('server');
    expect(await following(room, 'それは')).toEqual(['カス', 'カステラ']);
  });

  test('the built-in list spares innocent words, and holds until every source has it off', async () => {
    const { chat, manager, following } = community;
    const [innocent, offensive] = [
      ['パチンコ', 'ピエロ', 'フェラーリ'],
      ['セックス', 'ガイジ', 'ヌポガイジ'],
    ];
    const source = await community.learnedChannel(
      [...innocent, ...offensive].map((word) => `それは${word}です`),
    );
    const room = chat.addChannel();
    const turnOff = (where) => chat.command(where, manager, 'markov settings', { filter: 'off' });
    await chat.command(source, manager, 'markov share', { state: 'on' });
    expect(await following(source, 'それは')).toEqual(innocent);
    await turnOff(room);
    expect(await following(room, 'それは')).toEqual(innocent);
    await turnOff(source);
    expect(await following(room, 'それは')).toHaveLength(6);
    expect(await following(chat.addChannel(), 'それは')).toEqual(innocent);
  });
});

describe.for(platforms)('a barred verb on %s', (platform) => {
  const community = useCommunity(platform);

  test('is barred in its other conjugations, in a ranking and a search too', async () => {
    const { chat, manager } = community;
    const room = await community.learnedChannel(['目覚ましを止めた記憶がまるでない']);
    const run = async (name, values = {}) => (await chat.command(room, manager, name, values)).text;
    expect(await run('senryu rank')).toContain('alice');
    await run('markov block', { word: '止める' });
    expect(await run('senryu rank')).toContain('No message is 5-7-5');
    expect(await run('ngram', { word: '止めた' })).toContain('barred in this channel');
  });
});
