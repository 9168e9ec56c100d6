import { once } from 'node:events';

/** Writes a result, and waits while a slow reader catches up. */
export async function write(output: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

export function writeLines(lines: readonly string[]): Promise<void> {
  return write(lines.map((line) => `${line}\n`).join(''));
}
