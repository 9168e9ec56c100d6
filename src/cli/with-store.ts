import { InvalidArgumentError } from 'commander';
import { readSettings, requireSecret } from '../app/settings.js';
import { openStore, type Store } from '../store/store.js';
import { say } from './output.js';

/** Reads the settings at once, so that a missing secret is named before any long work. */
export function storeUser(
  mustExist: boolean,
): <Result>(use: (store: Store) => Promise<Result>) => Promise<Result> {
  const settings = readSettings(process.env);
  const options = { database: settings.database, secret: requireSecret(settings), mustExist };
  return async (use) => {
    const store = await openStore(options);
    try {
      return await use(store);
    } finally {
      await store.close();
    }
  };
}

/** An id as an option's value. A script's unset variable must not pass for one. */
export function parseId(value: string): string {
  if (value.trim() === '')
    throw new InvalidArgumentError(say({ ja: '値が空です。', en: 'It is empty.' }));
  return value.trim();
}
