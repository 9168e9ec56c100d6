import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { withImports } from './build-inputs.js';
import { dictionaryFile } from './built-in.js';

/**
 * Changes with anything that could change a block of messages analysed with `chat`: its dictionary,
 * its code, and Node's version, for the Unicode tables and the form in which a block is written.
 */
export function digestOfChat(): string {
  const digest = createHash('sha256').update(process.version);
  const code = withImports('dist/src/models/built-in.js', 'dist/src/corpus/block.js');
  const buffer = Buffer.alloc(1 << 18);
  for (const path of [dictionaryFile('chat'), ...code]) {
    const file = openSync(path, 'r');
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      digest.update(buffer.subarray(0, size));
    }
    closeSync(file);
  }
  return digest.digest('hex');
}
