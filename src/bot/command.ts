import type { Analyser } from '../analyser/analyser.js';
import type { Corpus } from '../corpus/corpus.js';
import type { ChannelView, Reach } from '../history/channel-view.js';
import type { Controls } from '../history/controls.js';
import type { Locale, Wording } from '../support/wording.js';
import type { Caller } from './call.js';
import type { Guide } from './guide.js';
import type { Reply, Values } from './reply.js';

/** Registration, manifests, option parsing, command-line flags and help all come from this. */
export interface Command<Declared extends Options = Options> {
  /** As typed, without the slash: `tag`, `markov generate`. */
  readonly name: string;
  /** What Discord shows in Japanese for the name's last word. */
  readonly japaneseName: string;
  readonly description: Wording;
  /** What may follow the name, shown in help. */
  readonly example?: string;
  readonly options: Declared;
  readonly requires?: 'channel-manager' | 'server-manager';
  /** Works in direct messages, and where the bot is no member. */
  readonly anywhere?: boolean;
  /** Every answer is for the caller alone. */
  readonly private?: boolean;
  /** Reached by a button, or its message action, alone: it cannot be typed. */
  readonly buttonOnly?: boolean;
  /** Also offered on a message under this title, with the message as its `text`. */
  readonly messageAction?: Wording;
  run(values: ValuesOf<Declared>, request: Request): Promise<Reply>;
}

export type Options = Readonly<Record<string, Option>>;

export type Option = {
  readonly japaneseName: string;
  readonly description: Wording;
  readonly required?: boolean;
  /** Typed bare, in the order declared. One named `text` takes the rest of the line as it is. */
  readonly positional?: boolean;
  /** Set by a button alone. */
  readonly buttonOnly?: boolean;
  /** The command line has no flag for it. */
  readonly chatOnly?: boolean;
} & (
  | {
      readonly type: 'text';
      readonly maxLength: number;
      /** Typed, it keeps its quotation marks, for `splitWordList` to read. */
      readonly list?: boolean;
      readonly suggest?: Suggest;
    }
  /** `operatorMax` takes the place of `max` on the command line. */
  | {
      readonly type: 'integer';
      readonly min: number;
      readonly max: number;
      readonly operatorMax?: number;
      readonly default?: number;
    }
  | {
      readonly type: 'choice';
      /** Each value with its Japanese name: `{ haiku: '俳句' }`. Either may be typed. */
      readonly choices: Readonly<Record<string, string>>;
      readonly default?: string;
      /** Any choice but the default may be typed without the option's name: `/markov haiku`. */
      readonly standsAlone?: boolean;
    }
  /** One of the installed models; on the command line, a path too. */
  | { readonly type: 'model' }
  /** A member's id. */
  | { readonly type: 'member' }
  | { readonly type: 'flag' }
  /** The id of an attachment, for `caller.download`. Only Discord's commands can carry one. */
  | { readonly type: 'file' }
);

/**
 * Values to offer while an option is being typed, the best first. The command's rights have been
 * checked, and an error offers nothing. `values` are the other options so far, unchecked.
 */
export type Suggest = (typed: string, request: Request, values: Values) => Promise<string[]>;

type ValueOf<O extends Option> = O extends { choices: infer Choices }
  ? keyof Choices & string
  : O extends { type: 'integer' }
    ? number
    : O extends { type: 'flag' }
      ? boolean
      : string;

export type ValuesOf<Declared extends Options> = {
  readonly [Name in keyof Declared]: Declared[Name] extends
    | { required: true }
    | { default: string | number }
    ? ValueOf<Declared[Name]>
    : ValueOf<Declared[Name]> | undefined;
};

/** All that a handler can reach. It is bound to the caller's channel, and to what may be read there. */
export interface Request {
  readonly caller: Caller;
  readonly locale: Locale;
  /** Nobody would see a picture, so none need be drawn. */
  readonly textOnly?: boolean;
  /** In the member's language. `/markov learn` and `form:haiku` get the names that they see. */
  say(wording: Wording): string;
  /** A model, `chat` by default, with this server's own words. */
  analyser(model?: string): Promise<Analyser>;
  /**
   * Throws a UserError that says why, unless the channel is learning and the caller may read it.
   * With a `reach`, the shared channels that everyone in this one may read can take its place.
   * A handler that needs much memory estimates how much: it then waits its turn, and has that
   * memory until it returns.
   */
  history(workingBytes?: (corpus: Corpus) => number, reach?: Reach): Promise<ChannelView>;
  /** What managers and members can change here. Throws a UserError where there is no store. */
  controls(): Controls;
  guide(): Guide;
}

export function defineCommand<const Declared extends Options>(
  command: Command<Declared>,
): Command<Declared> {
  return command;
}
