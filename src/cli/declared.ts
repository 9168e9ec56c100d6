import { type Command as Cli, Option as Flag } from 'commander';
import type { Command, Option, Options } from '../bot/command.js';
import type { Values } from '../bot/reply.js';
import { standsAlone, takes } from '../bot/typed-line.js';
import { excerpt, MODEL_NAMES, positionalsOf, typedNames, typedOptions } from '../bot/values.js';
import { leftOver } from '../bot/wording/options.js';
import { UsageError } from '../support/errors.js';
import { addModelFlags } from './model-flags.js';
import { type OperatorCall, operatorCall } from './operator-call.js';
import { say } from './output.js';

export type { OperatorCall };

interface Extras {
  /** The choices of `--format`, the default first. */
  readonly formats?: readonly string[];
  /** Whether the answer can hold a picture or a file, for `--out`. */
  readonly out?: boolean;
  /** Options that have no meaning on the command line. */
  readonly omit?: readonly string[];
  /** One-letter flags, by the long name: `{ format: '-O' }`. */
  readonly short?: Readonly<Record<string, string>>;
}

/** Gives a subcommand the arguments and flags of a chat command, and runs that as the operator. */
export function declare<Declared extends Options>(
  cli: Cli,
  command: Command<Declared>,
  { formats = ['table', 'json'], out = false, omit = [], short = {} }: Extras = {},
  action = async (call: OperatorCall<Declared>): Promise<void> => call.print(await call.run()),
): Cli {
  const options = typedOptions(command).filter(
    ([name, { chatOnly }]) => !chatOnly && !omit.includes(name),
  );
  const { positionals, open } = positionalsOf(command);
  const flag = (name: string): string => `${short[name] ?? ''} --${name}`.trim().replace(' ', ', ');

  cli.description(say(command.description));
  for (const [name, option] of positionals) {
    cli.argument(name === open ? `[${name}...]` : `[${name}]`, describe(option));
  }
  for (const [name, option] of options) {
    if (option.type === 'model' || name === 'text') continue;
    cli.option(`${flag(name)}${option.type === 'flag' ? '' : ' <value>'}`, describe(option));
  }
  for (const [name, { type, japaneseName }] of options) {
    if (japaneseName === name) continue;
    cli.addOption(new Flag(`--${japaneseName}${type === 'flag' ? '' : ' <value>'}`).hideHelp());
  }
  addModelFlags(cli);
  cli.addOption(
    new Flag(`${flag('format')} <format>`, say({ ja: '出力の形式', en: 'how to print' }))
      .choices(formats)
      .default(formats[0]),
  );
  if (out)
    cli.option('--out <file>', say({ ja: '画像の保存先', en: 'where to write the picture' }));

  return cli.action(() => {
    const flags = cli.opts();
    for (const [name, { japaneseName }] of options)
      flags[name] = flags[japaneseName] ?? flags[name];
    flags.model =
      Object.keys(MODEL_NAMES).find((it) => MODEL_NAMES[it] === flags.model) ?? flags.model;
    const named = Object.fromEntries(options.map(([name]) => [name, flags[name]]));
    const given = withArguments(command, named, cli.args);
    return action(operatorCall(command, given, { ...flags, format: flags.format }));
  });
}

function withArguments(command: Command, named: Values, args: readonly string[]): Values {
  const { positionals, open } = positionalsOf(command);
  const values = { ...named };
  const words = [...args];
  for (const [name, option] of typedOptions(command)) {
    const at = words.findIndex((word) => standsAlone(option, word));
    if (at >= 0 && values[name] === undefined) [values[name]] = words.splice(at, 1);
  }
  for (const [name, option] of positionals) {
    if (words.length === 0 || values[name] !== undefined) continue;
    if (name === open) values[name] = words.splice(0).join(' ');
    // `wakachi ngram 文章` leaves the number out, as in chat.
    else if (words.length > 1 || takes(option, words[0])) values[name] = words.shift();
  }
  if (words.length > 0)
    throw new UsageError(leftOver(excerpt(words.join(' ')), typedNames(command)));
  return values;
}

function describe(option: Option): string {
  if (option.type === 'member')
    return say({
      ja: 'この ID の人の発言だけを使います',
      en: 'Use only the messages of the author with this id',
    });
  const choices = option.type === 'choice' ? Object.keys(option.choices).join(', ') : '';
  const fallback = 'default' in option ? ` (default: ${option.default})` : '';
  const { ja, en } = option.description;
  return (
    say({ ja: ja + (choices && `。${choices} のどれか`), en: en + (choices && `: ${choices}`) }) +
    fallback
  );
}
