import { writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFile, importFile } from '../../src/history/import/import-file.js';
import { openMemoryStore } from '../../src/store/store.js';
import { UserError } from '../../src/support/errors.js';
import { damaged } from '../support/damage.js';
import { discordExport, discordMessage, fileOf, slackExport, zipOf } from './files.js';
import { conversations, novel } from './samples.js';

const files = {
  ...conversations,
  'novel.txt': novel,
  'exporter.json': discordExport([discordMessage(1, '@a 猫'), discordMessage(2, '犬')]),
  'day.json': JSON.stringify(slackExport['ざつだん/2024-01-01.json']),
  'slack.zip': zipOf(slackExport),
};

test.each(Object.entries(files))(
  '%s, cut or mutated, is imported or refused with its place',
  async (name, whole) => {
    const store = await openMemoryStore();
    const path = fileOf(name, '');
    await fc.assert(
      fc.asyncProperty(damaged(whole), async (bytes) => {
        writeFileSync(path, bytes);
        const checked = await checkFile(path, name.endsWith('.zip') ? undefined : 'general').catch(
          (error) => {
            expect(error).toBeInstanceOf(UserError);
            expect(error.message).toContain(name);
          },
        );
        // What passed the check cannot fail halfway.
        if (checked) await importFile(store, checked);
      }),
      { numRuns: 40 },
    );
    await store.close();
  },
);
