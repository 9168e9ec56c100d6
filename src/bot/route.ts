import { UsageError, UserError } from '../support/errors.js';
import type { ButtonIds, Press } from './button-ids.js';
import type { Invocation } from './call.js';
import type { Command } from './command.js';
import { commandHelp, commandList, type Reader } from './help.js';
import type { Catalogue } from './platform.js';
import type { Block, Values } from './reply.js';
import { firstWord, parseTyped } from './typed-line.js';
import { checkValues, excerpt, missingOption, plainWord, typedNames } from './values.js';
import { expired } from './wording/bot.js';
import { unknownCommand } from './wording/help.js';
import { missing, unknownOption } from './wording/options.js';

const HELP_WORDS = ['help', 'ヘルプ'];

/** A call of a command, with checked values. */
export interface Run extends Omit<Press, 'command'> {
  readonly command: Command;
}

export type Route = Run | { readonly help: Block[] };

/** Finds what an invocation asks for, or throws a UserError. It waits for nothing. */
export function route(
  invocation: Invocation,
  catalogue: Catalogue,
  buttons: ButtonIds,
  reader: Reader,
): Route {
  const run = (command: Command, given: Values, press?: Press): Route => {
    const values = checkValues(command, given, catalogue);
    const lacking = missingOption(command, values);
    if (!lacking) return { ...press, command, values };
    const problem: Block = { kind: 'text', text: missing(lacking)[reader.locale] };
    return {
      help: [problem, ...('line' in invocation ? commandHelp(catalogue, reader, command) : [])],
    };
  };

  if ('button' in invocation) {
    const press = buttons.pressOf(invocation.button);
    const command = catalogue.commands.find(({ name }) => name === press?.command);
    if (!press || !command) throw new UserError(expired);
    return run(command, press.values, press);
  }

  if ('line' in invocation) {
    const { command, group, rest } = findCommand(catalogue, invocation.line);
    const wantsHelp = HELP_WORDS.includes(plainWord(rest));
    if (command && wantsHelp) return { help: commandHelp(catalogue, reader, command) };
    if (command) return run(command, parseTyped(command, rest));
    const list = commandList(catalogue, reader, group);
    if (wantsHelp || rest === '') return { help: list };
    const typed = reader.commandPrefix + (group ? `${group} ` : '') + excerpt(firstWord(rest)[0]);
    return { help: [{ kind: 'text', text: unknownCommand(typed)[reader.locale] }, ...list] };
  }

  const command = catalogue.commands.find(({ name }) => name === invocation.command);
  if (!command || (command.buttonOnly && !command.messageAction))
    throw new UsageError(unknownCommand(invocation.command));
  const hidden = Object.keys(invocation.values).find((name) => command.options[name]?.buttonOnly);
  if (hidden) throw new UsageError(unknownOption(hidden, typedNames(command)));
  return run(command, invocation.values);
}

/** Takes a command's name, in English or Japanese, off the front of a line. */
function findCommand(
  { commands, groups }: Catalogue,
  line: string,
): { command?: Command; group?: string; rest: string } {
  const [first, afterFirst] = firstWord(line);
  const group = groups.find((it) =>
    [it.name, plainWord(it.japaneseName)].includes(plainWord(first)),
  )?.name;
  const from = group ? afterFirst : line.trim();
  const [word, rest] = firstWord(from);
  const command = commands.find(({ name, japaneseName, buttonOnly }) => {
    const path = name.split(' ');
    const own = path.pop();
    return (
      !buttonOnly && path[0] === group && [own, plainWord(japaneseName)].includes(plainWord(word))
    );
  });
  return command ? { command, rest } : { group, rest: from };
}
