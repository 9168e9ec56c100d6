import type { Command as Cli } from 'commander';
import { readSettings, requireSecret } from '../app/settings.js';
import { restore } from '../store/restore/restore.js';
import { report } from '../store/restore/wording.js';
import { say, writeLines } from './output.js';

export function define(cli: Cli): void {
  cli
    .argument(
      '<file>',
      say({ ja: 'wakachi backup で作ったコピー', en: 'a copy made by wakachi backup' }),
    )
    .action(async (file: string) => {
      const settings = readSettings(process.env);
      const { database } = settings;
      const restored = await restore(file, database, requireSecret(settings));
      const { messages, erased, damaged, unshared } = restored;
      const lines = [
        report.done(database, file, messages),
        erased === undefined ? report.nothingReplaced : report.kept(erased),
        ...(damaged.length > 0 ? [report.damaged(damaged.join(', '))] : []),
        ...(unshared.length > 0 ? [report.unshared(unshared.join(', '))] : []),
      ];
      await writeLines(lines.map(say));
    });
}
