import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageFile } from '../support/files/package.js';
import { readBytes, readText } from '../support/files/text.js';

/** Changes whenever the built-in dictionaries would: with their data, or the code that compiles them. */
export function inputsDigest(): string {
  const modules = new Set([packageFile('dist/src/models/build-dictionaries.js')]);
  for (const file of modules) {
    for (const [, path] of readText(file).matchAll(/from '(\.[^']+)'/g)) {
      modules.add(join(dirname(file), path));
    }
  }
  const data = readdirSync(packageFile('data'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const hash = createHash('sha256');
  for (const file of [...modules, ...data]) hash.update(readBytes(file));
  return hash.digest('hex');
}
