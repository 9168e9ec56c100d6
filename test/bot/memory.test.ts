import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { defaultBudgetMb, MB } from '../../src/support/memory.js';
import { member, openBot } from './harness.js';

const description = { ja: '', en: '' };

/** A bot whose `/heavy N` takes N percent of the memory budget, and fails if N is odd. */
async function openHeavyBot() {
  const use = { now: 0, most: 0 };
  const percent = { type: 'integer', min: 0, max: 200, positional: true, default: 0 } as const;
  const heavy = defineCommand({
    name: 'heavy',
    japaneseName: '重い',
    description,
    options: { share: { ...percent, japaneseName: '割合', description } },
    async run({ share }, request) {
      await request.history(() => (defaultBudgetMb() * MB * share) / 100);
      use.now += share;
      use.most = Math.max(use.most, use.now);
      await request.analyser();
      await nextTurn();
      use.now -= share;
      if (share % 2) throw new Error('A fault');
      return plainReply('done');
    },
  });
  return { ...(await openBot({ commands: [...commands, heavy] })), use };
}

test('heavy commands take turns, whoever sends them and however they end', async () => {
  const { type, use } = await openHeavyBot();
  const answers = await Promise.all(
    [60, 61, 60, 10, 10, 60, 60, 60].map((share, index) =>
      type(`heavy ${share}`, member(`member ${index % 2}`, 'read-history')),
    ),
  );
  expect(answers.filter(({ text }) => text === 'done')).toHaveLength(7);
  expect(use.most).toBe(61);
});

test('a command that cannot fit the budget is refused before it starts', async () => {
  const { type, use } = await openHeavyBot();
  expect((await type('heavy 102')).text).toMatch(/does not fit.*WAKACHI_MEMORY_MB/);
  expect(use.most).toBe(0);
});
