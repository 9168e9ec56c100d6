import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asSpoken, scoreReadings, wrongKana } from '../../src/analyser/training/score-readings.js';
import { scratchFolder, wakachi } from '../cli/run.js';
import { hasShared, readJsonLines, sharedPath } from '../support/shared.js';
import { kanaOf } from './kana.js';

test('spellings of one sound are the same', () => {
  expect(asSpoken('とーきょーへ、いう。')).toBe('トオキョオヘユウ');
  expect(asSpoken('ﾄｳｷｮｳヲ続ヅケイ')).toBe('トオキョオオ続ズケエ');
});

test('は and へ are free only against a gold ワ and エ', () => {
  expect(wrongKana('ハヘ', 'ワエ')).toBe(0);
  expect(wrongKana('ワエ', 'ハヘ')).toBe(2);
  expect(wrongKana('イチニン', 'ヒトリ')).toBe(4);
});

test('wakachi eval scores readings, and names a bad line', async () => {
  const gold = join(scratchFolder(), 'gold.jsonl');
  const lines = '{"text":"猫は２匹","kana":"ねこわにひき"}\r\n\r\n{"text":"犬","kana":"いな"}\r\n';
  writeFileSync(gold, `\ufeff${lines}`);
  expect((await wakachi(['eval', gold])).stdout).toBe(
    'Kana wrong: 12.50% (1 of 8)\nSentences wholly right: 50.00% (1 of 2)\n',
  );
  writeFileSync(gold, `${lines}{"text":"鳥"}`);
  expect((await wakachi(['eval', gold])).stderr).toContain('gold.jsonl:4');
});

test.skipIf(!hasShared).each([
  ['jsut', 'chat', 0.0055],
  ['jsut', 'hmm', 0.0068],
  ['ita', 'chat', 0.007],
])('the held-out fifth of %s is read by %s with at most its error', (name, model, most) => {
  const heldOut = readJsonLines(sharedPath(`data/readings/${name}.jsonl`)).filter(
    (_, n) => n % 5 === 4,
  );
  expect(scoreReadings((text) => kanaOf(text, model), heldOut).error).toBeLessThan(most);
});

test.skipIf(!hasShared)('reads the everyday sentences that 0.1.0 misread', () => {
  const rows = readJsonLines(sharedPath('inputs/misread.jsonl')).filter(({ reading }) => reading);
  const misread = rows.filter(({ text, reading }) => asSpoken(kanaOf(text)) !== asSpoken(reading));
  expect(misread).toEqual([]);
});
