import type { BarredWord } from '../corpus/barred.js';
import type { Corpus } from '../corpus/corpus.js';

/** One channel's history, as a command may read it. */
export interface ChannelView {
  /** Current as of the call that asked for it. */
  readonly corpus: Corpus;
  readonly barredWords: readonly BarredWord[];
  /** The chance, from 0 to 1, of an unprompted reply. */
  readonly chatter: number;
  readonly backfill: 'running' | 'complete' | 'interrupted' | 'none';
  /** Present after a gap, while `corpus` holds only the messages that have been seen again. */
  readonly check?: {
    /** How many messages are stored, the withheld ones included. */
    total(): Promise<number>;
  };
  /** Whether this member let others generate as them. */
  allowsImitation(member: string): Promise<boolean>;
}
