import { type Channel, findChannel, withChannel } from './channels.js';
import type { Database } from './database.js';
import { type Original, takeCopies } from './imported-copies.js';
import { isUnconfirmed, noteFiles, noteImport } from './imported-ids.js';
import type { Cipher } from './keys.js';
import { erasedUntil } from './members.js';
import {
  authorPrint,
  cipherOf,
  type Draft,
  findRows,
  openBody,
  sealBody,
  tombstone,
  writeRows,
} from './rows.js';
import type { Sql } from './tables.js';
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
  /** Events. They are stored only while the channel is learning. */
  | { readonly from: 'platform' }
  /** A page, stored only under the reading's lease. It yields to what changed after `asOf`. */
  | { readonly from: 'history'; readonly reader: string; readonly asOf: number }
  /** Deletions count whether or not the channel is learning. */
  | { readonly from: 'deletion' }
  /** `listed`: the ids are surely this channel's on its platform. `file` tells files apart. */
  | { readonly from: 'file'; readonly listed: boolean; readonly file?: string };

/**
 * `known`: stored already, or outdated. `differing`: a file's own id is taken by another text.
 * `erased`: deleted, or by someone who opted out.
 */
export type Outcome = 'added' | 'edited' | 'known' | 'differing' | 'erased' | 'empty';

type Incoming = Draft & { readonly text: string };
type Stored = Draft & { readonly revision?: number };

/** Gives what became of each message. Saving the same again, in any order, changes nothing. */
export async function saveMessages(
  database: Database,
  channelKey: number,
  messages: readonly NewMessage[],
  origin: Origin,
): Promise<Outcome[]> {
  const cipher = cipherOf(database, channelKey);
  const isUnlisted = origin.from === 'file' && !origin.listed;
  const toDraft = (message: NewMessage): Incoming => {
    const { id, text, author, time, editedAt, thread, deleted } = message;
    if (deleted) return { ...tombstone(id), text: '' };
    return {
      id,
      version: editedAt ?? 0,
      deleted: 0,
      listed: isUnlisted ? 0 : 1,
      file: (isUnlisted && origin.file) || '',
      thread: thread ?? null,
      author: author === undefined ? null : authorPrint(database, author),
      time: time ?? null,
      body: text ? sealBody(cipher, author ?? '', text) : null,
      text,
    };
  };
  const outcomes: Outcome[] = [];
  for (const chunk of inChunks(messages)) {
    // Sealing comes before the lock, which gives other writers their turn during an import.
    const drafts = chunk.map(toDraft);
    const merged = await withChannel(database, channelKey, async (sql, channel) =>
      accepts(channel, origin) ? merge(database, sql, channel, drafts, origin, cipher) : undefined,
    );
    if (merged?.replacedText) await database.scrubSoon();
    outcomes.push(...(merged?.outcomes ?? drafts.map((): Outcome => 'erased')));
  }
  return outcomes;
}

/** One batch of an import, after which other writers get a turn. Also gives the channel around it. */
export async function importMessages(
  database: Database,
  { id, key }: Pick<Channel, 'id' | 'key'>,
  messages: readonly NewMessage[],
  origin: Origin,
): Promise<{ outcomes: Outcome[]; before?: Channel; after?: Channel }> {
  const before = await findChannel(database, id);
  const outcomes = await saveMessages(database, key, messages, origin);
  const after = await findChannel(database, id);
  await database.engine.giveWay();
  return before?.key === key && after?.key === key ? { outcomes, before, after } : { outcomes };
}

/** Saves live messages if their channel is learning. */
export async function hearMessages(
  database: Database,
  id: string,
  messages: readonly NewMessage[],
): Promise<void> {
  const channel = await findChannel(database, id);
  if (channel?.state !== 'learning') return;
  await saveMessages(database, channel.key, messages, { from: 'platform' });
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
  await saveMessages(database, channel.key, deletions, { from: 'deletion' });
}

function accepts({ state, reader }: Channel, origin: Origin): boolean {
  if (origin.from === 'history') return reader === origin.reader;
  return origin.from === 'platform' ? state === 'learning' : state !== 'deleted';
}

async function merge(
  database: Database,
  sql: Sql,
  channel: Channel,
  drafts: readonly Incoming[],
  origin: Origin,
  cipher: Cipher,
): Promise<{ outcomes: Outcome[]; replacedText: boolean }> {
  const { key, server } = channel;
  const ids = drafts.map((draft) => draft.id);
  const stored: Map<string, Stored> = await findRows(database, sql, key, ids);
  const erased = await erasedUntil(sql, server, distinct(drafts, 'author'));
  const deletedThreads = await noteThreads(sql, key, distinct(drafts, 'thread'));
  const changed = new Map<string, Draft>();
  const nativeFiles = new Set<string>();
  const originals: Original[] = [];
  let replacedText = false;
  const put = (draft: Draft, old: Draft | undefined): void => {
    changed.set(draft.id, { ...draft, slot: old?.slot });
    replacedText ||= Boolean(old?.body);
  };

  const outcomes = drafts.map((draft): Outcome => {
    const old = changed.get(draft.id) ?? stored.get(draft.id);
    if (old?.deleted || (draft.thread !== null && deletedThreads.has(draft.thread)))
      return 'erased';
    if (old && origin.from !== 'file' && isUnconfirmed(old)) nativeFiles.add(old.file);
    if (old?.listed && isUnconfirmed(draft)) nativeFiles.add(draft.file);
    if (!old && draft.listed && draft.text) originals.push({ ...draft, time: draft.time ?? 0 });
    if (draft.deleted || isErasedByAuthor(draft, old, origin, erased)) {
      // What a member wrote while opted out is not learned after they opt in again.
      if (draft.deleted || origin.from !== 'file') put(tombstone(draft.id), old);
      return 'erased';
    }
    const outcome = compare(draft, old, origin, cipher);
    if (outcome === 'added' || outcome === 'edited') put(draft, old);
    return outcome;
  });

  const copies =
    origin.from === 'platform' ? [] : await takeCopies(database, sql, channel, originals);
  for (const copy of copies) if (!changed.has(copy.id)) changed.set(copy.id, copy);
  const rows = [...changed.values()];
  await writeRows(database, sql, channel, rows);
  await noteFiles(sql, key, nativeFiles, 'native');
  if (origin.from === 'file') await noteImport(sql, channel, rows);
  return { outcomes, replacedText: replacedText || copies.length > 0 };
}

function isErasedByAuthor(
  { author, time, version }: Draft,
  old: Draft | undefined,
  origin: Origin,
  erased: ReadonlyMap<string, number>,
): boolean {
  const until = author === null ? undefined : erased.get(author);
  if (until === undefined) return false;
  if (until === Number.POSITIVE_INFINITY) return true;
  // A new message was written after the opt-in, even where the platform's clock is behind ours.
  const isNew = origin.from === 'platform' && version === 0;
  return !old && !isNew && (time ?? 0) <= until;
}

function compare(
  draft: Incoming,
  old: Stored | undefined,
  origin: Origin,
  cipher: Cipher,
): Outcome {
  // An edit that leaves nothing is kept all the same, or the original could arrive after it.
  if (!old) return draft.body || draft.version > 0 ? 'added' : 'empty';
  // A file may not know a message's thread, or may give a thread the message that began it.
  const isMisplaced = !old.listed || old.thread !== draft.thread;
  const isNewer = old.listed && old.version > draft.version;
  if (origin.from === 'history' && isMisplaced && !isNewer) return 'edited';
  if (draft.version !== old.version) return draft.version > old.version ? 'edited' : 'known';
  if (origin.from === 'file' && (origin.listed || old.listed)) return 'known';
  // A lone surrogate does not survive sealing.
  const isSameText =
    (old.body ? openBody(cipher, old.body).text : '') === draft.text.toWellFormed();
  if (origin.from === 'file') return isSameText ? 'known' : 'differing';
  if (origin.from === 'history' && (old.revision ?? 0) > origin.asOf) return 'known';
  return isSameText && old.listed ? 'known' : 'edited';
}

function distinct(drafts: readonly Draft[], column: 'author' | 'thread'): string[] {
  return [...new Set(drafts.map((draft) => draft[column]))].filter((value) => value !== null);
}
