import { Readable } from 'node:stream';
import Encoding from 'encoding-japanese';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decode } from '../../src/support/files/charset.js';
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

const TEXT = 'id,text\n猫が好き、表示①\n\nｶﾀｶﾅと髙橋\n';
const encoded = (to, text = TEXT) =>
  Buffer.from(Encoding.convert(Encoding.stringToCode(text), to, 'UNICODE'));
const utf16 = Buffer.from(`\ufeff${TEXT}`, 'utf16le');
const SIMPLE = 'id\n猫が好き\n';

it.each([
  ['cp932', encoded('SJIS'), TEXT],
  ['euc-jp', encoded('EUCJP', SIMPLE), SIMPLE],
  ['iso-2022-jp', encoded('JIS', SIMPLE), SIMPLE],
  ['UTF-16', utf16, TEXT],
  ['utf-16', Buffer.from(utf16).swap16(), TEXT],
  ['utf8', Buffer.from('\x1b[1m猫\0犬\n'), '\x1b[1m猫\0犬\n'],
])('reads %s, detected or named, whole or in chunks', async (charset, bytes, text) => {
  expect(decode(bytes, 'input')).toBe(text);
  expect(decode(bytes, 'input', charset)).toBe(text);
  for (let size = 1; size <= bytes.length; size++) {
    const chunks = [];
    for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
    expect(await linesOf(chunks)).toEqual(text.split('\n').slice(0, -1));
  }
});

it.each([TEXT, '　猫が好き\n', '一言\n', '言葉\n', 'ねこ\n'])(
  'asks for the byte order of UTF-16 with no mark: %j',
  async (text) => {
    const littleEndian = Buffer.from(text, 'utf16le');
    for (const [charset, bytes] of [
      ['utf-16le', littleEndian],
      ['utf-16be', Buffer.from(littleEndian).swap16()],
    ] as const) {
      expect(() => decode(bytes, 'input')).toThrow('--charset utf-16be');
      await expect(linesOf([bytes])).rejects.toThrow('--charset utf-16be');
      expect(decode(bytes, 'input', charset)).toBe(text);
    }
  },
);

it('names the line at which the encoding changes, or the text is cut', async () => {
  const sound = Buffer.from('猫\n犬\n');
  const mixed = [sound, Buffer.concat([sound, encoded('SJIS', '猫')])];
  await expect(linesOf(mixed)).rejects.toThrow('input:5: is not UTF-8');
  await expect(linesOf([sound.subarray(0, 6)])).rejects.toThrow('input:2: is not UTF-8');
  expect(() => decode(sound, 'input', 'klingon')).toThrow('no character set named "klingon"');
});
