import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Analyser } from '../../src/analyser/analyser.js';
import { parseModel } from '../../src/analyser/hmm/read-model.js';
import { escapeField, tagName, tagOf, unescapeField } from '../../src/analyser/hmm/state-name.js';
import { formatModel } from '../../src/analyser/hmm/write-model.js';
import { wakachi } from '../cli/run.js';
import { folderWith, modelOf } from './support.js';

const CLEAN = '[transitions]\nstart 名詞 0.5\n名詞 助詞 0.25\n[words]\n猫 名詞 0.1\nは 助詞 1\n';

test.each([
  ['CRLF and blank lines', CLEAN.replaceAll('\n', '\r\n\r\n')],
  ['tabs and indents', CLEAN.replaceAll(' ', '\t').replaceAll('\n', '\t\n  ')],
  [
    'what an IME types',
    CLEAN.replaceAll(' ', '　').replace('0.25', '０．２５').replace('[words]', '［ｗｏｒｄｓ］'),
  ],
  ['comments', `# mine\n${CLEAN.replaceAll('\n', ' # why\n')}`],
  ['capitals and BOS', CLEAN.replace('start', 'BOS').replace('words', 'Words')],
  [
    'fractions and percentages',
    CLEAN.replace('0.25', '1/4').replace('0.5', '50%').replace('0.1', '1e-1'),
  ],
  ['arrows and bars', CLEAN.replace('名詞 助詞', '名詞 → 助詞').replace('猫 ', '猫 | ')],
  ['a version', `wakachi-hmm 1\n${CLEAN}`],
])('a file with %s reads as the clean one', (_, text) => {
  expect(parseModel(text, 'a.hmm')).toEqual(parseModel(CLEAN, 'a.hmm'));
});

test.each([
  [CLEAN.replace('0.25', 'often'), 'a.hmm:3: expected a number'],
  [CLEAN.replace('0.25', '0,25'), 'a.hmm:3: expected a number'],
  [CLEAN.replace('0.25', '-0.25'), 'a.hmm:3: expected a number'],
  [CLEAN.replace('0.25', '1/0'), 'a.hmm:3: expected a number'],
  [CLEAN.replace('0.25', '25'), 'a.hmm:3: a probability is from 0 to 1'],
  [CLEAN.replace(' 0.25', ''), 'a.hmm:3: a line of [transitions] is "from to probability"'],
  [CLEAN.replace('名詞 助詞', '名詞 助司'), 'a.hmm:3: the state "助司" has no word'],
  [`${CLEAN}犬 名司 0.1`, 'a.hmm:7: no transition leads to the state "名司"'],
  [`${CLEAN}猫 名詞 0.2`, 'a.hmm:7: "猫 | 名詞" is given twice'],
  [`${CLEAN}が 助詞 0.5`, 'a.hmm:7: the words of 助詞 add up to 1.5'],
  [`${CLEAN}犬 end 0.5`, 'a.hmm:7: "end" has no words'],
  [`${CLEAN}[unknown]\nkanji 名詞 0.5`, 'a.hmm:8: "kanji" is no shape'],
  [`${CLEAN}[unknown]\n漢@名詞 名詞 0.5`, 'a.hmm:8: [dictionary] has no weight for "漢@名詞"'],
  [
    CLEAN.replace('名詞 助詞', '名詞 start'),
    'a.hmm:3: no transition leaves "end" or enters "start"',
  ],
  [CLEAN.replace('words', 'word'), 'a.hmm:4: there is no section [word]'],
  [CLEAN.replace('[transitions]\n', ''), 'a.hmm:1: expected [transitions] or [words]'],
  [`wakachi-hmm 2\n${CLEAN}`, 'a.hmm:1: has format 2'],
  [`${CLEAN}[counts]\n助詞 3`, 'no transition leaves the state "助詞"; is the file cut short?'],
  ['', 'a.hmm: has no transition from "start"'],
])('fault %# is reported with its line', (text, message) => {
  expect(() => parseModel(text, 'a.hmm')).toThrow(message);
});

test('the command line reads a file with a BOM, and names the line of a fault', async () => {
  const cwd = folderWith({ 'good.hmm': `\ufeff${CLEAN}`, 'bad.hmm': CLEAN.replace('0.1', '?') });
  const tag = (model: string) =>
    wakachi(['tag', '--model', model, '--format', 'wakati', '猫は'], { cwd });
  expect(await tag('good.hmm')).toEqual({ code: 0, stdout: '猫 は \n', stderr: '' });
  expect(await tag('bad.hmm')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('bad.hmm:5:'),
  });
});

test('a file saved with decomposed kana matches typed text', () => {
  const model = modelOf(CLEAN.replace('は', 'が').normalize('NFD'));
  expect(new Analyser(model).tokenize('猫が')).toHaveLength(2);
});

test("a state's name and a word's line give the token its fields", () => {
  const state = '動詞,自立:一段,連用形/mine';
  const text = `[transitions]\nstart ${state} 1\n[words]\n見 ${state} 1 見る ミ`;
  expect(new Analyser(modelOf(text)).tokenize('見')).toMatchObject([
    {
      pos: ['動詞', '自立'],
      conjugation: ['一段', '連用形'],
      lemma: '見る',
      reading: 'ミ',
      known: true,
    },
  ]);
  expect(parseModel(formatModel(parseModel(text, 'a')), 'b')).toEqual(parseModel(text, 'a'));
});

test('a transition to the end is required once any is given, and * shares out the rest', () => {
  const analyser = new Analyser(
    modelOf('[transitions]\nstart * 0.9\nA B 1\nB end 0.5\n[words]\na A 1\nb B 1'),
  );
  expect(analyser.analyse('ab').probability).toBeCloseTo(0.3 * 0.5, 12);
  expect(() => analyser.analyse('a')).toThrow('no path may stop at its end');
  expect(analyser.tokenize(' ')).toEqual([]);
});

test('any word and any tag can be written in a field', () => {
  const awkward = fc.string({
    unit: fc.constantFrom(...'#%20*|,:/ \t　→aA猫', 'end'),
    minLength: 1,
  });
  const levels = fc.array(awkward, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(awkward, levels, levels, (word, pos, conjugation) => {
      expect(escapeField(word)).toMatch(/^[^\s#]\S*$/);
      expect(unescapeField(escapeField(word))).toBe(word);
      expect(tagOf(tagName({ pos, conjugation }))).toEqual({ pos, conjugation });
    }),
    { numRuns: 2000 },
  );
});
