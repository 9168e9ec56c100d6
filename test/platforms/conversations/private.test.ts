import { describe, expect, test } from 'vitest';
import type { Shown } from '../../stand-ins/world.js';
import { platforms, useCommunity } from '../support/community.js';

describe('on Discord', () => {
  const community = useCommunity('discord');

  test('a message action on a spoiler is private, and on mere bars is not', async () => {
    const { chat, alice, bob } = community;
    const room = chat.addChannel();
    const seenBy = async (text) =>
      (await chat.messageAction(chat.say(room, bob, text), alice)).onlyFor;
    expect(await seenBy('犯人は||猫||')).toBe(alice);
    expect(await seenBy('猫 || 犬')).toBeUndefined();
  });

  test.for([
    ['tag', { text: '犯人は||執事||です' }],
    ['ngram', { text: '犯人は||執事||です', n: 2 }],
  ] as const)(
    'all that comes of a spoiler in /%s is private, after a restart too',
    async (call) => {
      const { chat, alice } = community;
      const room = chat.addChannel();
      const first = await chat.command(room, alice, call[0], call[1]);
      await community.restart();

      expect(first.buttons).not.toEqual([]);
      for (const { label } of first.buttons) {
        // Some buttons replace their message, so each is pressed on a new one.
        const second = await chat.press(await copyOf(first), label, alice);
        expect(second.onlyFor, label).toBe(alice);
        const [next] = second.buttons;
        if (next) expect((await chat.press(second, next.label, alice)).onlyFor).toBe(alice);
      }
      const inRoom = [...chat.shown.values()].filter((shown) => shown.room === room);
      expect(inRoom.filter((shown) => !shown.onlyFor)).toEqual([]);

      async function copyOf({ buttons }: Shown) {
        return Object.assign(await chat.command(room, alice, call[0], call[1]), { buttons });
      }
    },
  );
});

describe.for(platforms)('on %s', (platform) => {
  const community = useCommunity(platform);

  test('a button on a private message leads to a private answer, whatever its id says', async () => {
    const { chat, alice } = community;
    const room = chat.addChannel();
    const { buttons } = await chat.command(room, alice, 'tag', { text: '犯人は執事です' });
    const refusal = await chat.command(room, alice, 'markov learn');
    expect(refusal.onlyFor).toBe(alice);

    const onPrivate = Object.assign(refusal, { buttons });
    const picture = await community.uploadFrom(async () => {
      expect((await chat.press(onPrivate, /Lattice/, alice)).onlyFor).toBe(alice);
    });
    if (platform === 'slack') expect(picture.room).not.toBe(room);
  });

  test.for(['猫、犬、鳥', '猫，犬 鳥', '「猫」「犬」「鳥」', '"猫" "犬" "鳥"', '猫・犬／鳥'])(
    '/markov block %s bars all three, and unblock allows them again',
    async (word) => {
      const { chat, manager } = community;
      const animals = ['猫', '犬', '鳥', '魚'];
      const room = await community.learnedChannel(animals.map((animal) => `あれは${animal}です`));
      await chat.command(room, manager, 'markov block', { word });
      expect(await community.following(room, 'あれは')).toEqual(['魚']);
      await chat.command(room, manager, 'markov unblock', { word });
      expect(await community.following(room, 'あれは')).toEqual(animals.toSorted());
    },
  );
});
