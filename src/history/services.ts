import type { Logger } from 'pino';
import type { Store } from '../store/store.js';
import type { Locale } from '../support/wording.js';
import type { CacheFiller } from './cache/filler.js';
import type { Intake } from './live/intake.js';
import type { Recorder } from './live/recorder.js';

/** What the parts that follow a platform share. */
export interface Services {
  readonly store: Store;
  readonly cache: CacheFiller;
  readonly recorder: Recorder;
  readonly intake: Intake;
  readonly log: Logger;
  /** For what is posted with no command to answer. */
  readonly locale: Locale;
  readonly firstPageMs?: number;
  /** Waits briefly for corpora that are loading. A check that nobody waits for gives way to them. */
  yieldToLoads(): Promise<unknown>;
}
