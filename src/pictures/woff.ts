import { inflateSync } from 'node:zlib';
import { free } from '../support/heap.js';

const WOFF = { header: 44, entry: 20 };
const SFNT = { header: 12, entry: 16 };
/** A second copy of every emoji, of 20 MB. The canvas draws them from the COLR table. */
const UNUSED_TABLE = 'SVG ';

/**
 * The plain font inside a WOFF 1 file. The canvas reads WOFF too, but it unpacks the font again
 * for each use, and keeps several copies.
 */
export function unpackWoff(woff: Buffer): Buffer {
  const entries = Array.from({ length: woff.readUInt16BE(12) }, (_, at) =>
    woff.subarray(WOFF.header + at * WOFF.entry),
  ).filter((entry) => entry.toString('latin1', 0, 4) !== UNUSED_TABLE);
  const directory = Buffer.alloc(SFNT.header + entries.length * SFNT.entry);
  woff.copy(directory, 0, 4, 8);
  directory.writeUInt16BE(entries.length, 4);
  let size = directory.length;
  const tables = entries.flatMap((entry, at) => {
    const [tag, start, packedLength, length, checksum] = [0, 4, 8, 12, 16].map((offset) =>
      entry.readUInt32BE(offset),
    );
    for (const [field, value] of [tag, checksum, size, length].entries()) {
      directory.writeUInt32BE(value, SFNT.header + at * SFNT.entry + 4 * field);
    }
    const packed = woff.subarray(start, start + packedLength);
    const padding = Buffer.alloc(-length & 3);
    size += length + padding.length;
    const chunkSize = length + 64;
    return [packedLength < length ? inflateSync(packed, { chunkSize }) : packed, padding];
  });
  const font = Buffer.concat([directory, ...tables]);
  for (const bytes of [woff, ...tables]) free(bytes);
  return font;
}
