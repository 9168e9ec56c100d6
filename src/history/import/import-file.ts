import { randomBytes } from 'node:crypto';
import { stat } from 'node:fs/promises';
import type { NewMessage, Outcome } from '../../store/save.js';
import type { Store } from '../../store/store.js';
import { FileError, UsageError } from '../../support/errors.js';
import { explainFileError } from '../../support/files/text.js';
import {
  type Batch,
  type FileMessage,
  importLimits,
  type NamedChannel,
  type OnProgress,
} from './batch.js';
import { Identities } from './identity.js';
import { readMessages } from './read.js';

/** A transaction is short enough that a running bot hardly waits for it. */
const BATCH_MESSAGES = 1000;
const BATCH_CHARACTERS = 1_000_000;

export interface ImportedChannel {
  readonly id: string;
  readonly name?: string;
  readonly isLearning: boolean;
  readonly counts: Record<Outcome, number>;
}

/** Where a batch goes. `listed`: its ids are that channel's own on the platform. */
type Target = NamedChannel & { readonly listed: boolean };

/** A file that has been read to its end without a fault. */
export interface CheckedFile {
  readonly file: string;
  /** Undefined for messages that were not asked for. */
  targetOf(batch: Batch): Target | undefined;
}

/**
 * Reads a whole file, and throws at its first fault. `channel` picks one channel of an export that
 * names it, by id or name. For any other file it is where the messages go.
 */
export async function checkFile(
  file: string,
  channel: string | undefined,
  onProgress?: OnProgress,
): Promise<CheckedFile> {
  const found = await stat(file).catch((error) => Promise.reject(explainFileError(file, error)));
  if (!found.isFile() && !found.isDirectory()) {
    throw new FileError(file, undefined, 'is read twice, so it must be a file and not a pipe');
  }
  const named = new Map<string, NamedChannel>();
  let count = 0;
  for await (const batch of readMessages(file, onProgress)) {
    if (batch.channel) named.set(batch.channel.id, batch.channel);
    else if (channel === undefined)
      throw new UsageError(`${file} names no channel: give one with --channel ID`);
    count += batch.messages.length;
    if (count > importLimits.messages) {
      throw new FileError(file, undefined, `holds more than ${importLimits.messages} messages`);
    }
  }
  if (count === 0) throw new FileError(file, undefined, 'holds no messages by members');

  const isChosen = (own: NamedChannel): boolean =>
    channel === undefined ||
    own.id === channel ||
    own.name === channel.replace(/^#/, '').normalize();
  if (channel === undefined || [...named.values()].some(isChosen)) {
    return {
      file,
      targetOf: (batch) =>
        batch.channel && isChosen(batch.channel) ? { ...batch.channel, listed: true } : undefined,
    };
  }
  // Pouring several channels into one would show each its neighbours' text.
  if (named.size > 1)
    throw new UsageError(`${file} holds no channel with the id or name ${channel}`);
  return { file, targetOf: () => ({ id: channel, listed: false }) };
}

interface Destination extends ImportedChannel {
  readonly key: number;
  readonly listed: boolean;
  readonly identities: Identities;
  /** Tells this file's rows from those of other imports. */
  readonly token: string;
}

/** Commits a checked file in batches. Stopped at any point, it can simply be run again. */
export async function importFile(
  store: Store,
  checked: CheckedFile,
  onProgress?: OnProgress,
): Promise<ImportedChannel[]> {
  const destinations = new Map<string, Destination>();
  let saving: Promise<void> = Promise.resolve();
  for await (const { target, messages } of regrouped(checked, onProgress)) {
    const destination = destinations.get(target.id) ?? (await prepare(store, target, checked.file));
    destinations.set(target.id, destination);
    const rows = identified(messages, destination);
    // The store's thread has been saving the last batch while this one was read.
    await saving;
    saving = save(store, rows, destination);
    saving.catch(() => {});
  }
  await saving;
  for (const { key } of destinations.values()) await store.matchImports(key);
  return [...destinations.values()];
}

async function prepare(store: Store, target: Target, file: string): Promise<Destination> {
  const { key, state } = await store.prepareChannel(target);
  const counts = { added: 0, edited: 0, known: 0, differing: 0, erased: 0, empty: 0 };
  const identities = await Identities.of(store, key, readMessages(file));
  const token = randomBytes(6).toString('base64url');
  return { ...target, key, isLearning: state === 'learning', counts, identities, token };
}

function identified(messages: readonly FileMessage[], destination: Destination): NewMessage[] {
  const { identities, listed, counts } = destination;
  const rows: NewMessage[] = [];
  for (const message of messages) {
    const id = identities.next(message);
    if (id === undefined) counts.known++;
    else rows.push({ ...message, id, thread: listed ? message.thread : undefined });
  }
  return rows;
}

async function save(store: Store, rows: NewMessage[], destination: Destination): Promise<void> {
  const { key, listed, counts, token: file } = destination;
  for (const outcome of await store.saveMessages(key, rows, { from: 'file', listed, file })) {
    counts[outcome]++;
  }
  await store.giveWay();
}

/** An export has a file for each quiet day, and a transaction for each would be slow. */
async function* regrouped(
  { file, targetOf }: CheckedFile,
  onProgress?: OnProgress,
): AsyncIterable<{ target: Target; messages: FileMessage[] }> {
  let group: { target: Target; messages: FileMessage[]; characters: number } | undefined;
  for await (const batch of readMessages(file, onProgress)) {
    const target = targetOf(batch);
    if (!target) continue;
    for (const message of batch.messages) {
      if (group && (group.target.id !== target.id || isFull(group))) {
        yield group;
        group = undefined;
      }
      group ??= { target, messages: [], characters: 0 };
      group.messages.push(message);
      group.characters += message.text.length;
    }
  }
  if (group) yield group;
}

function isFull({ messages, characters }: { messages: unknown[]; characters: number }): boolean {
  return messages.length >= BATCH_MESSAGES || characters >= BATCH_CHARACTERS;
}
