import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { duration } from './figures.js';
import { projectFile } from './processes.js';

/** Cells by the title of their column. */
export type Row = Record<string, string>;

export interface Outcome {
  readonly rows: readonly Row[];
  readonly skipped: readonly string[];
  readonly failure: string | undefined;
  readonly ms: number;
}

const LAST_COLUMNS = ['Target', 'Met'];

function table(rows: readonly Row[]): string {
  const titles = [...new Set(rows.flatMap(Object.keys))].sort(
    (a, b) => LAST_COLUMNS.indexOf(a) - LAST_COLUMNS.indexOf(b),
  );
  const body = rows.map((row) => titles.map((title) => row[title] ?? ''));
  const widths = titles.map((_, at) => Math.max(...[titles, ...body].map((row) => row[at].length)));
  return [titles, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}

export function report(name: string, { rows, skipped, failure, ms }: Outcome): string {
  const hardware = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  const day = new Date().toISOString().slice(0, 10);
  return [
    rows.length > 0 && table(rows),
    skipped.length > 0 && `Skipped, as not installed: ${skipped.join(', ')}.`,
    failure && `**Cut short** by ${failure}.`,
    `\`npm run bench -- ${name}\` took ${duration(ms)} on ${day}: ${hardware}, ${type()}, Node ${process.versions.node}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Replaces what stands between the section's two markers. */
export function writeToDocs(name: string, text: string): void {
  const file = projectFile('docs/performance.md');
  const page = readFileSync(file, 'utf8');
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [from, to] = [page.indexOf(open), page.indexOf(close)];
  if (from < 0 || to < from) throw new Error(`docs/performance.md lacks ${open} and ${close}`);
  writeFileSync(file, `${page.slice(0, from)}${open}\n\n${text}\n\n${page.slice(to)}`);
}
