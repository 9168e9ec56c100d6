import { openMemoryStore, openStore, type StoreOptions } from '../store/store.js';
import { History, type HistoryOptions } from './history.js';

/** Rejects with a one-line UserError: a wrong secret, a newer store, no connection. */
export async function openHistory(options: HistoryOptions & StoreOptions): Promise<History> {
  return new History(await openStore(options), options);
}

/** A history that needs no secret and leaves no file. */
export async function openMemoryHistory(options: HistoryOptions): Promise<History> {
  return new History(await openMemoryStore(), options);
}
