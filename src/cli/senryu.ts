import type { Command as Cli } from 'commander';
import { check } from '../../commands/senryu/check.js';
import { bothNames, missing } from '../bot/wording/options.js';
import { findSenryu } from '../corpus/senryu/find.js';
import { visible } from '../platforms/text-table.js';
import { UsageError } from '../support/errors.js';
import { readLines } from '../support/files/text.js';
import { declare, type OperatorCall } from './declared.js';
import { say, write } from './output.js';

export function define(cli: Cli): void {
  declare(cli, check, { formats: ['text', 'json'] }, print).addHelpText(
    'after',
    say({
      ja: '\n文章を省くと、標準入力を 1 行ずつ読みます。見つけた句を 1 行に一つ出力します。JSON ではすべての行を出力します。',
      en: '\nWithout text, it reads each line of standard input. It prints a poem a line or, as JSON, every text.',
    }),
  );
}

async function print(call: OperatorCall<typeof check.options>): Promise<void> {
  const given: string | undefined = call.values.text;
  if (given === undefined && call.given('text'))
    throw new UsageError(missing(bothNames('text', 'テキスト')));
  const batches = given === undefined ? readLines(undefined, call.flags.charset) : [[given]];
  for await (const texts of batches) {
    let output = '';
    for (const text of texts) {
      const lines = findSenryu(call.analyser(), text) ?? null;
      if (call.flags.format === 'json') output += `${JSON.stringify({ text, lines })}\n`;
      else if (lines) output += `${visible(lines.join(' '))}\n`;
    }
    await write(output);
  }
}
