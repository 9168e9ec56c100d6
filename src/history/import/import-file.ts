import { randomBytes } from 'node:crypto';
import type { NewMessage, Origin, Outcome } from '../../store/save.js';
import type { Store } from '../../store/store.js';
import { MADE_IDS } from '../../store/stretches.js';
import type { SavedBatch } from '../cache/import-blocks.js';
import { sortableId } from '../message-id.js';
import type { FileMessage } from './batch.js';
import type { CheckedFiles, Target } from './check.js';
import { MadeIds } from './made-ids.js';
import { listSources, type ReadOptions, type Source } from './sources.js';

export { checkFile } from './check.js';

/** A transaction is short enough that a running bot hardly waits for it. */
const BATCH_MESSAGES = 1000;
const BATCH_CHARACTERS = 1_000_000;

export interface ImportedChannel {
  readonly id: string;
  readonly name?: string;
  readonly isLearning: boolean;
  readonly counts: Record<Outcome, number>;
}

interface Destination extends ImportedChannel {
  readonly key: number;
  readonly madeIds: MadeIds;
}

interface Group {
  readonly target: Target;
  readonly messages: FileMessage[];
  characters: number;
}

/** Commits checked files in batches. Stopped at any point, it can simply be run again. */
export async function importFile(
  store: Store,
  checked: CheckedFiles,
  onProgress?: ReadOptions['onProgress'],
  onSaved?: (batch: SavedBatch) => Promise<void>,
): Promise<ImportedChannel[]> {
  const destinations = new Map<string, Destination>();
  let saving: Promise<SavedBatch | undefined> | undefined;
  for await (const source of listSources(checked.paths, { charset: checked.charset, onProgress })) {
    // Tells this file's rows from those of other files.
    const file = randomBytes(6).toString('base64url');
    let isBegun = false;
    for await (const { target, messages } of regrouped(source, checked)) {
      const destination = destinations.get(target.id) ?? (await prepare(store, target));
      destinations.set(target.id, destination);
      if (!isBegun && messages.some(({ id }) => id === undefined)) {
        await destination.madeIds.beginFile(source.read());
        isBegun = true;
      }
      const rows = identified(messages, destination, target.listed);
      // The store's thread has been saving the last batch while this one was read.
      const saved = await saving;
      saving = save(store, destination, rows, { from: 'file', listed: target.listed, file });
      saving.catch(() => {});
      if (saved) await onSaved?.(saved);
    }
  }
  const saved = await saving;
  if (saved) await onSaved?.(saved);
  for (const { key } of destinations.values()) await store.matchImports(key);
  return [...destinations.values()];
}

async function save(
  store: Store,
  { id, key, counts }: Destination,
  rows: readonly NewMessage[],
  origin: Origin,
): Promise<SavedBatch | undefined> {
  const { outcomes, before, after } = await store.importMessages({ id, key }, rows, origin);
  for (const outcome of outcomes) counts[outcome]++;
  return before && after && { rows, outcomes, before, after };
}

async function prepare(store: Store, target: Target): Promise<Destination> {
  const { key, state } = await store.prepareChannel(target);
  const madeIds = new MadeIds(await store.fingerprint('import'));
  let ids = await store.listIds(key, MADE_IDS);
  while (ids.length > 0) {
    for (const id of ids) madeIds.add(id);
    ids = await store.listIds(key, { ...MADE_IDS, after: ids[ids.length - 1] });
  }
  const counts = { added: 0, edited: 0, known: 0, differing: 0, erased: 0, empty: 0 };
  return { ...target, key, isLearning: state === 'learning', counts, madeIds };
}

function identified(
  messages: readonly FileMessage[],
  { madeIds, counts }: Destination,
  listed: boolean,
): NewMessage[] {
  const rows: NewMessage[] = [];
  for (const message of messages) {
    const id = message.id === undefined ? madeIds.next(message) : sortableId(message.id);
    if (id === undefined) counts.known++;
    else rows.push({ ...message, id, thread: listed ? message.thread : undefined });
  }
  return rows;
}

/** An export has a file for each quiet day, and a transaction for each would be slow. */
async function* regrouped(source: Source, { targetOf }: CheckedFiles): AsyncIterable<Group> {
  let group: Group | undefined;
  for await (const batch of source.read()) {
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

function isFull({ messages, characters }: Group): boolean {
  return messages.length >= BATCH_MESSAGES || characters >= BATCH_CHARACTERS;
}
