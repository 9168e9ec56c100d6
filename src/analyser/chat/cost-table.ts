import type { Barred } from '../dictionary/neighbours.js';
import { forEachLine, type SourceFile } from '../dictionary/source.js';

/** What training found. The names are those of `CostFeatures`. */
export interface CostTable {
  /** By feature of a word: what it adds to the cost. */
  readonly words: Map<string, number>;
  /** By the classes before and after, with a tab between them. */
  readonly connections: Map<string, number>;
  /** The words that so seldom win that the lattice is better off without them. */
  readonly dropped: Set<string>;
  /** By word: the neighbours beside which it never wins. */
  readonly barred: Map<string, Barred>;
}

export function parseCostTable(file: SourceFile): CostTable {
  const table: CostTable = {
    words: new Map(),
    connections: new Map(),
    dropped: new Set(),
    barred: new Map(),
  };
  forEachLine(file, (line, fail) => {
    const [what, ...cells] = line.split('\t');
    if (what === 'word') table.words.set(cells[0], Number(cells[1]));
    else if (what === 'next') table.connections.set(`${cells[0]}\t${cells[1]}`, Number(cells[2]));
    else if (what === 'drop') table.dropped.add(cells[0]);
    else if (what === 'bar') table.barred.set(cells[0], [cells[1] ?? '', cells[2] ?? '']);
    else if (!what.startsWith('#'))
      fail({
        ja: '行は word、next、drop、bar のどれかで始めてください',
        en: 'expected "word", "next", "drop" or "bar"',
      });
  });
  return table;
}

export function formatCostTable({ words, connections, dropped, barred }: CostTable): string {
  const rows = [
    ...Array.from(words, ([feature, cost]) => `word\t${feature}\t${cost}\n`),
    ...Array.from(connections, ([classes, cost]) => `next\t${classes}\t${cost}\n`),
    ...Array.from(dropped, (name) => `drop\t${name}\n`),
    ...Array.from(barred, ([name, sides]) => `${['bar', name, ...sides].join('\t').trimEnd()}\n`),
  ];
  return rows.sort().join('');
}
