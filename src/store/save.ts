import { type Channel, findChannel, withChannel } from './channels.js';
import type { Database } from './database.js';
import type { Cipher } from './keys.js';
import { optedOutAmong } from './members.js';
import {
  AUTHOR_END,
  authorPrint,
  cipherOf,
  type Draft,
  findRows,
  tombstone,
  writeRows,
} from './rows.js';
import { findOwner, inChunks, noteThreads } from './threads.js';

export interface NewMessage {
  /** Compared byte by byte, ids sort from old to new. */
  readonly id: string;
  /** Empty where there is nothing to learn. */
  readonly text: string;
  readonly author?: string;
  readonly time?: number;
  readonly editedAt?: number;
  readonly thread?: string;
  readonly deleted?: boolean;
}

export type Origin =
  /** Stored only while the channel is learning. A page yields to what changed after `asOf`. */
  | { readonly from: 'platform'; readonly asOf?: number }
  /** `listed`: the ids are those of this channel on its platform. */
  | { readonly from: 'file'; readonly listed: boolean };

/**
 * `known`: stored already, or outdated. `differing`: a file's own id is taken by another text.
 * `erased`: deleted, or by someone who opted out.
 */
export type Outcome = 'added' | 'edited' | 'known' | 'differing' | 'erased' | 'empty';

interface Incoming extends Draft {
  readonly plain: string | null;
}

/** Gives what became of each message. Saving the same again, in any order, changes nothing. */
export async function saveMessages(
  database: Database,
  channelKey: number,
  messages: readonly NewMessage[],
  origin: Origin,
): Promise<Outcome[]> {
  const cipher = cipherOf(database, channelKey);
  const listed = origin.from === 'platform' || origin.listed ? 1 : 0;
  const outcomes: Outcome[] = [];
  for (const chunk of inChunks(messages)) {
    // Sealing comes before the lock, which gives other writers their turn during an import.
    const drafts = chunk.map(({ id, text, author, time, editedAt, thread, deleted }): Incoming => {
      if (deleted) return { ...tombstone(id), plain: null };
      const plain = text ? (author ?? '') + AUTHOR_END + text : null;
      return {
        id,
        version: editedAt ?? 0,
        deleted: 0,
        listed,
        thread: thread ?? null,
        author: author === undefined ? null : authorPrint(database, author),
        time: time ?? null,
        body: plain === null ? null : cipher.seal(plain),
        plain,
      };
    });
    const merged = await merge(database, channelKey, drafts, origin, cipher);
    outcomes.push(...(merged ?? drafts.map((): Outcome => 'erased')));
  }
  return outcomes;
}

/** Saves live messages if their channel is learning, and gives the channel. */
export async function hearMessages(
  database: Database,
  id: string,
  messages: readonly NewMessage[],
): Promise<Channel | undefined> {
  const channel = await findChannel(database, id);
  if (channel?.state === 'learning') {
    await saveMessages(database, channel.key, messages, { from: 'platform' });
  }
  return channel;
}

async function merge(
  database: Database,
  channelKey: number,
  drafts: readonly Incoming[],
  origin: Origin,
  cipher: Cipher,
): Promise<Outcome[] | undefined> {
  let textReplaced = false;
  const outcomes = await withChannel(database, channelKey, async (sql, channel) => {
    if (!accepts(channel, origin)) return undefined;
    const stored: Map<string, Draft & { revision?: number }> = await findRows(
      database,
      sql,
      channelKey,
      drafts.map((draft) => draft.id),
    );
    const optedOut = await optedOutAmong(sql, channel.server, distinct(drafts, 'author'));
    const deletedThreads = await noteThreads(sql, channelKey, distinct(drafts, 'thread'));
    const changed = new Map<string, Draft>();
    const put = (draft: Draft, old: Draft | undefined): void => {
      draft.slot = old?.slot;
      changed.set(draft.id, draft);
      textReplaced ||= Boolean(old?.body);
    };

    const outcomes = drafts.map((draft): Outcome => {
      const old = changed.get(draft.id) ?? stored.get(draft.id);
      if (old?.deleted || (draft.thread !== null && deletedThreads.has(draft.thread)))
        return 'erased';
      const isOptedOut = draft.author !== null && optedOut.has(draft.author);
      if (draft.deleted || isOptedOut) {
        // What a member wrote while opted out is not learned after they opt in again.
        if (draft.deleted || origin.from === 'platform') put(tombstone(draft.id), old);
        return 'erased';
      }
      const outcome = compare(draft, old, origin, cipher);
      if (outcome === 'added' || outcome === 'edited') put(draft, old);
      return outcome;
    });
    await writeRows(database, sql, channel, [...changed.values()]);
    return outcomes;
  });
  if (textReplaced) await database.scrubSoon();
  return outcomes;
}

function accepts({ state }: Channel, origin: Origin): boolean {
  return origin.from === 'platform' ? state === 'learning' : state !== 'deleted';
}

function compare(
  draft: Incoming,
  old: (Draft & { revision?: number }) | undefined,
  origin: Origin,
  cipher: Cipher,
): Outcome {
  // An edit that leaves nothing is kept all the same, or the original could arrive after it.
  if (!old) return draft.body || draft.version > 0 ? 'added' : 'empty';
  if (draft.version !== old.version) return draft.version > old.version ? 'edited' : 'known';
  if (origin.from === 'file' && (origin.listed || old.listed)) return 'known';
  // A lone surrogate does not survive sealing.
  const isSameText = (old.body && cipher.open(old.body)) === (draft.plain?.toWellFormed() ?? null);
  if (origin.from === 'file') return isSameText ? 'known' : 'differing';
  if (origin.asOf !== undefined && (old.revision ?? 0) > origin.asOf) return 'known';
  return isSameText && old.listed ? 'known' : 'edited';
}

function distinct(drafts: readonly Draft[], column: 'author' | 'thread'): string[] {
  return [...new Set(drafts.map((draft) => draft[column]))].filter((value) => value !== null);
}

/** Erases messages of a channel or thread for good, whether or not they have arrived yet. */
export async function deleteMessages(
  database: Database,
  within: string,
  ids: readonly string[],
): Promise<void> {
  const channel = await findOwner(database, within);
  // Of a channel that never held a message, not even ids are kept.
  if (!channel || (channel.state !== 'learning' && channel.slots === 0)) return;
  const deletions = ids.map((id) => ({ id, text: '', deleted: true }));
  await saveMessages(database, channel.key, deletions, { from: 'file', listed: true });
}
