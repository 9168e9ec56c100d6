import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packStrings, stringAt } from '../../src/analyser/dictionary/string-pool.js';

test('any strings come back from a pool as they went in', () => {
  const piece = fc.oneof(
    fc.constantFrom(',', ',ネコ', 'ねこ', '猫', '𠮷', 'ヿ', '\u3100'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(fc.string({ unit: piece })), (strings) => {
      const pool = packStrings(strings);
      expect(strings.map((_, n) => stringAt(pool, n))).toEqual(strings);
    }),
  );
});
