import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { until } from './community.js';
import { Missing } from './missing.js';
import { scratchFile, start } from './processes.js';

/** Debian keeps the server's programs here, off the PATH. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function program(name: string): string {
  if (!existsSync(DEBIAN_VERSIONS)) return name;
  const newest = Math.max(...readdirSync(DEBIAN_VERSIONS).map(Number));
  return join(DEBIAN_VERSIONS, String(newest), 'bin', name);
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

/** Lends the URL of a new cluster on loopback, with PostgreSQL's default settings. */
export async function withPostgres<Result>(use: (url: string) => Promise<Result>): Promise<Result> {
  if (spawnSync(program('initdb'), ['--version']).status !== 0) throw new Missing('PostgreSQL');
  const folder = mkdtempSync(scratchFile('postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: 'ignore' } as const;
  const layout = ['-U', 'wakachi', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(program('initdb'), ['-D', folder, ...layout], options);
  const port = await freePort();
  const address = ['-h', '127.0.0.1', '-p', port];
  const server = start([program('postgres'), '-D', folder, '-k', folder, ...address], options);
  try {
    await until(() => spawnSync(program('pg_isready'), address).status === 0);
    return await use(`postgres://wakachi@127.0.0.1:${port}/postgres`);
  } finally {
    if (server.kill('SIGQUIT')) await once(server, 'exit');
    rmSync(folder, { recursive: true, force: true });
  }
}
