import type { Logger } from 'pino';
import type { ChatEvent, ChatMessage, HistorySource, Place } from '../history/source.js';
import type { Locale, Wording } from '../support/wording.js';
import type { Call, Caller, Capacity, Typing } from './call.js';
import type { Command } from './command.js';
import type { Guide } from './guide.js';
import type { Message } from './reply.js';

/** What a platform registers. */
export interface Catalogue {
  readonly commands: readonly Command[];
  /** The commands that have subcommands: `markov`, `dict`. */
  readonly groups: readonly Group[];
  /** The choices of a `model` option. */
  readonly models: readonly string[];
}

export interface Group {
  readonly name: string;
  readonly japaneseName: string;
  readonly description: Wording;
  /** The command that runs when a typed line names none: `markov generate` for `/markov 猫`. */
  readonly implies?: string;
}

/** The bot, as a platform sees it. Its methods never reject: a failure becomes a reply or a log line. */
export interface Bot extends Catalogue {
  readonly locale: Locale;
  /** Call this first. The bot reads history and posts through the link. */
  attach(link: Link): void;
  answer(call: Call): Answer;
  /** Values for an option that is being typed. It resolves in time for a menu, if need be with none. */
  suggest(typing: Typing): Promise<string[]>;
  /** The reply to a message written to the bot alone. */
  greet(platform: string, text: string, locale?: Locale): Message;
  guide(platform: string, locale?: Locale): Guide;
  observe(platform: string, event: ChatEvent): Promise<void>;
  /** The bot's reply to a new message, if it makes one. */
  chat(heard: {
    platform: string;
    message: ChatMessage;
    caller: Caller;
    locale?: Locale;
  }): Promise<Message | undefined>;
  /** Posts the scheduled digests that are due, and that no other process has posted. */
  postDigests(now?: number, stop?: AbortSignal): Promise<void>;
}

/** `private` and `replaces` are known at once, since Discord needs them before the message is ready. */
export interface Answer {
  /** Even if this is false, the message may turn out to be private, as an error does. */
  readonly private: boolean;
  /**
   * Takes the place of the pressed message, and so stays private if that was. A private answer
   * never replaces a public message: it is sent beside it.
   */
  readonly replaces: boolean;
  readonly message: Promise<Message>;
}

/** A platform, as the bot sees it. */
export interface Link {
  readonly source: HistorySource;
  readonly capacity: Capacity;
  /** What stands before a command's name in help: `/`, or `/w-` with a prefix. */
  readonly commandPrefix: string;
  /** Present where commands are picked from a menu, which shows them in the member's language. */
  readonly menu?: {
    /** Text that the platform's messages show as a command to click, once it is registered. */
    mention(command: string): string | undefined;
  };
  /** Matches the platform's markup for hidden text, if it has any. */
  readonly spoiler?: RegExp;
  /**
   * Posts outside any command, as a long backfill does to show its progress. With a `key`, a request
   * that may have arrived is repeated only if the platform can tell by the key that it has.
   */
  post(place: Place, message: Message, key?: string): Promise<Posted>;
  /** Whether the channel shows a message of the bot's with this button, among those since a time. */
  hasPosted?(place: Place, buttonId: string, since: number): Promise<boolean>;
}

export interface Posted {
  edit(message: Message): Promise<void>;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** One folder of `platforms/`. It reads its own settings, and loads its SDK only when asked to work. */
export interface Platform {
  readonly name: string;
  /** The tokens that `wakachi init` asks for. */
  readonly questions: readonly { setting: string; prompt: Wording }[];
  isConfigured(environment: Environment): boolean;
  /** What `wakachi init` prints: an invite link, a manifest. It makes no request. */
  instructions(environment: Environment, catalogue: Catalogue): Promise<Wording>;
  diagnose(environment: Environment, catalogue: Catalogue): Promise<Finding[]>;
  /** Loads what `connect` needs, so that this can overlap with opening the store. */
  preload?(): Promise<unknown>;
  /**
   * Rejects with a one-line UserError where a token or a setting is wrong. While the platform
   * cannot be reached it resolves with a connection that is down, and keeps trying.
   */
  connect(environment: Environment, bot: Bot, log: Logger): Promise<Connection>;
}

export interface Connection {
  isUp(): boolean;
  /** Asks the platform. Rejects with a UserError if the bot cannot work there, as with a dead token. */
  check(): Promise<unknown>;
  /** Takes no more calls, delivers the answers in flight, and closes. */
  close(): Promise<void>;
}

/** A line of `wakachi doctor`. It is a failure if it has a fix. */
export interface Finding {
  readonly subject: Wording;
  readonly detail: Wording;
  readonly fix?: Wording;
}
