import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineBatches } from '../../src/support/files/text.js';

async function linesOf(chunks: Uint8Array[]) {
  const lines = [];
  for await (const batch of lineBatches(Readable.from(chunks), 'input')) lines.push(...batch);
  return lines;
}

it('gives the same lines wherever the chunks are cut, and however lines end', async () => {
  const line = fc.string({ unit: fc.constantFrom(...'猫a🍜'), maxLength: 3 });
  const ending = fc.constantFrom('\n', '\r\n', '\r');
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      ending,
      fc.integer({ min: 1, max: 7 }),
      async (lines, end, size) => {
        const bytes = Buffer.from(`\ufeff${lines.map((text) => text + end).join('')}`);
        const count = Math.ceil(bytes.length / size);
        const chunks = Array.from({ length: count }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );
        expect(await linesOf(chunks)).toEqual(lines);
      },
    ),
  );
});

it('names input that is not UTF-8', async () => {
  await expect(linesOf([Buffer.from([0x94, 0x4c])])).rejects.toThrow(/input: is not UTF-8/);
});
