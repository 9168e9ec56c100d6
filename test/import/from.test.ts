import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFile, importFile } from '../../src/history/import/import-file.js';
import { readChannel } from '../../src/history/import/read-channel.js';
import { openMemoryStore } from '../../src/store/store.js';
import { scratchFolder, wakachi } from '../cli/run.js';
import { textsOf } from '../store/engines.js';
import { fileOf, folderOf, jsonLines, slackExport, zipOf } from './files.js';
import { sample } from './samples.js';

async function textsFrom(path, channel = undefined) {
  const newSink = () => ({
    texts: [],
    add(_, text) {
      this.texts.push(text);
    },
  });
  return (await readChannel(path, { channel }, newSink)).texts;
}

test('a file or a folder gives what importing it gives, in the same order', async () => {
  const store = await openMemoryStore();
  const record = fc.record(
    {
      text: fc.constantFrom('猫', '犬', '鳥', '魚', ''),
      id: fc.constantFrom(1, 2, 10, 'a'),
      time: fc.nat(2),
      edited_at: fc.nat(2),
      deleted: fc.constantFrom(false, false, true),
    },
    { requiredKeys: ['text'] },
  );
  const file = fc.array(record).map((records) => jsonLines([{ text: '草' }, ...records]));
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(file, { minLength: 1, maxLength: 3 }), async (files) => {
      const channel = `channel${run++}`;
      const named = files.map((text, at) => [`${at}.jsonl`, text]);
      const path =
        files.length > 1 ? folderOf(Object.fromEntries(named)) : fileOf('a.jsonl', files[0]);
      await importFile(store, await checkFile(path, channel));
      expect(await textsFrom(path)).toEqual(await textsOf(store, channel));
    }),
    { numRuns: 80 },
  );
});

test('an export gives one channel, without what was deleted or edited away', async () => {
  const path = fileOf('a.zip', zipOf(slackExport));
  expect(await textsFrom(path, 'ざつだん')).toEqual(['猫&犬', '直した', '返信']);
  await expect(textsFrom(path)).rejects.toThrow('Choose one with --channel ID: C2 (#random), C1');
  await expect(textsFrom(path, 'C9')).rejects.toThrow('no channel with the id or name C9');
  const grid = fileOf('a.zip', sample('slack-grid.zip'));
  await expect(textsFrom(grid, 'planning')).rejects.toThrow('CHRPRIVATE (#planning), CSALESPUBLIC');
  await expect(checkFile(grid, 'planning')).rejects.toThrow('several');
});

test('on the command line, --from answers as import and --channel do', async () => {
  const options = { cwd: scratchFolder(), env: { WAKACHI_SECRET: 'a'.repeat(44) } };
  const path = folderOf(slackExport);
  expect(await wakachi(['import', path, path], options)).toMatchObject({ code: 0 });
  const count = ['ngram', '1', '--format', 'json', '--channel', 'C1'];
  const stored = await wakachi(count, options);
  expect(stored.stdout).toContain('返');
  expect(await wakachi([...count, '--from', path], options)).toEqual(stored);
});
