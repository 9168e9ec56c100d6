import { type Command as Cli, Option as Flag } from 'commander';
import type { Command, Option, Options } from '../bot/command.js';
import type { Values } from '../bot/reply.js';
import { fold, typedOptions } from '../bot/values.js';
import { addModelFlags } from './model-flags.js';
import { type OperatorCall, operatorCall } from './operator-call.js';

export type { OperatorCall };

interface Extras {
  /** The choices of `--format`, the default first. */
  readonly formats?: readonly string[];
  /** Whether the answer can hold a picture or a file, for `--out`. */
  readonly out?: boolean;
  /** Options that have no meaning on the command line. */
  readonly omit?: readonly string[];
}

/** Gives a subcommand the arguments and flags of a chat command, and runs that as the operator. */
export function declare<Declared extends Options>(
  cli: Cli,
  command: Command<Declared>,
  { formats = ['table', 'json'], out = false, omit = [] }: Extras = {},
  action = async (call: OperatorCall<Declared>): Promise<void> => call.print(await call.run()),
): Cli {
  const options = typedOptions(command).filter(([name]) => !omit.includes(name));
  const positionals = options.filter(([, option]) => option.positional);
  const freeText = positionals.findLast(([, option]) => option.type === 'text')?.[0];

  cli.description(command.description.en);
  for (const [name, option] of positionals) {
    cli.argument(name === freeText ? `[${name}...]` : `[${name}]`, describe(option));
  }
  for (const [name, option] of options) {
    if (option.type === 'model' || name === freeText) continue;
    const flag = new Flag(`--${name}${option.type === 'flag' ? '' : ' <value>'}`, describe(option));
    cli.addOption(flag.hideHelp(option.positional === true));
  }
  addModelFlags(cli);
  cli.addOption(new Flag('--format <format>', 'how to print').choices(formats).default(formats[0]));
  if (out) cli.option('--out <file>', 'where to write the picture');

  return cli.action(() => {
    const flags = cli.opts();
    const given: Record<string, Values[string]> = {};
    const words = [...cli.args];
    for (const [name, option] of options) {
      given[name] = flags[name];
      if (!option.positional || words.length === 0 || given[name] !== undefined) continue;
      if (name === freeText) given[name] = words.splice(0).join(' ');
      // `wakachi ngram 文章` leaves the number out, as in chat.
      else if (option.type !== 'integer' || !freeText || words.length > 1 || isNumber(words[0])) {
        given[name] = words.shift();
      }
    }
    return action(operatorCall(command, given, { ...flags, format: flags.format }));
  });
}

function isNumber(word: string): boolean {
  return word.trim() !== '' && !Number.isNaN(Number(fold(word)));
}

function describe(option: Option): string {
  const choices = option.type === 'choice' ? `: ${option.choices.join(', ')}` : '';
  const fallback = 'default' in option ? ` (default: ${option.default})` : '';
  return option.description.en + choices + fallback;
}
