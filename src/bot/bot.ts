import type { Logger } from 'pino';
import { FileError, UserError } from '../support/errors.js';
import type { Locale } from '../support/wording.js';
import { ButtonIds } from './button-ids.js';
import type { Call, Caller } from './call.js';
import type { Command, Request } from './command.js';
import { createConversation } from './conversation.js';
import { FloodGuard } from './flood-guard.js';
import { plainReply } from './plain-reply.js';
import type { Answer, Bot, Catalogue, Link } from './platform.js';
import { Presenter } from './presenter.js';
import type { Message, Reply } from './reply.js';
import { checkRights, type Origin, type Services, withRequest } from './request.js';
import { type Run, route } from './route.js';
import { failed } from './wording/bot.js';

interface BotParts extends Omit<Catalogue, 'models'>, Services {
  /** For members whose platform tells no locale. */
  readonly locale: Locale;
  readonly log: Logger;
}

/** Takes each call through routing, rights, the flood guard, its handler and paging. */
export function createBot(parts: BotParts): Bot {
  return new Dispatcher(parts);
}

interface Attached {
  readonly commandPrefix: string;
  readonly presenter: Presenter;
  readonly spoiler?: RegExp;
  rename(phrase: string): string;
}

type Context = Origin & Attached;

class Dispatcher implements Bot {
  readonly commands: Bot['commands'];
  readonly groups: Bot['groups'];
  readonly models: Bot['models'];
  readonly locale: Locale;
  private readonly attached = new Map<string, Attached>();
  private readonly buttons: ButtonIds;
  private readonly guard = new FloodGuard();
  private readonly converse = createConversation();

  constructor(private readonly parts: BotParts) {
    this.commands = parts.commands;
    this.groups = parts.groups;
    this.models = [...parts.models.keys()];
    this.locale = parts.locale;
    this.buttons = new ButtonIds(parts.commands);
  }

  attach(link: Link): void {
    const { source, commandPrefix, capacity, spoiler } = link;
    const presenter = new Presenter(capacity, this.buttons);
    const rename = renamer(this.commands, commandPrefix);
    this.attached.set(source.platform, { commandPrefix, presenter, spoiler, rename });

    const note = (text: string): Message => presenter.single(plainReply(rename(text)), this.locale);
    this.parts.history?.attach(source, async (place, text) => {
      const posted = await link.post(place, note(text));
      return { edit: (newText) => posted.edit(note(newText)) };
    });
  }

  answer({ platform, caller, locale, invocation, onPrivateMessage }: Call): Answer {
    const context = this.contextOf(platform, caller, locale);
    const atOnce = (message: Message): Answer => ({
      private: true,
      replaces: false,
      message: Promise.resolve(message),
    });
    try {
      const found = route(invocation, this, this.buttons, context);
      if ('help' in found) return atOnce(toCaller({ blocks: found.help }, context));
      const run = { ...found, private: onPrivateMessage || isPrivate(found, context) };
      return {
        private: run.private,
        replaces: Boolean(run.replaces),
        message: this.execute(run, context).catch((error) => this.explain(error, context, run)),
      };
    } catch (error) {
      return atOnce(this.explain(error, context));
    }
  }

  observe: Bot['observe'] = async (platform, event) => this.parts.history?.observe(platform, event);

  chat: Bot['chat'] = async ({ platform, message, caller, addressed, locale }) => {
    try {
      const chatter = await this.parts.history?.chatter(message);
      if (chatter === undefined || (chatter === 0 && !addressed)) return undefined;
      const context = this.contextOf(platform, caller, locale);
      const reply = await this.inTurn(context, (request) =>
        this.converse({ platform, message, addressed, chatter }, request),
      );
      return reply && context.presenter.single(reply, context.locale);
    } catch (err) {
      // Nobody ran a command, so nobody is shown an error.
      if (!(err instanceof UserError))
        this.parts.log.error({ err, platform }, 'conversation failed');
      return undefined;
    }
  };

  private contextOf(platform: string, caller: Caller, locale = this.locale): Context {
    const attached = this.attached.get(platform);
    if (!attached) throw new Error(`${platform} called the bot before attaching to it`);
    const say: Request['say'] = (wording) => attached.rename(wording[locale]);
    return { ...attached, platform, caller, locale, say };
  }

  private async execute(run: Run, context: Context): Promise<Message> {
    const startedAt = performance.now();
    await checkRights(run.command, context.caller);
    const message = await this.inTurn(context, (request) => context.presenter.page(run, request));
    const ms = Math.round(performance.now() - startedAt);
    this.parts.log.debug({ platform: context.platform, command: run.command.name, ms }, 'answered');
    return message;
  }

  private inTurn<Result>(
    origin: Origin,
    work: (request: Request) => Promise<Result>,
  ): Promise<Result> {
    const member = `${origin.platform}:${origin.caller.id}`;
    return this.guard.run(member, (uncounted) => withRequest(this.parts, origin, uncounted, work));
  }

  private explain(err: unknown, context: Context, run?: Run): Message {
    // No member can mend a file, and its path is the operator's business.
    if (err instanceof UserError && !(err instanceof FileError)) {
      return toCaller(plainReply(context.say(err.wording)), context);
    }
    this.parts.log.error(
      { err, platform: context.platform, command: run?.command.name },
      'command failed',
    );
    return toCaller(plainReply(context.say(failed)), context);
  }
}

/** An answer shows its input with no markup, so a spoiler in it would be there for all to read. */
function isPrivate(run: Run, { spoiler }: Context): boolean {
  const hasSpoiler = Object.values(run.values).some((value) => spoiler?.test(String(value)));
  return Boolean(run.private || run.command.private || hasSpoiler);
}

/** Phrases name commands as `/markov learn`. This gives them the prefix that a platform uses. */
function renamer(commands: readonly Command[], prefix: string): (phrase: string) => string {
  const names = new Set(commands.map(({ name }) => name.split(' ')[0]));
  return (phrase) =>
    phrase.replace(/(?<![\w/])\/([a-z]+)\b/g, (whole, name) =>
      names.has(name) ? prefix + name : whole,
    );
}

function toCaller(reply: Reply, { presenter, locale }: Context): Message {
  return presenter.single({ ...reply, private: true }, locale);
}
