import { describe, expect, test } from 'vitest';
import { platforms, useCommunity } from '../support/community.js';
import { sampleTexts } from '../support/sample.js';

describe.for(platforms)('pages on %s', (platform) => {
  const community = useCommunity(platform);

  test("turning one never makes a manager's change again", async () => {
    const { chat, manager } = community;
    const room = await community.learnedChannel(['あれは猫です', 'あれは犬です']);
    const others = Array.from({ length: 400 }, (_, at) => `禁止する語その${at}`);
    const word = ['猫', ...others].join('、');
    const first = await chat.command(room, manager, 'markov block', { word });
    await chat.command(room, manager, 'markov unblock', { word: '猫' });

    const back = await chat.press(await chat.press(first, 'Next', manager), 'Previous', manager);
    expect(back.text).toContain('“猫”, “禁止する語その0”');
    expect(await community.following(room, 'あれは')).toEqual(['犬', '猫']);

    const list = await chat.command(room, manager, 'markov block');
    await community.restart();
    expect((await chat.press(back, 'Next', manager)).text).toContain('expired');
    expect((await chat.press(list, 'Next', manager)).text).toContain('Page 2');
    await community.expectFollowing(room, 'あれは', ['犬', '猫']);
  });

  test("of a member's own words need that member's consent for anyone else", async () => {
    const { chat, alice, bob } = community;
    const room = await community.learnedChannel(sampleTexts);
    const first = await chat.command(room, alice, 'ngram', { n: 2, top: 1000, user: alice });
    const refusal = await chat.press(first, 'Next', bob);
    expect(refusal).toMatchObject({ onlyFor: bob, text: expect.stringContaining('not agreed') });

    const second = await chat.press(first, 'Next', alice);
    expect(second.text).toContain('Page 2');
    await chat.command(room, alice, 'markov imitate');
    expect((await chat.press(second, 'Previous', bob)).text).toContain('Page 1');
  });
});
