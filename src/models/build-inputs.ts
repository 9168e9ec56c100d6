import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageFile } from '../support/files/package.js';
import { readBytes, readText } from '../support/files/text.js';

/** Holds the `inputsDigest` that the dictionaries were built from. */
export const inputsStamp = packageFile('dist/dictionaries/inputs.sha256');

/** Compiled modules, given from the package's root, and all of ours that they import. */
export function withImports(...entries: string[]): Set<string> {
  const modules = new Set(entries.map((entry) => packageFile(entry)));
  for (const file of modules) {
    for (const [, path] of readText(file).matchAll(/from '(\.[^']+)'/g)) {
      modules.add(join(dirname(file), path));
    }
  }
  return modules;
}

/** Changes whenever the built-in dictionaries would: with their data, or the code that compiles them. */
export function inputsDigest(): string {
  const modules = withImports('dist/src/models/build-dictionaries.js');
  const data = readdirSync(packageFile('data'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const hash = createHash('sha256');
  for (const file of [...modules, ...data]) hash.update(readBytes(file));
  return hash.digest('hex');
}
