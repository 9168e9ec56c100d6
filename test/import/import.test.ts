import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../src/history/history.js';
import { checkFile, importFile } from '../../src/history/import/import-file.js';
import { loadAnalyser } from '../../src/models/load.js';
import { openMemoryStore } from '../../src/store/store.js';
import { attached, log, said } from '../history/scene.js';
import { textsOf } from '../store/engines.js';
import { discordExport, discordMessage, fileOf, jsonLines, slackExport, zipOf } from './files.js';

async function importer() {
  const store = await openMemoryStore();
  return {
    ...attached(new History(store, { analyser: loadAnalyser(), log, firstPageMs: 1 })),
    stored: (channel = 'general') => textsOf(store, channel),
    async bring(name, content, channel = undefined) {
      const [{ counts }] = await importFile(store, await checkFile(fileOf(name, content), channel));
      return counts;
    },
  };
}

test('repeated lines all count, once, in the order of the file', async () => {
  const { bring, stored } = await importer();
  const lines = Array.from({ length: 2500 }, (_, at) => (at % 3 ? '草' : `第${at}話`));
  expect(await bring('a.txt', lines.join('\n'), 'general')).toMatchObject({ added: 2500 });
  expect(await bring('b.txt', lines.join('\r\n\r\n'), 'general')).toMatchObject({
    added: 0,
    known: 2500,
  });
  expect(await bring('a.txt', [...lines, '草'].join('\n'), 'general')).toMatchObject({ added: 1 });
  expect(await stored()).toEqual([...lines, '草']);
  expect(await bring('other.txt', '別\n草\n草', 'general')).toMatchObject({ added: 3 });
});

test('a file edited anywhere adds its new lines alone, and an older version adds nothing', async () => {
  const { bring, stored } = await importer();
  const lines = fc.array(fc.constantFrom('草', '猫', '犬', '鳥', '魚'), { minLength: 5 });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1)), { maxLength: 2 });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(lines, edits, async (original, places) => {
      const channel = `channel${run++}`;
      const edited = [...original];
      for (const [at, [place, removed]] of places.entries())
        edited.splice(place % edited.length, removed, `改${at}`);
      for (const version of [original, edited, original, edited, original.slice(2)])
        await bring('a.txt', version.join('\n'), channel);
      const added = edited.filter((line) => line.startsWith('改'));
      expect(await stored(channel)).toEqual([...original, ...added]);
    }),
    { numRuns: 30 },
  );
});

test('different files keep the lines that they share, and may be joined afterwards', async () => {
  const { bring, stored } = await importer();
  const [monday, tuesday] = [
    ['おはよう', '雨だ', '傘がない', '草'],
    ['おはよう', '晴れた', '暑い', '草'],
  ];
  for (const lines of [monday, tuesday, [...tuesday, ...monday]])
    await bring('a.txt', lines.join('\n'), 'general');
  expect(await stored()).toEqual([...monday, ...tuesday]);
});

test('an import without ids brings back nothing that an opt-out erased', async () => {
  const { bring, stored, controls } = await importer();
  const file = jsonLines(['tanuki', 'kitsune', 'tanuki'].map((author) => ({ text: '草', author })));
  await bring('a.jsonl', file, 'general');
  await controls('tanuki').optOut();
  await controls('tanuki').optIn();
  expect(await bring('a.jsonl', file, 'general')).toMatchObject({ added: 0 });
  expect(await stored()).toEqual(['草']);
});

test('dated files without ids may overlap', async () => {
  const { bring, stored } = await importer();
  const records = [1, 2, 2, 3, 4].map((time) => ({ text: `第${time}`, time }));
  await bring('a.jsonl', jsonLines(records.slice(1)), 'general');
  await bring('b.jsonl', jsonLines(records.slice(0, 4).reverse()), 'general');
  expect(await stored()).toEqual(records.map(({ text }) => text));
});

test('an id that is taken by another text is counted apart, and replaces nothing', async () => {
  const { bring, stored } = await importer();
  await bring('a.jsonl', jsonLines([{ id: 1, text: '猫' }]), 'general');
  expect(await bring('b.jsonl', jsonLines([{ id: 1, text: '犬' }]), 'general')).toMatchObject({
    differing: 1,
  });
  expect(await stored()).toEqual(['猫']);
});

test("Slack's export keeps its channels apart, and follows its own edits and deletions", async () => {
  const { bring, stored } = await importer();
  await bring('a.zip', zipOf(slackExport), '#ざつだん');
  expect([await stored('C1'), await stored('C2')]).toEqual([['猫&犬', '直した', '返信'], []]);
  await bring('a.zip', zipOf(slackExport));
  expect([await stored('C1'), await stored('C2')]).toEqual([['猫&犬', '直した', '返信'], ['別']]);
  await expect(bring('a.zip', zipOf(slackExport), 'C9')).rejects.toThrow(
    'no channel with the id or name C9',
  );
});

test('a fault at the end of a file leaves the store as it was', async () => {
  const { bring, stored } = await importer();
  const good = jsonLines(Array.from({ length: 9000 }, () => ({ text: '猫' })));
  await expect(bring('a.jsonl', `${good}{"text":`, 'general')).rejects.toThrow('a.jsonl:9001');
  await expect(bring('a.jsonl', good)).rejects.toThrow('--channel');
  expect(await stored()).toEqual([]);
});

test('an import waits for consent, and re-reading leaves alone what has no platform id', async () => {
  const { bring, source, view, learn, reconnect, texts } = await importer();
  await bring('a.txt', '昔話', 'general');
  await bring('a.jsonl', jsonLines([{ id: 2, text: '番号' }]), 'general');
  await bring('a.json', discordExport([discordMessage(1, '残る'), discordMessage(3, '消えた')]));
  await expect(view()).rejects.toThrow('not being learned');
  source.messages = [said(1, '残る'), said(4, '新しい')];
  await learn();
  await reconnect();
  expect(await texts()).toEqual(['新しい', '昔話', '残る', '番号']);
});

test('an import undoes no edit, deletion or opt-out, and doubles nothing that backfill read', async () => {
  const { bring, source, learn, hear, observe, controls, texts } = await importer();
  const leaver = { author: { id: 'kitsune' } };
  source.messages = [
    said(1, '同じ'),
    said(2, '元'),
    said(3, '消す'),
    said(4, '去る', { author: 'kitsune' }),
  ];
  await learn();
  await hear(said(2, '改', { editedAt: 5 }));
  await observe({ kind: 'messages-deleted', within: 'general', ids: ['3'] });
  await controls('kitsune').optOut();
  const exported = [
    discordMessage(1, '同じ'),
    discordMessage(2, '元'),
    discordMessage(3, '消す'),
    discordMessage(4, '去る', leaver),
    discordMessage(5, '初見', leaver),
  ];
  expect(await bring('a.json', discordExport(exported))).toMatchObject({
    added: 0,
    known: 2,
    erased: 3,
  });
  expect(
    await bring('a.jsonl', jsonLines([{ text: '無番', author: 'kitsune' }]), 'general'),
  ).toMatchObject({ erased: 1 });
  expect(await texts()).toEqual(['同じ', '改']);
});
