import { createHash } from 'node:crypto';
import { UserError } from '../support/errors.js';
import type { Locale } from '../support/wording.js';
import type { ButtonIds, LabelledPress, Press } from './button-ids.js';
import type { Call, Caller } from './call.js';
import type { Message } from './reply.js';
import * as wording from './wording/bot.js';

/** These two buttons act on the reply itself, and run no command. */
export const KEEP = '-keep';
export const REMOVE = '-remove';

/** Stands for a member in a button's id, where every character is scarce. */
export function askerMark(member: string): string {
  return createHash('sha256').update(member).digest('base64url').slice(0, 6);
}

/** What every public reply offers after its own buttons. */
export function replyButtons(own: readonly Press[], locale: Locale): LabelledPress[] {
  const keep = { command: KEEP, values: {}, label: wording.keep[locale] };
  const remove = { command: REMOVE, values: {}, label: wording.remove[locale] };
  return own.some(({ redraws }) => redraws) ? [keep, remove] : [remove];
}

/** The pressed message's buttons, changed so that none draws over it any more. */
export function kept(
  { buttons = [] }: Call,
  ids: ButtonIds,
  idLength: number,
  locale: Locale,
): Message {
  const changed = buttons.flatMap((button, slot) => {
    const press = ids.pressOf(button.id);
    if (press?.command === KEEP) return [];
    if (!press?.redraws) return [button];
    const id = ids.idOf({ ...press, redraws: false }, slot, idLength);
    return [{ id, label: wording.another[locale] }];
  });
  return { blocks: [], buttons: changed, change: 'buttons' };
}

export async function removed({ asker }: Press, caller: Caller): Promise<Message> {
  const may =
    asker === askerMark(caller.id) ||
    (await caller.may('channel-manager')) ||
    (await caller.may('server-manager'));
  if (!may) throw new UserError(wording.mayNotRemove);
  return { blocks: [], buttons: [], change: 'remove' };
}
