import { saveBlock } from './blocks.js';
import { findChannel, listChannels, listUnreachableChannels, updateChannel } from './channels.js';
import type { Database } from './database.js';
import {
  finishErasures,
  orderChannelErased,
  orderServerErased,
  orderThreadErased,
  prepareChannel,
} from './erasures.js';
import { type Failure, toFailure } from './failure.js';
import { hasImportedLines, matchImports } from './imported-copies.js';
import { settleImports } from './imported-ids.js';
import { keepListening, removeListeners } from './listeners.js';
import { readList, writeList } from './lists.js';
import { countMessages, listIds, loadChanges, loadFewChanges, loadMessages } from './load.js';
import { findMember, optIn, optOut, setImitable } from './members.js';
import { openDatabase } from './open-database.js';
import { beginPause, removeEndedPauses } from './pauses.js';
import { findUncached, loadPiece } from './pieces.js';
import {
  claimReading,
  finishReading,
  loseSight,
  noteGap,
  noteProgress,
  pauseReading,
  regainSight,
  startLearning,
  stopLearning,
} from './reading-state.js';
import { deleteMessages, hearMessages, importMessages, saveMessages } from './save.js';
import {
  listServers,
  noteServer,
  orderRevokedErased,
  reinstateServer,
  revokeServer,
} from './servers.js';
import { listDueDigests, listSharing, readServerSettings, updateServer } from './settings.js';
import { findMissing, idAboveAll, listChecked } from './stretches.js';
import { discoverThreads, findOwner, listDueThreads } from './threads.js';

/** Each takes the database, then plain data, and gives plain data. */
const operations = {
  findChannel,
  findOwner,
  listChannels,
  listServers,
  noteServer,
  prepareChannel,
  updateChannel,
  saveMessages,
  hearMessages,
  importMessages,
  deleteMessages,
  loadMessages,
  loadChanges,
  loadFewChanges,
  listIds,
  findMissing,
  discoverThreads,
  listDueThreads,
  startLearning,
  stopLearning,
  noteGap,
  loseSight,
  regainSight,
  claimReading,
  noteProgress,
  pauseReading,
  finishReading,
  listChecked,
  loadPiece,
  findUncached,
  saveBlock,
  idAboveAll,
  countMessages,
  matchImports,
  hasImportedLines,
  settleImports,
  keepListening,
  removeListeners,
  revokeServer,
  reinstateServer,
  orderRevokedErased,
  listUnreachableChannels,
  orderChannelErased,
  orderThreadErased,
  orderServerErased,
  finishErasures,
  findMember,
  optOut,
  optIn,
  setImitable,
  readList,
  writeList,
  readServerSettings,
  updateServer,
  listSharing,
  listDueDigests,
  beginPause,
  removeEndedPauses,
  fingerprint: async ({ keys }: Database, name: string): Promise<string> => keys.fingerprint(name),
  ping: async ({ sql }: Database): Promise<void> => {
    await sql.selectFrom('meta').select('name').execute();
  },
  checkWritable: (database: Database): Promise<void> => database.checkWritable(),
  close: (database: Database): Promise<void> => database.close(),
};

export type Operations = typeof operations;

export type Response = { readonly result: unknown } | { readonly failure: Failure };

export type Run = (name: keyof Operations, args: readonly unknown[]) => Promise<Response>;

/** Begins to open a store, and returns the function that runs its operations. That never rejects. */
export function serve(location: string, secret: string, open = openDatabase): Run {
  const opening = open(location, secret);
  // Each request reports a failure to open.
  opening.catch(() => {});
  return async (name, args) => {
    try {
      return { result: await Reflect.apply(operations[name], undefined, [await opening, ...args]) };
    } catch (error) {
      return { failure: toFailure(error) };
    }
  };
}
