import { expect, test } from 'vitest';
import { createVoice } from '../../commands/conversation/index.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { PLATFORM, you } from '../../src/platforms/terminal/channel.js';
import { openBot } from './harness.js';

async function listening() {
  const opened = await openBot({ voice: createVoice(seededRandom(1)) });
  const hear = (text: string, traits = {}, caller = you) => {
    const message = opened.channel.add('bob', text, traits);
    return opened.bot.chat({ platform: PLATFORM, message, caller });
  };
  return { ...opened, hear };
}

test('chatter comes about as often as its chance, below one percent too', async () => {
  const { type, hear } = await listening();
  await type('markov settings chatter:0.8 cooldown:0');
  let replies = 0;
  for (let round = 0; round < 1500; round++) if (await hear('猫')) replies++;
  expect(replies).toBeGreaterThan(3);
  expect(replies).toBeLessThan(24);
});

test('with too little history, a mention is told so and chatter keeps quiet', async () => {
  const { type, hear } = await listening();
  const place = { ...you.place, channel: 'bot' };
  const caller = { ...you, place };
  await type('markov learn', caller);
  await type('markov chatter 100', caller);
  expect(await hear('こんにちは', place, caller)).toBeUndefined();
  const reply = await hear('こんにちは', { ...place, addressed: true }, caller);
  expect(reply?.blocks).toMatchObject([{ kind: 'note' }]);
});
