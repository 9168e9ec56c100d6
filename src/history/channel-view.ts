import type { BarredWord } from '../corpus/barred.js';
import type { Corpus } from '../corpus/corpus.js';
import type { NamedChannel } from './directory.js';

/** Whose history is wanted. `either` is the channel's own, unless it has too little and others are shared. */
export type Reach = 'channel' | 'server' | 'either';

/** The history of one channel, or of those that a server shares, as a command may read it. */
export interface ChannelView {
  /** Current as of the call that asked for it. */
  readonly corpus: Corpus;
  readonly barredWords: readonly BarredWord[];
  /** Present where this is the history of these shared channels. */
  readonly sharedFrom?: readonly NamedChannel[];
  readonly backfill: 'running' | 'complete' | 'interrupted' | 'none';
  /** Present after a gap, while `corpus` holds only the messages that have been seen again. */
  readonly check?: {
    /** How many messages are stored, the withheld ones included. */
    total(): Promise<number>;
  };
  /** Whether this member let others generate as them. */
  allowsImitation(member: string): Promise<boolean>;
}
