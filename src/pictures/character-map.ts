/** Which characters up to U+FFFF a plain font draws. Its `cmap` table must begin with format 4. */
export function markCharacters(font: Buffer, isDrawn: Uint8Array): void {
  const table = font.readUInt32BE(font.indexOf('cmap') + 8);
  const map = font.subarray(table + font.readUInt32BE(table + 8));
  // Four arrays follow the header, each with two bytes for every range of characters.
  const size = map.readUInt16BE(6);
  const [lasts, firsts, deltas, offsets] = [14, 16 + size, 16 + 2 * size, 16 + 3 * size];
  for (let range = 0; range < size; range += 2) {
    const [last, first, delta, offset] = [lasts, firsts, deltas, offsets].map((array) =>
      map.readUInt16BE(array + range),
    );
    for (let unit = first; unit <= last; unit++) {
      const listedAt = offsets + range + offset + 2 * (unit - first);
      const glyph = offset === 0 ? (unit + delta) & 0xffff : map.readUInt16BE(listedAt);
      if (glyph !== 0) isDrawn[unit] = 1;
    }
  }
}
