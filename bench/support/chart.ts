import { writeFileSync } from 'node:fs';
import { projectFile } from './processes.js';
import type { Row } from './report.js';

export const SPEED = 'Million characters/s';

/** Draws the analysis section's rows on chat, with the product's own bar chart. */
export async function drawChart(rows: readonly Row[]): Promise<void> {
  const { paint } = await import('../../dist/src/pictures/paint.js');
  const bars = rows
    .filter((row) => row.Text.startsWith('chat'))
    .map((row) => ({
      label: row.Analyser.replaceAll('`', ''),
      value: Number(row[SPEED]),
      note: row[SPEED],
    }))
    .sort((a, b) => b.value - a.value);
  const png = await paint('barChart', {
    title: 'Million characters of chat a second',
    caption: 'One core, in process. tokenize makes token objects, and scan does not.',
    bars,
  });
  writeFileSync(projectFile('docs/performance.png'), png);
}
