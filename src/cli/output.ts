import { once } from 'node:events';
import type { Wording } from '../support/wording.js';

/** Writes a result, and waits while a slow reader catches up. */
export async function write(output: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

export function writeLines(lines: readonly string[]): Promise<void> {
  return write(lines.map((line) => `${line}\n`).join(''));
}

/** The command line speaks English unless WAKACHI_LOCALE asks for Japanese. */
export function inOperatorLanguage(wording: Wording): string {
  return wording[/^ja/i.test(process.env.WAKACHI_LOCALE ?? '') ? 'ja' : 'en'];
}
