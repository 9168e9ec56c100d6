import type { Request } from '../../src/bot/command.js';
import type { Column } from '../../src/bot/reply.js';
import { percent } from '../../src/bot/wording/numbers.js';
import type { Step } from '../../src/corpus/markov/probability.js';
import * as wording from './wording.js';

/** The columns of a table of steps: what was stepped to, C(v, w)/C(v), and that as a share. */
export function stepColumns({ say }: Request): Column[] {
  return [
    { title: say(wording.columns.step), maxWidth: 22 },
    { title: say(wording.columns.count), align: 'right' },
    { title: say(wording.columns.probability), align: 'right' },
  ];
}

export function stepRow(label: string, count: number, total: number): string[] {
  return [label, `${count}/${total}`, percent(count && count / total)];
}

export function arrow({ from = 'BOS', to = 'EOS' }: { from?: string; to?: string }): string {
  return `${from} → ${to}`;
}

/** The least likely step from one word to another, unless every one was certain. */
export function rarestStep(steps: readonly Step[]): Step | undefined {
  return steps
    .slice(1, -1)
    .filter(({ count, total }) => count > 0 && count < total)
    .sort((a, b) => a.probability - b.probability)[0];
}
