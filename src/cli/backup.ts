import type { Command as Cli } from 'commander';
import { readSettings } from '../app/settings.js';
import { backUp } from '../store/backup.js';
import { UsageError } from '../support/errors.js';
import { write } from './output.js';

export function define(cli: Cli): void {
  cli
    .argument('[file]', 'the copy to make; an existing file is never overwritten')
    .option('--out <file>', 'the same, as an option')
    .action(async (file: string | undefined, { out }: { out?: string }) => {
      const target = file ?? out;
      if (!target || (file && out))
        throw new UsageError('Name one file for the copy: wakachi backup FILE');
      backUp(readSettings(process.env).database, target);
      await write(`Copied the store to ${target}. It opens with the same WAKACHI_SECRET.\n`);
    });
}
