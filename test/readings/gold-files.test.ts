import { expect, test } from 'vitest';
import { parsePhrases } from '../../src/analyser/training/score-phrases.js';
import { parseSpoken } from '../../src/analyser/training/score-readings.js';

const file = (text: string) => ({ name: 'gold', text: text.normalize('NFD') });

test('decomposed kana and stray spaces change no score', () => {
  expect(parseSpoken(file('{"text":" 猫が ","kana":"ネコガ"}'))).toEqual([
    { text: '猫が', kana: 'ネコガ' },
  ]);
  expect(parsePhrases(file('B\t 猫 \nI\tが\n'))).toEqual([['猫が']]);
});

test('a blank line inside a phrase is reported', () => {
  expect(() => parsePhrases(file('B\t猫\n\nI\tが\n'))).toThrow('gold:3: a sentence begins with B');
});
