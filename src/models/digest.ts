import { createHash } from 'node:crypto';
import { readBytes } from '../support/files/text.js';
import { inputsStamp, withImports } from './build-inputs.js';

/**
 * Changes with anything that could change a block of messages analysed with `chat`: what its dictionary
 * was built from, its code, and Node's version, for the Unicode tables and the form of a written block.
 */
export function digestOfChat(): string {
  const digest = createHash('sha256').update(process.version);
  const code = withImports('dist/src/models/built-in.js', 'dist/src/corpus/block.js');
  for (const path of [inputsStamp, ...code]) digest.update(readBytes(path));
  return digest.digest('hex');
}
