import { openMemoryStore, openStore, type StoreOptions } from '../store/store.js';
import { modelName } from './cache/model-name.js';
import { History, type HistoryOptions } from './history.js';

/** Rejects with a one-line UserError: a wrong secret, a newer store, no connection. */
export async function openHistory(options: HistoryOptions & StoreOptions): Promise<History> {
  const opening = openStore(options);
  // The model's files are read while the store's thread starts, and before an upgrade replaces them.
  modelName(options.analyser);
  return new History(await opening, options);
}

/** A history that needs no secret and leaves no file. */
export async function openMemoryHistory(options: HistoryOptions): Promise<History> {
  return new History(await openMemoryStore(), options);
}
