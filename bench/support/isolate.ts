import { once } from 'node:events';
import { ifInstalled, script, start } from './processes.js';
import type { Outcome, Row } from './report.js';

export type Finding = { row: Row } | { skipped: string };

const CAP = { seconds: 600, growthSeconds: 3600, bytes: 6e9 };
const QUICK_SCALE = 0.02;

/**
 * Runs a section in a process group of its own, so that it inherits no other's heap and leaves
 * nothing running. The cap on time is for the group, and that on memory for each process in it.
 */
export async function runIsolated(name: string, scratch: string, quick: boolean): Promise<Outcome> {
  const rows: Row[] = [];
  const skipped = new Set<string>();
  const command = [...script('run-section.ts'), name, String(quick ? QUICK_SCALE : 1)];
  const seconds = name.startsWith('growth') ? CAP.growthSeconds : CAP.seconds;
  const child = start([...ifInstalled('prlimit', `--data=${CAP.bytes}`), ...command], {
    detached: true,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, BENCH_SCRATCH: scratch },
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  });
  child.on('message', (finding: Finding) =>
    'row' in finding ? rows.push(finding.row) : skipped.add(finding.skipped),
  );
  const endGroup = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Every member has ended by itself.
    }
  };
  process.prependListener('exit', endGroup);
  const [code, signal] = await once(child, 'close');
  process.off('exit', endGroup);
  endGroup();
  const cause = child.killed ? `the cap of ${seconds} s` : (signal ?? `exit code ${code}`);
  const failure = code === 0 ? undefined : cause;
  return { rows, skipped: [...skipped], failure };
}
