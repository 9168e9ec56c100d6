import { statSync } from 'node:fs';
import { pauseIfDue } from '../support/work.js';
import type { Operations, Run } from './operations.js';

/** What nearly every command and message asks. Each looks up a few rows by an index. */
const QUICK_READS: ReadonlySet<keyof Operations> = new Set([
  'findChannel',
  'findMember',
  'listSharing',
  'loadFewChanges',
  'readList',
  'readServerSettings',
]);

/** A second connection costs a few megabytes and a tenth of a second, which a short run would not repay. */
export const READS_BEFORE_CONNECTING = 200;

const fileAt = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;

/**
 * Answers small reads of a SQLite store on the caller's own thread. The store's thread may be waiting
 * for the disk or working through a backfill, and with a write-ahead log no writer holds up a reader.
 * A read that fails here is passed to that thread, whose word on the failure counts.
 */
export function withQuickReads(inThread: Run, path: string, secret: string): Run {
  const file = fileAt(path);
  let here: Run | undefined;
  let connecting: Promise<unknown> | undefined;
  let reads = 0;

  const connect = async (): Promise<void> => {
    const [{ serve }, { openForReading }] = await Promise.all([
      import('./operations.js'),
      import('./open-database.js'),
    ]);
    // The thread goes on using a file that has been moved.
    if (file === undefined || fileAt(path) !== file) return;
    const run = serve(path, secret, openForReading);
    if ('result' in (await run('ping', []))) here = run;
  };

  return async (name, args) => {
    if (name === 'close') {
      connecting ??= Promise.resolve();
      await connecting;
      // The last connection to close empties the log, which is the thread's job.
      await here?.('close', []);
      here = undefined;
    } else if (QUICK_READS.has(name)) {
      if (++reads > READS_BEFORE_CONNECTING) connecting ??= connect().catch(() => {});
      if (here) await pauseIfDue();
      const response = await here?.(name, args);
      if (response && 'result' in response) return response;
    }
    return inThread(name, args);
  };
}
