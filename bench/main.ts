import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { groups, sections } from './sections.js';
import { drawChart } from './support/chart.js';
import { runIsolated } from './support/isolate.js';
import { cliFile } from './support/processes.js';
import { machine, report, writeToDocs } from './support/report.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' }, quick: { type: 'boolean' } },
});

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

function expand(word: string): readonly string[] {
  if (Object.hasOwn(groups, word)) return groups[word];
  if (Object.hasOwn(sections, word)) return [word];
  return refuse(`No section ${word}. Try: ${Object.keys({ ...groups, ...sections }).join(' ')}`);
}

const chosen = new Set(positionals.length > 0 ? positionals.flatMap(expand) : groups.default);
if (!existsSync(cliFile)) refuse('The compiled product is timed: run `npm run build` first.');
if (flags.quick && flags.write) refuse('The figures of --quick are not fit for --write.');

const scratch = mkdtempSync(join(tmpdir(), 'wakachi-bench-'));
// PostgreSQL may run as another user, and its cluster is in here.
chmodSync(scratch, 0o711);
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

console.log(`${machine()}\n`);
if (flags.write) writeToDocs('machine', `${machine()}.`);
for (const name of chosen) {
  console.log(`## ${name}\n`);
  const outcome = await runIsolated(name, scratch, flags.quick === true);
  const text = report(outcome);
  console.log(`${text}\n`);
  if (outcome.failure) process.exitCode = 1;
  if (!flags.write || outcome.rows.length === 0) continue;
  writeToDocs(name, text);
  if (name === 'analysis') await drawChart(outcome.rows);
}
