import type { Logger } from 'pino';
import type { DueDigest } from '../history/digests.js';
import { FileError, UserError } from '../support/errors.js';
import { withTimeout } from '../support/timeout.js';
import type { Locale } from '../support/wording.js';
import { noteCall } from '../support/work.js';
import { ButtonIds, type Press } from './button-ids.js';
import type { Call, Caller, Typing } from './call.js';
import type { Request } from './command.js';
import { CommandNames } from './command-names.js';
import { FloodGuard } from './flood-guard.js';
import { Guide } from './guide.js';
import { Notices } from './notices.js';
import { plainReply } from './plain-reply.js';
import type { Answer, Bot, Catalogue, Link } from './platform.js';
import { Presenter } from './presenter.js';
import type { Message, Reply } from './reply.js';
import { askerMark, KEEP, kept, removed } from './reply-buttons.js';
import { checkRights, type Origin, type Services, withRequest } from './request.js';
import { type Run, route } from './route.js';
import { postDigest, scheduleCaller } from './scheduled-digest.js';
import { suggest } from './suggest.js';
import type { Voice } from './voice.js';
import { failed } from './wording/bot.js';

/** A menu gives up after three seconds. */
const SUGGESTION_MS = 2000;

interface BotParts extends Omit<Catalogue, 'models'>, Services {
  /** For members whose platform tells no locale. */
  readonly locale: Locale;
  readonly log: Logger;
  /** Without one, the bot answers commands and nothing else. */
  readonly voice?: Voice;
}

/** Takes each call through routing, rights, the flood guard, its handler and paging. */
export function createBot(parts: BotParts): Bot {
  return new Dispatcher(parts);
}

interface Attached {
  readonly link: Link;
  readonly presenter: Presenter;
}

type Context = Origin & Attached & { readonly names: CommandNames };

class Dispatcher implements Bot {
  readonly commands: Bot['commands'];
  readonly groups: Bot['groups'];
  readonly models: Bot['models'];
  readonly locale: Locale;
  private readonly attached = new Map<string, Attached>();
  private readonly buttons: ButtonIds;
  private readonly guard = new FloodGuard();
  private readonly notices = new Notices();

  constructor(private readonly parts: BotParts) {
    this.commands = parts.commands;
    this.groups = parts.groups;
    this.models = [...parts.models.keys()];
    this.locale = parts.locale;
    this.buttons = new ButtonIds(parts.commands);
  }

  attach(link: Link): void {
    const { source } = link;
    const presenter = new Presenter(link.capacity, this.buttons);
    this.attached.set(source.platform, { link, presenter });

    const names = new CommandNames(this, link, this.locale);
    const note = (text: string): Message =>
      presenter.single(plainReply(names.inPhrase(text)), this.locale);
    this.parts.history?.attach(source, async (place, text) => {
      const posted = await link.post(place, note(text));
      return { edit: (newText) => posted.edit(note(newText)) };
    });
  }

  answer(call: Call): Answer {
    const { platform, caller, locale, invocation, onPrivateMessage } = call;
    noteCall();
    const context = this.contextOf(platform, caller, locale);
    const atOnce = (message: Message): Answer => ({
      private: true,
      replaces: false,
      message: Promise.resolve(message),
    });
    try {
      const found = route(invocation, this, this.buttons, context.names);
      if ('mistake' in found) return atOnce(toCaller(found.mistake, context));
      if ('onReply' in found) {
        const message = this.change(found.onReply, call, context).catch((error) =>
          this.explain(error, context),
        );
        return { private: false, replaces: true, message };
      }
      const isOwn = onPrivateMessage || found.asker === askerMark(caller.id);
      const run = {
        ...found,
        private: onPrivateMessage || isPrivate(found, context),
        replaces: found.replaces || (found.redraws && isOwn),
      };
      const running = this.contextOf(platform, caller, locale, run);
      return {
        private: run.private,
        replaces: Boolean(run.replaces),
        message: this.execute(run, running).catch((error) => this.explain(error, running, run)),
      };
    } catch (error) {
      return atOnce(this.explain(error, context));
    }
  }

  async suggest(typing: Typing): Promise<string[]> {
    const { platform, caller, locale } = typing;
    const offered = this.inTurn(this.contextOf(platform, caller, locale), (request) =>
      suggest(this.commands, typing, request),
    ).catch((err) => {
      if (!(err instanceof UserError)) this.parts.log.error({ err, platform }, 'suggestion failed');
      return [];
    });
    return withTimeout(SUGGESTION_MS, offered, () => []);
  }

  greet(platform: string, text: string, locale = this.locale): Message {
    return this.attachedTo(platform).presenter.single(
      this.guide(platform, locale).greeting(text),
      locale,
    );
  }

  guide(platform: string, locale = this.locale): Guide {
    return new Guide(this, new CommandNames(this, this.attachedTo(platform).link, locale));
  }

  observe: Bot['observe'] = async (platform, event) => this.parts.history?.observe(platform, event);

  chat: Bot['chat'] = async ({ platform, message, caller, locale }) => {
    const { history, voice } = this.parts;
    try {
      if (!history || !voice) return undefined;
      await this.notices.settled(message.server);
      if (!message.addressed && !(await history.speaksUnprompted(message))) return undefined;
      const context = this.contextOf(platform, caller, locale);
      const reply = await this.inTurn(context, (request) => voice.hear(message, request));
      return reply && context.presenter.single(reply, context.locale, { answers: caller.id });
    } catch (err) {
      return this.logUnprompted(err, platform, 'conversation failed');
    }
  };

  async postDigests(now = Date.now(), stop?: AbortSignal): Promise<void> {
    for (const platform of this.attached.keys()) {
      const failed = (err: unknown): undefined =>
        this.logUnprompted(err, platform, 'digest failed');
      const digests = await this.parts.history?.dueDigests(platform, now).catch(failed);
      for (const due of digests ?? []) {
        if (!stop?.aborted) await this.postDigest(platform, due).catch(failed);
      }
    }
  }

  private async postDigest(platform: string, due: DueDigest): Promise<void> {
    const { voice } = this.parts;
    const context = this.contextOf(platform, scheduleCaller(due.place));
    if (voice) await postDigest(voice, due, context, (work) => this.inTurn(context, work));
  }

  /** Nobody ran a command, so nobody is shown an error. */
  private logUnprompted(err: unknown, platform: string, line: string): undefined {
    if (!(err instanceof UserError)) this.parts.log.error({ err, platform }, line);
  }

  private attachedTo(platform: string): Attached {
    const attached = this.attached.get(platform);
    if (!attached) throw new Error(`${platform} called the bot before attaching to it`);
    return attached;
  }

  private contextOf(platform: string, caller: Caller, locale = this.locale, run?: Run): Context {
    const attached = this.attachedTo(platform);
    const names = new CommandNames(this, attached.link, locale);
    const say: Request['say'] = (wording) => names.inPhrase(wording[locale], run);
    const guide = (): Guide => new Guide(this, names);
    return { ...attached, platform, caller, locale, names, say, guide };
  }

  private async change(press: Press, call: Call, { link, locale }: Context): Promise<Message> {
    if (press.command !== KEEP) return removed(press, call.caller);
    return kept(call, this.buttons, link.capacity.buttonIdLength, locale);
  }

  private async execute(run: Run, context: Context): Promise<Message> {
    const startedAt = performance.now();
    await checkRights(run.command, context.caller);
    const { onceShown, ...message } = await this.inTurn(context, (request) =>
      context.presenter.page(run, request),
    );
    const ms = Math.round(performance.now() - startedAt);
    this.parts.log.debug({ platform: context.platform, command: run.command.name, ms }, 'answered');
    if (!onceShown) return message;
    const change = (): Promise<Message | undefined> =>
      onceShown().then(
        () => undefined,
        (error) => this.explain(error, context, run),
      );
    const server = context.caller.place?.server;
    return { ...message, sendNotice: (send) => this.notices.during(server, send().then(change)) };
  }

  private async inTurn<Result>(
    origin: Origin,
    work: (request: Request) => Promise<Result>,
  ): Promise<Result> {
    await this.notices.settled(origin.caller.place?.server);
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
function isPrivate(run: Run, { link: { spoiler } }: Context): boolean {
  const hasSpoiler = Object.values(run.values).some((value) => spoiler?.test(String(value)));
  return Boolean(run.private || run.command.private || hasSpoiler);
}

function toCaller(reply: Reply, { presenter, locale }: Context): Message {
  return presenter.single({ ...reply, private: true }, locale);
}
