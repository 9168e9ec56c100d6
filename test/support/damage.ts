import fc from 'fast-check';

const piece = fc.oneof(
  fc
    .constantFrom(...'",\t\n[]{}:\\ 0/《［＃', '', 'null', '1e99', '9999')
    .map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 2 }),
);

/** A file with a few stretches replaced, and perhaps cut short. Half are damaged between characters only. */
export function damaged(whole: string | Buffer) {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(6), piece), { maxLength: 3 });
  return fc
    .tuple(edits, fc.option(fc.noBias(fc.nat()), { freq: 2 }), fc.boolean())
    .map(([changes, cut, isClean]) => {
      let bytes = Buffer.from(whole);
      for (const [place, removed, added] of changes) {
        const at = place % (bytes.length + 1);
        bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
      }
      if (cut !== null) bytes = bytes.subarray(0, cut % (bytes.length + 1));
      return isClean && typeof whole === 'string'
        ? Buffer.from(bytes.toString().replaceAll('\ufffd', ''))
        : bytes;
    });
}
