import type { Command as Cli } from 'commander';
import { checkFile, type ImportedChannel, importFile } from '../history/import/import-file.js';
import { visible } from '../platforms/text-table.js';
import type { Outcome } from '../store/save.js';
import { write } from './output.js';
import { withProgressBar } from './progress-bar.js';
import { parseId, storeUser } from './with-store.js';

const OUTCOMES: Record<Outcome, string> = {
  added: 'added',
  edited: 'updated',
  known: 'already known',
  differing: 'left out because their id is taken by another text',
  erased: 'left out as deleted or opted out',
  empty: 'with nothing to learn',
};

export function define(cli: Cli): void {
  cli
    .argument('<file>', "a Slack export ZIP, DiscordChatExporter's JSON, JSON Lines or plain text")
    .option(
      '--channel <id>',
      "where the messages go; of an export's channels, the one to take",
      parseId,
    )
    .action(async (file: string, { channel }: { channel?: string }) => {
      const withStore = storeUser(false);
      const checked = await withProgressBar('Checking ', (onProgress) =>
        checkFile(file, channel, onProgress),
      );
      const channels = await withStore((store) =>
        withProgressBar('Importing', (onProgress) => importFile(store, checked, onProgress)),
      );
      for (const imported of channels) await write(`${visible(summary(imported))}\n`);
      if (channels.some(({ isLearning }) => !isLearning)) {
        process.stderr.write(
          "A channel's history is used in chat once its manager runs /markov learn.\n",
        );
      }
    });
}

function summary({ id, name, counts }: ImportedChannel): string {
  const parts = (Object.keys(OUTCOMES) as Outcome[])
    .filter((outcome) => outcome === 'added' || counts[outcome] > 0)
    .map((outcome) => `${counts[outcome]} ${OUTCOMES[outcome]}`);
  return `${id}${name ? ` (#${name})` : ''}: ${parts.join(', ')}`;
}
