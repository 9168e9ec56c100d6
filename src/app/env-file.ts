import { statSync, writeFileSync } from 'node:fs';
import type * as Dotenv from 'dotenv';
import { UserError } from '../support/errors.js';
import { packageFile, requireDependency } from '../support/files/package.js';
import { explainFileError, readText } from '../support/files/text.js';

export const ENV_FILE = '.env';
const OUR_NAME = /^(?:wakachi|discord|slack)_/i;

/** Adds the settings of `.env` to the environment, whose own values win. */
export function loadEnvFile(): void {
  // A folder of that name is a Python environment.
  if (!statSync(ENV_FILE, { throwIfNoEntry: false })?.isFile()) return;
  const { parse } = requireDependency<typeof Dotenv>('dotenv');
  // A Japanese keyboard types ＝, and dotenv would pass over such a line in silence.
  const text = readText(ENV_FILE).replace(/^(\s*\w+\s*)＝/gm, '$1=');
  for (const [name, value] of Object.entries(parse(text))) {
    // Other programs' names, such as http_proxy, keep their case.
    process.env[OUR_NAME.test(name) ? name.toUpperCase() : name] ??= value;
  }
}

/** Writes `.env.example` with these values in it, for its owner alone. It never overwrites. */
export function createEnvFile(values: Readonly<Record<string, string>>): void {
  let text = readText(packageFile('.env.example'));
  for (const [name, value] of Object.entries(values)) {
    const line = `${name}=${quote(name, value)}`;
    const blank = new RegExp(`^(?:${name}=|# ${name}=.*)$`, 'm');
    text = blank.test(text) ? text.replace(blank, () => line) : `${text}${line}\n`;
  }
  try {
    writeFileSync(ENV_FILE, text, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw explainFileError(ENV_FILE, error);
  }
}

function quote(name: string, value: string): string {
  if (/^[\w.+/=-]*$/.test(value)) return value;
  if (/['\n]/.test(value))
    throw new UserError({
      ja: `${name} の値は、そのままでは ${ENV_FILE} に書けません。`,
      en: `${name} cannot be written to ${ENV_FILE} as it is.`,
    });
  return `'${value}'`;
}
