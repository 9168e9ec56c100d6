import type { Command as Cli } from 'commander';
import { readSettings } from '../app/settings.js';
import { backUp } from '../store/backup.js';
import { UsageError } from '../support/errors.js';
import { say, write } from './output.js';

export function define(cli: Cli): void {
  cli
    .argument(
      '[file]',
      say({
        ja: 'コピー先。すでにあるファイルは上書きしません',
        en: 'the copy to make; an existing file is never overwritten',
      }),
    )
    .option(
      '--out <file>',
      say({ ja: 'コピー先をオプションで指定します', en: 'the same, as an option' }),
    )
    .action(async (file: string | undefined, { out }: { out?: string }) => {
      const target = file ?? out;
      if (!target || (file && out))
        throw new UsageError({
          ja: 'コピー先のファイルを一つ指定してください: wakachi backup ファイル名',
          en: 'Name one file for the copy: wakachi backup FILE',
        });
      backUp(readSettings(process.env).database, target);
      await write(
        say({
          ja: `ストアを ${target} にコピーしました。開くには同じ WAKACHI_SECRET が必要です。\n`,
          en: `Copied the store to ${target}. It opens with the same WAKACHI_SECRET.\n`,
        }),
      );
    });
}
