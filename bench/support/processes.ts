import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export type Command = readonly string[];

export interface Cost {
  readonly ms: number;
  /** Resident. NaN without GNU time. */
  readonly peakBytes: number;
}

export interface RunOptions {
  /** A file for standard input. */
  readonly input?: string;
  readonly env?: Record<string, string>;
}

export const projectFile = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The sections of a run share one folder, so that an input is made once. */
export const scratchFile = (name: string): string => join(process.env.BENCH_SCRATCH ?? '', name);

export const cliFile = projectFile('dist/src/cli/main.js');

export const wakachi = (...args: string[]): Command => [process.execPath, cliFile, ...args];

export const script = (path: string): Command => [
  process.execPath,
  `--import=${import.meta.resolve('tsx')}`,
  projectFile(`bench/${path}`),
];

/** A prefix for a command, or none where the tool is absent. */
export function ifInstalled(tool: string, ...args: string[]): Command {
  return spawnSync(tool, ['--version']).status === 0 ? [tool, ...args] : [];
}

const firstCore = (): string =>
  /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
const taskset = ifInstalled('taskset', '-c');
const gnuTime = ifInstalled('time', '-f', '%M');

export const onOneCore = (command: Command): Command =>
  taskset.length > 0 ? [...taskset, firstCore(), ...command] : command;

export const start = ([program, ...args]: Command, options: SpawnOptions): ChildProcess =>
  spawn(program, args, options);

/** No `.env` and no setting of the user's is seen, so no real token or store can be. */
export const sealed = (env: RunOptions['env']): SpawnOptions => ({
  cwd: scratchFile(''),
  env: { PATH: process.env.PATH, ...env },
});

/** Times a whole process. Its output is thrown away. */
export async function run(command: Command, { input, env }: RunOptions = {}): Promise<Cost> {
  const stdin = openSync(input ?? devNull, 'r');
  const began = performance.now();
  const child = start([...gnuTime, ...command], {
    ...sealed(env),
    stdio: [stdin, 'ignore', 'pipe'],
  });
  const [[code], errors] = await Promise.all([once(child, 'exit'), text(child.stderr as Readable)]);
  const ms = performance.now() - began;
  closeSync(stdin);
  if (code !== 0) throw new Error(`${command.join(' ')} failed: ${errors}`);
  const kibibytes = gnuTime.length > 0 ? Number(errors.trim().split('\n').at(-1)) : NaN;
  return { ms, peakBytes: kibibytes * 1024 };
}

/** Of a running process, now and at its peak. NaN where there is no /proc. */
export function residentBytes(pid: number | undefined): { now: number; peak: number } {
  const status = process.platform === 'linux' ? readFileSync(`/proc/${pid}/status`, 'utf8') : '';
  const read = (field: RegExp): number => Number(field.exec(status)?.[1]) * 1024;
  return { now: read(/VmRSS:\s*(\d+)/), peak: read(/VmHWM:\s*(\d+)/) };
}
