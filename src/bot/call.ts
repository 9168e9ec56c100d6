import type { Place } from '../history/source.js';
import type { Locale } from '../support/wording.js';
import type { Block, Message, Values } from './reply.js';

export interface Caller {
  readonly id: string;
  /** Absent in a direct message, and where the bot is no member of the server. */
  readonly place?: Place;
  /** Asked only when a command needs to know, since the answer may take a request. */
  may(right: 'read-history' | 'channel-manager' | 'server-manager'): Promise<boolean>;
  /** Whether every member of the server can read this channel. */
  inPublic(): Promise<boolean>;
  /** How to show a member in plain text, where the platform tells. */
  nameOf(member: string): Promise<string | undefined>;
  /** Fetches an attachment of this call. Throws a UserError if it is too large or cannot be had. */
  download?(id: string, maxBytes: number): Promise<{ name: string; bytes: Buffer }>;
  /** On the command line, where nobody else is waiting to be served. */
  readonly operator?: boolean;
}

export type Invocation =
  /** Named options, as Discord gives them. */
  | { readonly command: string; readonly values: Values }
  /** A typed line without its slash: `ngram 3 top:5 文章`. Members are written `<@id>`. */
  | { readonly line: string }
  /** The id of a pressed button. */
  | { readonly button: string };

/** How much one message of a platform holds. The bot turns a longer reply into pages. */
export interface Capacity {
  fits(blocks: readonly Block[]): boolean;
  readonly buttonIdLength: number;
  /** A message can be changed or removed afterwards, unlike a terminal's lines. */
  readonly isEditable?: boolean;
}

/** An option that a member is typing in a menu. `values` holds it too. */
export interface Typing extends Pick<Call, 'platform' | 'caller' | 'locale'> {
  readonly command: string;
  readonly option: string;
  readonly values: Values;
}

export interface Call {
  readonly platform: string;
  readonly caller: Caller;
  readonly locale?: Locale;
  readonly invocation: Invocation;
  /** The pressed button is on a message that only the caller can see. */
  readonly onPrivateMessage?: boolean;
  /** All the buttons of the pressed message, where the platform tells. */
  readonly buttons?: Message['buttons'];
}
