import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Block, Message } from '../../src/bot/reply.js';
import * as discord from '../../src/platforms/discord/render.js';
import { escapeText, typedText } from '../../src/platforms/slack/markup.js';
import * as slack from '../../src/platforms/slack/render.js';
import { visible } from '../../src/platforms/text-table.js';
import * as discordRules from '../stand-ins/discord/rules.js';
import * as slackRules from '../stand-ins/slack/rules.js';

const PIECES = [
  ...['猫', '𠮷', 'a', '1', ' ', '\n', '\0', '\ud800', '\\', '&', '&lt;', '<', '>', ':', '.', '/'],
  ...[
    '`',
    '```',
    '*',
    '**',
    '_',
    '~',
    '|',
    '>>> ',
    '# ',
    '-# ',
    '- ',
    '> ',
    '1. ',
    '[a](https://a.example)',
  ],
  ...['@everyone', '@here', '<!channel>', '<@123>', '<@&1>', '<#1>', '<t:1>', '<+81 3>'],
];
const nasty = (maxLength = 12) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength }).map((pieces) => `始${pieces.join('')}終`);
const table = (cells: string[]): Block => ({
  kind: 'table',
  columns: [{ title: '語' }],
  rows: cells.map((cell) => [cell]),
});

/** Checks a message against the platform's rules, and gives it as a reader sees it. */
const platforms = {
  discord: {
    capacity: discord.capacity,
    show(message: Message) {
      const { body } = discord.render(message);
      discordRules.checkMessage(body, 0);
      expect(discordRules.wouldPing(body)).toBe(false);
      return discordRules.readMarkdown(body.content);
    },
  },
  slack: {
    capacity: slack.capacity,
    show(message: Message) {
      const body = slack.render(message);
      slackRules.checkMessage(body);
      expect(slackRules.wouldPing(body)).toBe(false);
      for (const form of slack.FORMS) {
        slackRules.checkMessage(slack.render(message, form));
        expect(slackRules.wouldPing(slack.render(message, form))).toBe(false);
      }
      // Text between colons may be an emoji's name, and Slack shows it as typed if it is none.
      return slackRules.readBlocks(body).replace(/\[emoji ([猫𠮷a\d_]+)\]/gu, ':$1:');
    },
  },
};

describe.each(Object.entries(platforms))('rendering for %s', (_, { capacity, show }) => {
  const read = (...blocks: Block[]) => show({ blocks, buttons: [] });

  test('shows any text as it is', () => {
    const lines = (text: string) => text.split('\n').map((line) => line.trim());
    fc.assert(
      fc.property(fc.constantFrom('text', 'heading', 'note'), nasty(), (kind, text) => {
        expect(lines(read({ kind, text }))).toEqual(lines(visible(text)));
      }),
      { numRuns: 1000 },
    );
  });

  test('lets no cell out of its table', () => {
    fc.assert(
      fc.property(nasty(), (cell) => {
        const shown = read(table([cell, '*猫*']), { kind: 'text', text: '*犬*' }).split('\n');
        expect(shown.slice(1).filter(Boolean)).toEqual([
          visible(cell).replaceAll('\n', '␊'),
          '*猫*',
          '*犬*',
        ]);
      }),
      { numRuns: 500 },
    );
  });

  test('pads figures alone, so that no column depends on the width of a kanji', () => {
    const columns = [{ title: '語' }, { title: '回数', align: 'right' }] as const;
    const rows = [
      ['猫', '1,200'],
      ['iPhoneの話', '3'],
    ];
    const ranking = { kind: 'table', columns, rows } as const;
    // Beside another table, Slack too has lines.
    expect(read(ranking, ranking).split('\n').slice(0, 3)).toEqual([
      '回数 · 語',
      '1,200 猫',
      '    3 iPhoneの話',
    ]);
  });

  test('makes a message that the platform takes of whatever is said to fit', () => {
    const block = fc.oneof(
      fc.record({ kind: fc.constantFrom('text', 'heading', 'note', 'speech'), text: nasty(900) }),
      fc.array(nasty(), { maxLength: 150 }).map(table),
      fc.constant({ kind: 'text', text: ':smile:<:neko:12>' }),
    );
    const labels = fc.array(nasty(60), { maxLength: 30 });
    fc.assert(
      fc.property(
        fc.array(block, { minLength: 1, maxLength: 60, size: 'small' }),
        labels,
        (blocks, names) => {
          fc.pre(capacity.fits(blocks));
          const buttons = names.map((label, index) => ({ label, id: String(index % 27) }));
          expect(show({ blocks, buttons })).not.toBe('');
        },
      ),
    );
  });

  test('measures text after escaping it', () => {
    expect(capacity.fits([{ kind: 'text', text: 'あ'.repeat(2000) }])).toBe(true);
    expect(capacity.fits([{ kind: 'text', text: '*&'.repeat(700) }])).toBe(false);
  });
});

test("a server's own emoji are shown, in a table too", () => {
  const read = (name: keyof typeof platforms, text: string) =>
    platforms[name]
      .show({ blocks: [{ kind: 'text', text }, table([text])], buttons: [] })
      .split('\n語\n');
  const twice = (text: string) => [text, text];
  expect(read('discord', '*猫*<a:big_cat:12><@1>')).toEqual(twice('*猫*[emoji big_cat]<@1>'));
  expect(read('slack', '*猫*:完了:<@U1> 23:00-7:00')).toEqual(
    twice('*猫*[emoji 完了]<@U1> 23:00-7:00'),
  );
});

describe("Slack's markup", () => {
  test.each([
    ['A &amp; B &lt;3 &amp;lt;', 'A & B <3 &lt;'],
    ['<!channel> <!here|here> <!subteam^S1|@staff>', '@channel @here @staff'],
    ['<@U1|hanako>さん <#C1|雑談> <#C2|>', '@hanakoさん #雑談 #channel'],
    [
      '<https://a.example/?a=1&amp;b=2> <http://a.example|a.example>',
      'https://a.example/?a=1&b=2 a.example',
    ],
    ['<mailto:a@a.example|a@a.example> <!date^1^{date}|1月1日>', 'a@a.example 1月1日'],
    ['(>_<) a<b>c', '(>_<) a<b>c'],
  ])('%s was typed as %s', (sent, typed) => expect(typedText(sent)).toBe(typed));

  test('keeps the id of a member for an option that takes one', () => {
    expect(
      typedText('user:<@U1|hanako> <@U1|hanako>', {
        memberOptions: ['user'],
        names: new Map([['U1', '花子']]),
      }),
    ).toBe('user:<@U1> @花子');
  });

  test('decoding undoes escaping', () => {
    fc.assert(fc.property(nasty(), (text) => typedText(escapeText(text)) === text));
  });
});
