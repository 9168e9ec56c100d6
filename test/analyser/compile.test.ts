import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { buildDictionary, loadAnalyser } from '../../src/index.js';
import { split, toySources } from './toy.js';

let folder: string;
let out: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'wakachi-'));
  out = join(folder, 'toy.dic');
});
afterEach(() => rmSync(folder, { recursive: true }));

function build(changes = {}, options = {}) {
  for (const [name, text] of Object.entries({ ...toySources, ...changes })) {
    writeFileSync(join(folder, name), text);
  }
  buildDictionary(folder, out, options);
  return loadAnalyser(out);
}

it('reads sources with a BOM, CRLF and blank lines as it reads clean ones', () => {
  const saved = Object.entries(toySources).map(([name, text]) => [
    name,
    `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`,
  ]);
  expect(build(Object.fromEntries(saved)).nbest('aabbab', 9)).toEqual(build().nbest('aabbab', 9));
});

it('reads a quoted surface and quoted features', () => {
  const [token] = build({ 'words.csv': '"a,""b",1,1,0,X,*,*,*,*,*,"c,d",シ' }).tokenize('a,"b');
  expect(token).toMatchObject({ surface: 'a,"b', lemma: 'c,d', reading: 'シ' });
});

it("finds the lemma and reading in JUMAN's columns", () => {
  const [token] = build({ 'words.csv': '猫,1,1,0,名詞,普通名詞,*,*,猫,ねこ,動物' }).tokenize('猫');
  expect(token).toMatchObject({ pos: ['名詞', '普通名詞'], lemma: '猫', reading: 'ネコ' });
});

it('reads another character set, detected or named', () => {
  const dog = { 'words.csv': Buffer.from([0xb8, 0xa4, ...Buffer.from(',1,1,0,DOG')]) };
  expect(split(build(dog).tokenize('犬犬'))).toBe('犬 犬');
  expect(() => build(dog, { charset: 'utf-8' })).toThrow(/words\.csv:1: is not UTF-8/);
  expect(split(build(dog, { charset: 'euc-jp' }).tokenize('犬犬'))).toBe('犬 犬');
  expect(() => build(dog, { charset: 'klingon' })).toThrow(/no character set named "klingon"/);
});

it.each([
  ['words.csv', 'a,1,1,0,A\nb,1,1', /words\.csv:2: expected/],
  ['words.csv', 'a,9,1,0,A', /words\.csv:1: the left id must be .* 0 to 3, not "9"/],
  ['words.csv', '\na,1,1,cheap,A', /words\.csv:2: the cost/],
  ['words.csv', ',1,1,0,A', /words\.csv:1: the word is empty/],
  ['matrix.def', '4 4\n0 0 0\n0 4 1', /matrix\.def:3: the left id/],
  ['matrix.def', '', /matrix\.def: is empty/],
  ['char.def', 'DEFAULT 0 1 0\nSPACE 0 1 0\n0x0041 LATIN', /char\.def:3: .*LATIN is not defined/],
  ['char.def', 'SPACE 0 1 0', /char\.def: has no category DEFAULT/],
  ['unk.def', 'DEFAULT,0,0,0,*\nKANJI,0,0,0,*', /unk\.def:2: char\.def has no category KANJI/],
  ['unk.def', 'DEFAULT,0,0,0,*', /unk\.def: has no line for the category SPACE/],
])('names the place of a fault in %s, and keeps the file before', (name, text, message) => {
  build();
  expect(() => build({ [name]: text })).toThrow(message);
  expect(loadAnalyser(out).analyse('aabbab').cost).toBe(7);
});

it('refuses a compiled file that is cut short, or of another format', () => {
  build();
  const bytes = readFileSync(out);
  writeFileSync(out, bytes.subarray(0, bytes.length / 2));
  expect(() => loadAnalyser(out)).toThrow(/cut short/);
  bytes[8] = 99;
  writeFileSync(out, bytes);
  expect(() => loadAnalyser(out)).toThrow(/has format 99/);
});
