import { describe, expect, test, vi } from 'vitest';
import { commands, groups } from '../../commands/index.js';
import { CommandNames } from '../../src/bot/command-names.js';
import { parseTyped } from '../../src/bot/typed-line.js';
import { checkValues, typedOptions } from '../../src/bot/values.js';
import { History } from '../../src/history/history.js';
import { PLATFORM, you } from '../../src/platforms/terminal/channel.js';
import { wakachi } from '../cli/run.js';
import { member, openBot } from './harness.js';

const catalogue = { commands, groups, models: ['chat', 'textbook'] };
const JAPANESE = /[ぁ-ヿ一-鿿]/;

test.for(commands)('every option and choice of $name can be typed in Japanese', (command) => {
  const read = (line) => checkValues(command, parseTyped(command, line), catalogue);
  for (const [name, option] of typedOptions(command)) {
    expect(parseTyped(command, `${option.japaneseName}：1`)).toEqual({ [name]: '1' });
    for (const [value, japanese] of Object.entries(option.choices ?? {})) {
      expect(japanese, `${name}:${value}`).toMatch(JAPANESE);
      expect(read(`${option.japaneseName}:${japanese}`)[name]).toBe(value);
      expect(read(`${name}:${japanese}`)[name]).toBe(value);
      expect(read(`${option.japaneseName}:${value}`)[name]).toBe(value);
    }
  }
});

test('the command line takes Japanese names too', async () => {
  const english = await wakachi(['tag', '--view', 'detail', '--model', 'chat', '猫']);
  expect(english.stdout).not.toBe('');
  expect(await wakachi(['tag', '--表示', '詳細', '--モデル', 'チャット', '猫'])).toEqual(english);
});

test('/markov with no subcommand generates, unless one was mistyped', async () => {
  const { type } = await openBot();
  for (const [short, long] of [
    ['markov 猫 seed:1', 'markov generate word:猫 seed:1'],
    ['markov haiku seed:1', 'markov generate form:haiku seed:1'],
    ['マルコフ　猫　俳句　シード：１', 'markov generate word:猫 form:haiku seed:1'],
    ['markov "俳句" seed:1', 'markov generate word:俳句 seed:1'],
  ]) {
    expect((await type(short)).text, short).toBe((await type(long)).text);
  }
  for (const slip of ['optuot', 'lern', 'opt-out', 'stat'])
    expect((await type(`markov ${slip}`)).text).toContain(`no command "/markov ${slip}"`);
});

describe('a phrase that names a command', () => {
  const menu = { mention: (name) => `<${name}>` };
  const generate = commands.find(({ name }) => name === 'markov generate');
  const say = (link, locale, phrase, values = {}) =>
    new CommandNames(catalogue, { commandPrefix: '/', ...link }, locale).inPhrase(phrase, {
      command: generate,
      values,
    });

  test.for([
    [{ commandPrefix: '/w-' }, 'ja', '/markov learn で', '/w-markov learn で'],
    [{ menu }, 'en', 'Run /markov learn to begin.', 'Run <markov learn> to begin.'],
    [{ menu }, 'ja', '/markov learn で', '/マルコフ 学習（<markov learn>）で'],
    [{ menu }, 'ja', '/markov imitate off', '/マルコフ ものまね許可 許可:オフ（<markov imitate>）'],
    [{ menu }, 'ja', 'form:haiku や user: は', '形式:俳句 や メンバー: は'],
    [
      { menu },
      'ja',
      '/invite や https://a.example/tag note:1',
      '/invite や https://a.example/tag note:1',
    ],
  ])('%j, %s: %s', ([link, locale, phrase, said]) => expect(say(link, locale, phrase)).toBe(said));

  test('leaves alone what the member typed', () => {
    const phrase = '「/markov forget」はありません';
    expect(say({ menu }, 'ja', phrase, { word: '/markov forget' })).toBe(phrase);
  });
});

describe('suggestions', () => {
  async function open() {
    const opened = await openBot();
    const suggest = (command, word, caller = you, values = {}) =>
      opened.bot.suggest({
        platform: PLATFORM,
        caller,
        command,
        option: 'word',
        values: { ...values, word },
      });
    const say = async (text) => {
      const message = opened.channel.add('someone', text);
      await opened.bot.observe(PLATFORM, { kind: 'message', message });
      return message;
    };
    // Nothing is offered from a channel until it is loaded.
    await opened.type('markov stats');
    return { ...opened, suggest, say };
  }

  test('come from the channel, by spelling or reading, and never from a single use', async () => {
    const { suggest, say } = await open();
    await say('麒麟を見た');
    expect(await suggest('markov generate', '麒')).toEqual([]);
    await say('麒麟が来た');
    for (const typed of ['麒', 'きり', 'ｷﾘ'])
      await expect.poll(() => suggest('markov generate', typed)).toContain('麒麟');
    await expect.poll(() => suggest('ngram', '')).toHaveLength(25);
    expect(await suggest('ngram', '麒', you, { text: '犬と犬' })).toEqual([]);
  });

  test('keep to barred words, erasures and rights', async () => {
    const { bot, suggest, say, type } = await open();
    const [first] = [await say('麒麟を見た'), await say('麒麟が来た')];
    await expect.poll(() => suggest('markov generate', '麒')).toEqual(['麒麟']);
    expect(await suggest('markov generate', '麒', member('guest'))).toEqual([]);

    await type('markov block 麒麟');
    expect(await suggest('markov generate', '麒')).toEqual([]);
    expect(await suggest('markov unblock', '麟')).toEqual(['麒麟']);
    expect(await suggest('markov unblock', '', member('bob', 'read-history'))).toEqual([]);

    await type('markov unblock 麒麟');
    await bot.observe(PLATFORM, {
      kind: 'messages-deleted',
      within: first.channel,
      ids: [first.id],
    });
    expect(await suggest('markov generate', '麒')).toEqual([]);
  });

  test('do not wait for a channel that is loading', async ({ onTestFinished }) => {
    const { suggest } = await open();
    const loading = vi.spyOn(History.prototype, 'view').mockReturnValue(new Promise(() => {}));
    onTestFinished(() => loading.mockRestore());
    expect(await suggest('markov generate', '猫')).toEqual([]);
  });

  test("offer a manager the server's own words to remove", async () => {
    const { suggest, type } = await open();
    await type('dict add ヌマる');
    expect(await suggest('dict remove', 'ぬま')).toEqual(['ヌマる']);
    expect(await suggest('dict remove', 'ぬま', member('bob', 'channel-manager'))).toEqual([]);
  });
});
