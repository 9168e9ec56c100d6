import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startTrial } from '../../src/app/trial.js';
import { scratchFolder, wakachi } from '../cli/run.js';

async function openChat(linesPerPage?: number) {
  const chat = await startTrial({ WAKACHI_LOCALE: 'en' }, linesPerPage);
  onTestFinished(() => chat.close());
  return async (line: string) => (await chat.enter(line)).join('\n');
}

test('with no token, wakachi answers piped commands without a prompt or a file', async () => {
  const cwd = scratchFolder();
  const input = '/tag 猫が好き\n／ngram　２　ねこねこ\n/markov generate seed:1\n/quit\n/tag 犬\n';
  const { code, stdout, stderr } = await wakachi([], { cwd, input });
  expect([code, stderr, readdirSync(cwd)]).toEqual([0, '', []]);
  expect(stdout).toMatch(/^猫 \| が \| 好き\n[\s\S]*ねこ +2[\s\S]*もう一回/);
  expect(stdout).not.toMatch(/イヌ|^> /m);
});

test('a picture is saved where the chat says', async () => {
  const { stdout } = await wakachi(['chat'], {
    input: '/tag view:lattice 猫\n',
    env: { WAKACHI_LOCALE: 'en' },
  });
  const path = /^Saved to (.+)$/m.exec(stdout)?.[1] ?? '';
  expect(readFileSync(path).toString('latin1', 1, 4)).toBe('PNG');
});

test('a plain line is learned, and answered only if it names the bot', async () => {
  const enter = await openChat();
  expect(await enter('ペリカンが泳ぐ')).toBe('');
  expect(await enter('/markov next ペリカン')).toContain('が');
  expect(await enter('@wakachi ラーメン')).toContain('ラーメン');
});

test('buttons are pressed by number', async () => {
  const enter = await openChat(12);
  expect(await enter(`/tag ${'猫が好き。'.repeat(4)}`)).toMatch(/Page 1 of \d\n\[1\] Next/);
  expect(await enter('１')).toContain('Page 2 of');
  await enter('/markov forget');
  await enter('1');
  expect(await enter('/markov generate')).toContain('/markov learn');
  await enter('/markov learn');
  expect(await enter('/markov generate user:@たぬき')).toMatch(/たぬき[\s\S]*\[1\]/);
});

test('no control character reaches the terminal', async () => {
  const enter = await openChat();
  const text = 'a\x1b[2Jb\x07\x9b\r\u202ec\0';
  for (const command of ['tag', 'tag view:reading', 'ngram 2', 'markov prob', 'tag model:', '']) {
    expect((await enter(`/${command} ${text}`)).replaceAll('\n', '')).not.toMatch(
      /[\p{Cc}\u202e]/u,
    );
  }
});
