import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('wakachi/package.json'));

/** The path of a file that ships in the package, given from the package's root. */
export function packageFile(path: string): string {
  return join(root, path);
}
