import { withChannel } from '../channels.js';
import type { Database } from '../database.js';
import { erasedUntil } from '../members.js';
import { authorPrint, cipherOf, openBody, tombstone, writeRows } from '../rows.js';
import type { MemberRow } from '../tables.js';
import { inChunks } from '../threads.js';
import type { ReplacedStore } from './replaced-store.js';

/** Takes over each member's latest choices, and erases the messages that those rule out. */
export async function keepMembers(
  database: Database,
  members: readonly MemberRow[],
): Promise<void> {
  await database.write(async (sql) => {
    for (const { id } of members) {
      await sql
        .deleteFrom('members')
        .where((row) => row.and({ id, opted_out: 0 }))
        .execute();
    }
    for (const member of members) {
      // An opt-out in the backup yields only to an opt-in, and not to a store that never heard of it.
      const hasChosen = member.opted_out === 1 || member.erased_until !== null;
      await sql
        .insertInto('members')
        .values(member)
        .onConflict((conflict) =>
          hasChosen ? conflict.columns(['id', 'server']).doUpdateSet(member) : conflict.doNothing(),
        )
        .execute();
    }
  });

  const { sql } = database;
  for (const { key, server } of await sql
    .selectFrom('channels')
    .select(['key', 'server'])
    .execute()) {
    for (const prints of inChunks([...new Set(members.map(({ id }) => id))])) {
      for (const [author, until] of await erasedUntil(sql, server, prints)) {
        const rows = await sql
          .selectFrom('messages')
          .select(['id', 'slot', 'time'])
          .where((row) => row.and({ channel: key, author }))
          .execute();
        const drafts = rows
          .filter(({ time }) => (time ?? 0) <= until)
          .map(({ id, slot }) => tombstone(id, slot));
        for (const batch of inChunks(drafts)) {
          await withChannel(database, key, (within, channel) =>
            writeRows(database, within, channel, batch),
          );
        }
      }
    }
  }
}

/**
 * A store that was made anew has other fingerprints. A member's can be translated only from their
 * id, which the backup holds if it has a message of theirs. `unknown` counts the other opt-outs.
 */
export async function translateMembers(
  database: Database,
  replaced: ReplacedStore,
): Promise<{ members: MemberRow[]; unknown: number }> {
  const ours = new Map<string, string>();
  const samples = await database.sql
    .selectFrom('messages')
    .select(['channel', 'body'])
    .where('author', 'is not', null)
    .where('body', 'is not', null)
    .groupBy('author')
    .execute();
  for (const { channel, body } of samples) {
    const { author } = openBody(cipherOf(database, channel), body as Buffer);
    ours.set(authorPrint(replaced, author), authorPrint(database, author));
  }
  const members = replaced.members.flatMap((row) => {
    const id = ours.get(row.id);
    return id ? [{ ...row, id }] : [];
  });
  const unknown = replaced.members.filter((row) => row.opted_out && !ours.has(row.id)).length;
  return { members, unknown };
}
