/** A command's answer, in no platform's terms. Every string in it is plain text with custom emoji, never markup. */
export interface Reply {
  readonly blocks: readonly Block[];
  readonly buttons?: readonly Button[];
  /** For the caller alone. */
  readonly private?: boolean;
  /** The same answer for `--format json`. */
  readonly data?: unknown;
  /**
   * Turning a page may run the command again, with these laid over its values. They make it give
   * the same answer and change nothing: a random answer's seed, for one. Without them, a
   * manager's command is never run again.
   */
  readonly repeatWith?: Values;
  /** The change that this reply gives notice of. It is made only once the channel has the reply. */
  readonly onceShown?: () => Promise<unknown>;
}

export type Block =
  | { readonly kind: 'heading' | 'text' | 'note'; readonly text: string }
  /** Text from a channel's history. */
  | { readonly kind: 'speech'; readonly text: string }
  | Table
  /** A picture cannot always be attached, so the other blocks must make sense without it. */
  | {
      readonly kind: 'picture';
      readonly name: string;
      readonly alt: string;
      readonly bytes: Buffer;
    }
  | { readonly kind: 'file'; readonly name: string; readonly bytes: Buffer };

export interface Table {
  readonly kind: 'table';
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
}

export interface Column {
  readonly title: string;
  readonly align?: 'right';
  /** A wider cell does not widen the column: the rest of its row moves to the next line. */
  readonly maxWidth?: number;
}

export type Values = Readonly<Record<string, string | number | boolean | undefined>>;

/** A press is one more call of a command, so it passes the same checks as a typed one. */
export interface Button {
  readonly label: string;
  /** As typed, without the slash: `markov generate`. */
  readonly command: string;
  readonly values: Values;
  /** The answer takes the place of the message that holds the button. */
  readonly replaces?: boolean;
  /** As `replaces` for the member who asked, until the reply is kept. Others get a message of their own. */
  readonly redraws?: boolean;
  /** The answer is for whoever pressed, alone. */
  readonly private?: boolean;
  readonly danger?: boolean;
}

/** A reply as a platform gets it: it fits one message, and each button is a short id. */
export interface Message extends Omit<Reply, 'buttons' | 'data' | 'repeatWith' | 'onceShown'> {
  readonly buttons: readonly { label: string; id: string; danger?: boolean; removes?: boolean }[];
  /** This is no message of its own: the pressed one is removed, or gets these buttons. */
  readonly change?: 'remove' | 'buttons';
  /**
   * Present on a notice, which the platform must send through this. `send` rejects unless the
   * channel got it. If the change then fails, this gives a message that tells the caller why.
   */
  readonly sendNotice?: (send: () => Promise<unknown>) => Promise<Message | undefined>;
}
