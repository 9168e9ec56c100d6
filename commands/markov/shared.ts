import type { Option, Request } from '../../src/bot/command.js';
import type { Column } from '../../src/bot/reply.js';
import * as wording from '../../src/bot/wording/markov.js';
import { percent } from '../../src/bot/wording/numbers.js';
import { UserError } from '../../src/core/errors.js';
import { MAX_ORDER } from '../../src/core/markov/chain.js';
import type { ChannelView } from '../../src/history/channel-view.js';

export const MAX_WORD_LENGTH = 100;
export const MAX_TEXT_LENGTH = 2000;

export const sentenceOption = {
  type: 'text',
  japaneseName: '文',
  required: true,
  positional: true,
  maxLength: MAX_TEXT_LENGTH,
} as const;

export const orderOption = {
  type: 'integer',
  japaneseName: '次数',
  description: wording.order,
  min: 1,
  max: MAX_ORDER,
  default: 1,
} as const satisfies Option;

/** The channel's history, provided that the caller may see it as this member's. */
export async function historyOf(
  request: Request,
  member: string | undefined,
): Promise<ChannelView> {
  const view = await request.history();
  if (member === undefined || member === request.caller.id) return view;
  if (await view.allowsImitation(member)) return view;
  throw new UserError(wording.generate.noConsent);
}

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
