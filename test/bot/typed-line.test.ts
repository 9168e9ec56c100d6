import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add } from '../../commands/dict/add.js';
import { generate } from '../../commands/markov/generate.js';
import { ngram } from '../../commands/ngram/index.js';
import { tag } from '../../commands/tag/index.js';
import type { Command } from '../../src/bot/command.js';
import { parseTyped } from '../../src/bot/typed-line.js';
import { checkValues } from '../../src/bot/values.js';

const read = (command: Command, line: string) =>
  checkValues(command, parseTyped(command, line), { models: ['chat', 'ipadic'] });

test.for<[Command, string, object]>([
  [tag, 'nbest:3 くるまでまつ', { nbest: 3, text: 'くるまでまつ' }],
  [tag, 'ＮＢＥＳＴ：３　Model: IPADIC　猫', { nbest: 3, model: 'ipadic', text: '猫' }],
  [
    tag,
    'https://example.com/a nbest:3',
    { nbest: undefined, text: 'https://example.com/a nbest:3' },
  ],
  [tag, 'note:これは 10:30', { text: 'note:これは 10:30' }],
  [tag, 'text:nbest:3 猫', { nbest: undefined, text: 'nbest:3 猫' }],
  [tag, '"猫" が\n  好き', { text: '"猫" が\n  好き' }],
  [tag, 'constructor:1 __proto__:2', { text: 'constructor:1 __proto__:2' }],
  [ngram, '２　文章', { n: 2, text: '文章' }],
  [ngram, '文章', { n: undefined, text: '文章' }],
  [ngram, '2月の文章', { n: undefined, text: '2月の文章' }],
  [ngram, 'top:5 2 unit:word 4 文章', { n: 2, top: 5, unit: 'word', text: '4 文章' }],
  [ngram, 'n:2 2024', { n: 2, text: '2024' }],
  [ngram, 'word:"red fish" 1 red fish', { word: 'red fish', n: 1, text: 'red fish' }],
  [generate, 'red fish order:2', { word: 'red fish', order: 2 }],
  [generate, 'word:猫 user:<@U12|alice> count:2', { word: '猫', user: 'U12', count: 2 }],
  [add, '"New York" ニューヨーク class:地名', { word: '"New York" ニューヨーク', class: '地名' }],
])('typed line %#', ([command, line, values]) => {
  expect(read(command, line)).toMatchObject(values);
});

test.for<[Command, string, RegExp]>([
  [ngram, '0 文章', /n must be .* from 1 to 10, not "0"/],
  [ngram, '999 文章', /not "999"/],
  [ngram, '－１ 文章', /from 1 to 10/],
  [ngram, '2.5 文章', /whole number/],
  [tag, 'nbest:many 猫', /nbest must be/],
  [tag, 'view:tree 猫', /one of table, phrases, school/],
  [tag, 'model:dist/dictionaries/chat.dic 猫', /one of chat, ipadic/],
  [tag, 'あ'.repeat(6001), /limit is 6000/],
  [generate, 'user:@alice', /mention a member/],
  [generate, 'word:"猫" colour:red', /could not place "colour:red"/],
])('refusal %#', ([command, line, problem]) => {
  expect(() => read(command, line)).toThrow(problem);
});

test('text after the options arrives as it was typed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (middle) => {
      const text = `猫 ${middle}犬`;
      expect(read(tag, `nbest:2 ${text}`).text).toBe(text);
    }),
  );
});
