import { writeFileSync } from 'node:fs';
import type { Analyser } from '../analyser/analyser.js';
import { readSettings } from '../app/settings.js';
import type { Caller } from '../bot/call.js';
import type { Command, Options, Request, ValuesOf } from '../bot/command.js';
import type { Reply, Values } from '../bot/reply.js';
import { checkValues, missingOption } from '../bot/values.js';
import { missing } from '../bot/wording/options.js';
import type { ChannelView } from '../history/channel-view.js';
import { blockLines } from '../platforms/terminal/render.js';
import { UsageError } from '../support/errors.js';
import { explainFileError } from '../support/files/text.js';
import type { Locale } from '../support/wording.js';
import { analyserFrom, type ModelFlags } from './model-flags.js';
import { writeLines } from './output.js';

interface Flags extends ModelFlags, Readonly<Record<string, unknown>> {
  readonly format: string;
  readonly out?: string;
}

/** A chat command, as called from the command line. */
export interface OperatorCall<Declared extends Options = Options> {
  /** Checked, with defaults. A required one may be absent until `run`, as it can come from a pipe. */
  readonly values: ValuesOf<Declared>;
  readonly flags: Flags;
  readonly locale: Locale;
  /** Whether the option was typed, and is not a default. */
  given(name: keyof Declared & string): boolean;
  analyser(): Analyser;
  /** For a subcommand that calls the parts of its handler itself. */
  request(history?: () => Promise<ChannelView>): Request;
  run(more?: { values?: Values; history?: () => Promise<ChannelView> }): Promise<Reply>;
  print(reply: Reply): Promise<void>;
}

const operator: Caller = {
  id: 'operator',
  operator: true,
  may: async () => true,
  inPublic: async () => true,
  nameOf: async () => undefined,
};

export function operatorCall<Declared extends Options>(
  command: Command<Declared>,
  given: Values,
  flags: Flags,
): OperatorCall<Declared> {
  const { locale } = readSettings(process.env);
  let loaded: Analyser | undefined;
  const analyser = (): Analyser => {
    loaded ??= analyserFrom(flags);
    return loaded;
  };
  const unavailable = (): never => {
    throw new UsageError({
      ja: `${command.name} には履歴が必要です。--from ファイル名 か --channel ID を指定してください。`,
      en: `${command.name} needs a history here: give --from FILE or --channel ID.`,
    });
  };
  const request: OperatorCall['request'] = (history = async () => unavailable()) => ({
    caller: operator,
    locale,
    textOnly: flags.out === undefined,
    say: (wording) => wording[locale],
    analyser: async () => analyser(),
    history,
    controls: unavailable,
    guide: unavailable,
  });

  return {
    values: checkValues(command, given, 'operator'),
    flags,
    locale,
    given: (name) => given[name] !== undefined,
    analyser,
    request,
    async run({ values: more, history } = {}) {
      const values = checkValues(command, { ...given, ...more }, 'operator');
      const lacking = missingOption(command, values);
      if (lacking) throw new UsageError(missing(lacking));
      return command.run(values, request(history));
    },
    async print(reply) {
      if (flags.out) save(reply, flags.out);
      const lines =
        flags.format === 'json' ? [JSON.stringify(reply.data)] : reply.blocks.flatMap(blockLines);
      await writeLines(lines);
    },
  };
}

function save(reply: Reply, path: string): void {
  const attachment = reply.blocks.find((block) => 'bytes' in block);
  if (!attachment)
    throw new UsageError({
      ja: 'この結果には、--out で保存できる画像がありません。',
      en: 'This answer has no picture for --out to write.',
    });
  try {
    writeFileSync(path, attachment.bytes);
  } catch (error) {
    throw explainFileError(path, error);
  }
}
