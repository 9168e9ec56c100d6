import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../src/support/files/package.js';

interface Options {
  input?: string | Buffer;
  env?: Record<string, string>;
  cwd?: string;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wakachi-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The built command, with none of this machine's settings. */
export function start(args: string[], { env = {}, cwd = scratchFolder() }: Options = {}) {
  const child = spawn(process.execPath, [packageFile('dist/src/cli/main.js'), ...args], {
    cwd,
    env: { TMPDIR: cwd, ...env },
  });
  // A command that fails or has all it needs does not read the rest.
  child.stdin.on('error', () => {});
  return child;
}

export async function wakachi(args: string[], options: Options = {}) {
  const child = start(args, options);
  child.stdin.end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}
