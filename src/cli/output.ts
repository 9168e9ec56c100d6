import { once } from 'node:events';
import { displayWidth } from '../platforms/text-table.js';
import type { Locale, Wording } from '../support/wording.js';

/** Writes a result, and waits while a slow reader catches up. */
export async function write(output: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

export function writeLines(lines: readonly string[]): Promise<void> {
  return write(lines.map((line) => `${line}\n`).join(''));
}

/** As `String.padStart`, where a kanji takes two columns. */
export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - displayWidth(text))) + text;
}

/** WAKACHI_LOCALE or, before anyone has set that, the system's language. */
export function operatorLocale(): Locale {
  const { WAKACHI_LOCALE, LC_ALL, LC_MESSAGES, LANG } = process.env;
  const name = WAKACHI_LOCALE?.trim() || LC_ALL || LC_MESSAGES || LANG;
  // Windows sets none of them. Elsewhere, asking Intl would only slow the start.
  const system =
    !name && process.platform === 'win32' ? Intl.Collator().resolvedOptions().locale : '';
  // Whoever writes jp or 日本語 must be told in Japanese that it is ja.
  return /^(?:ja|jp|日本)/i.test((name || system).normalize('NFKC')) ? 'ja' : 'en';
}

export function say(wording: Wording): string {
  return wording[operatorLocale()];
}
