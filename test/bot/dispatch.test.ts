import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { defineCommand } from '../../src/bot/command.js';
import { you } from '../../src/platforms/terminal/channel.js';
import { member, openBot, textOf } from './harness.js';

describe('help', () => {
  test('is private, and comes from the declaration', async () => {
    const { type } = await openBot();
    const help = await type('tag help');
    expect(help.answer.private).toBe(true);
    expect(help.text).toMatch(/nbest: .*\n1–20/);
    expect(help.text).toContain('chat, ipadic, hmm, textbook');
    expect((await type('tag')).text).toBe(`text is required.\n${help.text}`);
  });

  test('lists what can be typed, and nothing else', async () => {
    const { type, press, everyPage } = await openBot();
    const overview = await type('help');
    const pages = [];
    for (const { label } of overview.buttons)
      pages.push(...(await everyPage(await press(overview, label))));
    const text = textOf(pages.flatMap(({ blocks }) => blocks));
    for (const { name, buttonOnly } of commands.filter(({ name }) => name !== 'help'))
      expect(new RegExp(`^/${name}\\b`, 'm').test(text), name).toBe(!buttonOnly);
    expect((await type('markov')).text).not.toContain('/tag');
    expect((await type('dict dance')).text).toContain('no command "/dict dance"');
    expect((await type('ヘルプ マルコフ 生成')).text).toBe(
      (await type('markov generate help')).text,
    );
  });

  test('and errors name commands as the platform does', async () => {
    const { type, press } = await openBot({ commandPrefix: '/w-' });
    expect((await type('tag help')).text).toContain('Example: /w-tag ');
    await press(await type('markov forget'), '');
    expect((await type('markov generate')).text).toContain('/w-markov learn');
  });

  test("every command's example is a valid call", async () => {
    const { type } = await openBot();
    for (const { name, example } of commands.filter((command) => command.example)) {
      expect((await type(`${name} ${example}`)).text).not.toMatch(
        /must be|could not place|required/,
      );
    }
  });
});

test('a command answers to its Japanese name, in the locale of its caller', async () => {
  const { type } = await openBot();
  expect((await type('形態素解析　猫', you, 'ja')).text).toContain('名詞');
  expect((await type('マルコフ 生成 seed:1')).text).toBe(
    (await type('markov generate seed:1')).text,
  );
});

test('named values pass the same check as typed ones', async () => {
  const { call } = await openBot();
  const refusals = await Promise.all([
    call({ command: 'tag', values: { text: '猫', nbest: 0 } }),
    call({ command: 'tag', values: { text: '猫', colour: 'red' } }),
    call({ command: 'tag', values: { text: ' \n' } }),
    call({ command: 'why', values: { text: '猫' } }),
  ]);
  expect(refusals).toMatchObject(
    [/nbest must be/, /no option "colour"/, /^text is required\.$/, /no command/].map(
      (problem) => ({
        private: true,
        text: expect.stringMatching(problem),
      }),
    ),
  );
});

describe('rights', () => {
  test('are checked on a button as on its command', async () => {
    const { type, press } = await openBot();
    const bob = member('bob', 'read-history');
    expect((await type('markov forget', bob)).text).toContain('Only a manager');
    const pressed = await press(await type('markov forget'), '', bob);
    expect(pressed).toMatchObject({
      private: true,
      text: expect.stringContaining('Only a manager'),
    });
    expect((await type('markov stats', bob)).text).toContain('Messages');
  });

  test('to history are needed for anything made from it', async () => {
    const { type, press } = await openBot();
    const outsider = member('outsider');
    for (const line of ['markov generate', 'ngram 2', 'markov graph']) {
      expect((await type(line, outsider)).text).toContain('may not read');
    }
    expect((await press(await type('ngram 2 top:300'), 'Next', outsider)).text).toContain(
      'may not read',
    );
  });

  test('outside a server, only text can be analysed', async () => {
    const { type } = await openBot();
    const alone = { ...you, place: undefined };
    expect((await type('tag 猫', alone)).text).toContain('ネコ');
    expect((await type('ngram 1 猫', alone)).private).toBe(false);
    for (const line of ['ngram 1', 'markov learn', 'dict list']) {
      expect((await type(line, alone)).text).toContain('only in a channel');
    }
  });
});

describe('buttons', () => {
  test('of a short text outlive the bot; those of a long one say that they have expired', async () => {
    const before = await openBot();
    const short = await before.type('tag 猫が好き');
    const long = await before.type(`tag ${'猫が好き。'.repeat(20)}`);
    expect((await before.press(long, 'Reading')).text).toContain('ねこがすき。ねこ');
    expect(long.buttons.every(({ id }) => id.length <= 100)).toBe(true);

    const after = await openBot();
    expect((await after.press(short, 'Reading')).text).toContain('ねこがすき');
    expect(await after.press(long, 'Reading')).toMatchObject({
      private: true,
      text: expect.stringContaining('expired'),
    });
  });

  test.for(['', 'null', '[0,"gone",{},""]', '[0,"tag",null,""]'])(
    '%j has expired',
    async (button) => {
      const { call } = await openBot();
      expect((await call({ button })).text).toContain('expired');
    },
  );
});

describe('failures', () => {
  test('of ours are answered plainly, and logged without the text', async () => {
    const broken = defineCommand({
      name: 'broken',
      japaneseName: '故障',
      description: { ja: '故障', en: 'Broken' },
      options: {},
      run: async () => {
        throw Object.assign(new TypeError('秘密\n    at 秘密 (a.js:1:1)'), { body: '秘密' });
      },
    });
    const { type, logLines } = await openBot({ commands: [broken] });
    expect(await type('broken')).toMatchObject({
      private: true,
      text: expect.stringContaining('Sorry'),
    });
    expect(logLines.join('')).not.toContain('秘密');
    expect(JSON.parse(logLines.at(-1) ?? '')).toMatchObject({
      command: 'broken',
      err: { type: 'TypeError' },
    });
  });

  test("of a model's file do not show its path", async () => {
    const { type } = await openBot({ environment: { WAKACHI_MODELS: 'mine=package.json' } });
    expect((await type('tag model:mine 猫')).text).toContain('Sorry');
  });

  test('never come of odd input', async () => {
    const { type, logLines } = await openBot();
    const start = fc.constantFrom(
      'tag',
      'tag nbest:3',
      'tag view:reading',
      'tag view:detail',
      'tag model:textbook',
      'tag model:hmm',
      'ngram',
      'ngram 10',
      'ngram 2 unit:pos',
      'markov prob',
      'markov next',
      'markov generate',
      'dict add',
      'markov',
    );
    const scrap = fc.constantFrom(
      '\0',
      '\ud800',
      '\udc00',
      '@everyone',
      '<!channel>',
      '```',
      ' ',
      '\n',
      '"',
      ':',
      '999',
      '猫',
      'おお',
      '👨‍👩‍👧',
      '\u0301',
      'top:',
    );
    await fc.assert(
      fc.asyncProperty(start, fc.array(scrap, { maxLength: 5 }), async (command, scraps) => {
        const { text } = await type(`${command} ${scraps.join('')}`);
        expect(text.trim()).not.toBe('');
        expect(logLines.filter((line) => line.includes('"error"'))).toEqual([]);
      }),
      { numRuns: 600 },
    );
  });
});
