import { rmSync } from 'node:fs';
import { Community, storeSettings } from './community.js';
import { linesFile } from './inputs.js';
import { type Cost, run, scratchFile, wakachi } from './processes.js';

export const sqliteFile = (count: number): string => scratchFile(`${count}-messages.db`);

export function emptySqlite(count: number): string {
  for (const part of ['', '-wal', '-shm']) rmSync(sqliteFile(count) + part, { force: true });
  return sqliteFile(count);
}

/** Imports what the first channel of a Discord `Community` holds, under the same ids. */
export async function importChannel(count: number, database: string): Promise<Cost> {
  const community = await Community.open('discord');
  function* lines(): Generator<string> {
    for (let made = 0; made < count; made++) {
      const { time, author, text } = community.nextPost();
      yield JSON.stringify({ id: community.chat.postId({ time }), author: author.id, time, text });
    }
  }
  const { id } = community.channelOf(0);
  await community.close();
  const file = linesFile(`${count}-messages.jsonl`, lines());
  return run(wakachi('import', file, '--channel', id), { env: storeSettings(database) });
}
