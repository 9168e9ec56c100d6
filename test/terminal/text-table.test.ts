import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { displayWidth, tableLines } from '../../src/platforms/text-table.js';

test('the quick measure of Japanese agrees with string-width', () => {
  const codes = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(
    codes.filter((character) => displayWidth(`a${character}`) !== stringWidth(`a${character}`)),
  ).toEqual([]);
});

test('columns line up, whatever the cells hold', () => {
  const cell = fc.string({
    unit: fc.constantFrom('a', '猫', 'ｶ', '😀', '👨‍👩‍👧', '\n', '\t', '\ud800'),
    maxLength: 5,
  });
  fc.assert(
    fc.property(fc.array(cell), (cells) => {
      const columns = [{ title: '語' }, { title: 'n', align: 'right' as const }];
      const lines = tableLines({
        kind: 'table',
        columns,
        rows: cells.map((it, n) => [it, `${n * 9}`]),
      });
      expect(lines).toHaveLength(cells.length + 2);
      expect(new Set(lines.map((line) => stringWidth(line))).size).toBe(1);
    }),
  );
});

test('a cell wider than its column allows takes a line of its own', () => {
  const columns = [{ title: 'A', maxWidth: 4 }, { title: 'B' }];
  expect(
    tableLines({
      kind: 'table',
      columns,
      rows: [
        ['猫', '1'],
        ['とても長い', '2'],
      ],
    }),
  ).toEqual(['A  B', '-- -', '猫 1', 'とても長い', '   2']);
});

test('a text of any length is measured whole', () => {
  expect(displayWidth('é𠮷'.repeat(20_000))).toBe(60_000);
});
