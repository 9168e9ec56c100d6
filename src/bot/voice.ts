import type { DueDigest } from '../history/digests.js';
import type { ChatMessage } from '../history/source.js';
import type { Request } from './command.js';
import type { Reply } from './reply.js';

/** What the bot says when no command was run. A UserError from it is shown to nobody. */
export interface Voice {
  /** On a member's new message, if it is said to the bot or the bot may speak there unprompted. */
  hear(message: ChatMessage, request: Request): Promise<Reply | undefined>;
  /** Undefined for a silent period. */
  digest(due: Pick<DueDigest, 'period' | 'until'>, request: Request): Promise<Reply | undefined>;
}
