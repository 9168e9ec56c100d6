import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { duration, whole } from './figures.js';
import { projectFile } from './processes.js';
import { percentile } from './statistics.js';

/** Cells by the title of their column. */
export type Row = Record<string, string>;

export interface Outcome {
  readonly rows: readonly Row[];
  readonly skipped: readonly string[];
  readonly failure: string | undefined;
}

export function spread(what: string, spans: readonly number[]): Row {
  const [middle, high, worst] = [50, 99, 100].map((percent) => percentile(spans, percent));
  return {
    Measure: `${what} (${whole(spans.length)})`,
    Result: `median ${duration(middle)}, 99% ${duration(high)}, worst ${duration(worst)}`,
  };
}

function table(rows: readonly Row[]): string {
  const titles = [...new Set(rows.flatMap(Object.keys))];
  const body = rows.map((row) => titles.map((title) => row[title] ?? ''));
  return [titles, titles.map(() => '---'), ...body]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

export function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const cores = `${availableParallelism()} cores of ${cpus()[0].model.trim()}`;
  return `${cores}, ${memory}, ${type()}, Node ${process.versions.node}`;
}

export function report({ rows, skipped, failure }: Outcome): string {
  return [
    rows.length > 0 && table(rows),
    skipped.length > 0 && `Skipped, as not installed: ${skipped.join(', ')}.`,
    failure && `**Cut short** by ${failure}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Replaces what stands between a section's two markers, if the page has them. */
export function writeToDocs(name: string, text: string): void {
  const file = projectFile('docs/performance.md');
  const page = readFileSync(file, 'utf8');
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [from, to] = [page.indexOf(open), page.indexOf(close)];
  if (from >= 0) writeFileSync(file, `${page.slice(0, from)}${open}\n${text}\n${page.slice(to)}`);
}
