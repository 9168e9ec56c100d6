import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { UserError } from '../errors.js';

let root: string | undefined;

/** The path of a file that ships in the package, given from the package's root. */
export function packageFile(path: string): string {
  root ??= findRoot();
  return join(root, path);
}

/** Loads a dependency at its first use, where `import()` cannot be awaited. */
export function requireDependency<Module>(name: string): Module {
  return createRequire(packageFile('package.json'))(name);
}

/** A bundler moves this code but not the dictionaries, so they are sought from the working folder too. */
function findRoot(): string {
  // A CommonJS bundle has no import.meta.
  const here = import.meta.url ?? __filename;
  for (const from of [here, join(process.cwd(), 'index.js')]) {
    try {
      return dirname(createRequire(from).resolve('wakachi/package.json'));
    } catch {}
  }
  throw new UserError({
    ja: 'wakachi の辞書が見つかりません。バンドルには辞書が入らないため、バンドルのあるフォルダーか作業フォルダーに wakachi をインストールしてください。',
    en: "wakachi's dictionaries were not found. A bundle does not hold them: install wakachi in the bundle's folder, or in the working folder.",
  });
}
