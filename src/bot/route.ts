import { UsageError, UserError } from '../support/errors.js';
import type { ButtonIds, Press } from './button-ids.js';
import type { Invocation } from './call.js';
import type { Command } from './command.js';
import type { CommandNames } from './command-names.js';
import { findCommand, impliedCommand } from './find-command.js';
import { Guide } from './guide.js';
import { help } from './help.js';
import type { Catalogue } from './platform.js';
import type { Block, Reply, Values } from './reply.js';
import { KEEP, REMOVE } from './reply-buttons.js';
import { firstWord, parseTyped } from './typed-line.js';
import { checkValues, missingOption, plainWord, typedNames } from './values.js';
import { expired } from './wording/bot.js';
import { unknownCommand } from './wording/help.js';
import { missing, unknownOption } from './wording/options.js';

const HELP_WORDS = ['help', 'ヘルプ', '使い方'];

/** A call of a command, with checked values. */
export interface Run extends Omit<Press, 'command'> {
  readonly command: Command;
}

export type Route = Run | { readonly mistake: Reply } | { readonly onReply: Press };

/** Finds what an invocation asks for, or throws a UserError. It waits for nothing. */
export function route(
  invocation: Invocation,
  catalogue: Catalogue,
  buttons: ButtonIds,
  names: CommandNames,
): Route {
  const run = (command: Command, given: Values, press?: Press): Route => {
    const values = checkValues(command, given, catalogue);
    const lacking = missingOption(command, values);
    if (!lacking) return { ...press, command, values };
    const problem: Block = { kind: 'text', text: missing(lacking)[names.locale] };
    const usage = 'line' in invocation ? new Guide(catalogue, names).usage(command) : [];
    return { mistake: { blocks: [problem, ...usage] } };
  };

  if ('button' in invocation) {
    const press = buttons.pressOf(invocation.button);
    if (press && [KEEP, REMOVE].includes(press.command)) return { onReply: press };
    const command = [...catalogue.commands, help].find(({ name }) => name === press?.command);
    if (!press || !command) throw new UserError(expired);
    return run(command, press.values, press);
  }

  if ('line' in invocation) {
    const { command, group, rest } = findCommand(catalogue, invocation.line);
    if (HELP_WORDS.includes(plainWord(rest)) || (!command && rest === '')) {
      return run(help, { command: (command ?? group)?.name });
    }
    const meant = command ?? (group && impliedCommand(catalogue, group, rest));
    if (meant) return run(meant, parseTyped(meant, rest));
    const typed = `${group ? `${names.plain(group.name)} ` : '/'}${firstWord(rest)[0]}`;
    return { mistake: new Guide(catalogue, names).unknown(typed, group?.name) };
  }

  const command = catalogue.commands.find(({ name }) => name === invocation.command);
  if (!command || (command.buttonOnly && !command.messageAction))
    throw new UsageError(unknownCommand(invocation.command));
  const hidden = Object.keys(invocation.values).find((name) => command.options[name]?.buttonOnly);
  if (hidden) throw new UsageError(unknownOption(hidden, typedNames(command)));
  return run(command, invocation.values);
}
