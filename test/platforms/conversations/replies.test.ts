import { describe, expect, test } from 'vitest';
import { platforms, useCommunity } from '../support/community.js';
import { sampleTexts } from '../support/sample.js';
import { until } from '../support/stage.js';

describe.for(platforms)('replies on %s', (platform) => {
  const community = useCommunity(platform);
  const generate = async () => {
    const { chat, alice } = community;
    const room = await community.learnedChannel(sampleTexts);
    const inPublic = () =>
      [...chat.shown.values()].filter((it) => it.room === room && !it.onlyFor && !it.deleted);
    return { room, inPublic, first: await chat.command(room, alice, 'markov generate') };
  };

  test('are drawn again in place for the member who asked, and anew for another', async () => {
    const { chat, alice, bob } = community;
    const { first } = await generate();
    await community.restart();
    const again = await chat.press(first, 'Again', alice);
    expect((await chat.press(again, 'Again', alice)).id).toBe(first.id);

    const bobs = await chat.press(again, 'Again', bob);
    expect(bobs.id).not.toBe(first.id);
    expect(bobs.onlyFor).toBeUndefined();
    expect((await chat.press(bobs, 'Again', bob)).id).toBe(bobs.id);
  });

  test('stay as they are once kept', async () => {
    const { chat, alice } = community;
    const { first } = await generate();
    const kept = await chat.press(first, 'Keep', alice);
    expect(kept).toMatchObject({ id: first.id, text: first.text });
    expect(kept.buttons.map(({ label }) => label)).toEqual(['Make another', 'Why?', 'Remove']);
    expect((await chat.press(kept, 'Make another', alice)).id).not.toBe(first.id);
    expect(chat.shown.get(first.id)?.text).toBe(first.text);
  });

  test('can be removed by the member who asked or a manager, and by nobody else', async () => {
    const { chat, alice, bob, manager } = community;
    const room = chat.addChannel();
    for (const remover of [alice, manager]) {
      const answer = await chat.command(room, alice, 'tag', { text: '猫' });
      // Changing the view does not make the reply Bob's.
      const changed = await chat.press(answer, 'Reading', bob);
      expect(await chat.press(changed, 'Remove', bob)).toMatchObject({ onlyFor: bob });
      expect(chat.shown.get(answer.id)?.deleted).toBeUndefined();
      await chat.press(changed, 'Remove', remover);
      expect(chat.shown.get(answer.id)?.deleted).toBe(true);
    }
  });

  test('to a mention can be removed too, but not the notice of consent', async () => {
    const { chat, alice, bob, manager } = community;
    const { room, inPublic } = await generate();
    expect(inPublic()[0]).toMatchObject({ text: expect.stringContaining('optout'), buttons: [] });
    for (const remover of [alice, manager]) {
      const before = chat.posted.length;
      chat.say(room, alice, `<@${chat.bot.id}> 猫`);
      const reply = await until(
        () => chat.posted.slice(before).find((it) => it.buttons.length > 0) ?? Promise.reject(),
      );
      expect((await chat.press(reply, 'Remove', bob)).onlyFor).toBe(bob);
      await chat.press(reply, 'Remove', remover);
      expect(reply.deleted).toBe(true);
    }
  });

  test('show a mention by its name, and a custom emoji as itself', async () => {
    const { chat, alice, bob } = community;
    const room = chat.addChannel();
    const emoji = platform === 'discord' ? '<:kusa:123456789012345678>' : ':kusa:';
    const post = chat.say(room, alice, `<@${bob.id}> 見て ${emoji}`);
    const { text } = await chat.messageAction(post, alice);
    expect(text.replaceAll(' | ', '')).toContain('@bob見て[emoji kusa]');
    expect(text).not.toMatch(new RegExp(`${bob.id}|1234|\\[active]`));
  });

  test('count a custom emoji as one character', async () => {
    const { chat, alice } = community;
    const emoji = platform === 'discord' ? '<:kusa:123456789012345678>' : ':完了:';
    const room = await community.learnedChannel([`${emoji}${emoji}`, `${emoji}${emoji}`]);
    for (const own of [{}, { text: emoji.repeat(4) }]) {
      const { text } = await chat.command(room, alice, 'ngram', { n: 1, ...own });
      expect(text).toMatch(/^(?=.*\[emoji \S+])(?=.*\b4 100\.0%)/m);
    }
  });

  test('name no private channel that a text mentions', async () => {
    const { chat, alice } = community;
    const [room, open, hidden] = [{}, {}, { private: true }].map((it) => chat.addChannel(it));
    const post = chat.say(room, alice, `<#${open.id}>と<#${hidden.id}>`);
    const { text } = await chat.messageAction(post, alice);
    expect(text.replaceAll(' | ', '')).toContain(`#room-${open.id}と#channel`);
  });
});
