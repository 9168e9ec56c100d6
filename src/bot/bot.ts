import type { Logger } from 'pino';
import { UserError } from '../core/errors.js';
import type { Locale } from '../core/wording.js';
import { ButtonIds } from './button-ids.js';
import type { Call } from './call.js';
import type { Request } from './command.js';
import { createConversation } from './conversation.js';
import { FloodGuard } from './flood-guard.js';
import type { Answer, Bot, Catalogue, Link } from './platform.js';
import { Presenter } from './presenter.js';
import type { Block, Message } from './reply.js';
import { checkRights, createRequest, type Origin, type Services } from './request.js';
import { type Run, route } from './route.js';
import { failed } from './wording/bot.js';

export interface BotParts extends Omit<Catalogue, 'models'>, Services {
  /** For members whose platform tells no locale. */
  readonly locale: Locale;
  readonly log: Logger;
}

/** Takes each call through routing, rights, the flood guard, its handler and paging. */
export function createBot(parts: BotParts): Bot {
  const { commands, groups, history, log } = parts;
  const catalogue: Catalogue = { commands, groups, models: [...parts.models.keys()] };
  const buttons = new ButtonIds();
  const converse = createConversation();
  const guard = new FloodGuard();
  const attached = new Map<string, { link: Link; presenter: Presenter }>();

  function attachment(platform: string): { link: Link; presenter: Presenter } {
    const found = attached.get(platform);
    if (!found) throw new Error(`${platform} called the bot before attaching to it`);
    return found;
  }

  function inTurn<Result>(
    origin: Origin,
    work: (request: Request) => Promise<Result>,
  ): Promise<Result> {
    const member = `${origin.platform}:${origin.caller.id}`;
    return guard.run(member, (aside) => work(createRequest(parts, origin, aside)));
  }

  async function execute(run: Run, origin: Origin, presenter: Presenter): Promise<Message> {
    const startedAt = performance.now();
    await checkRights(run.command, origin.caller);
    const message = await inTurn(origin, (request) => presenter.page(run, request));
    const ms = Math.round(performance.now() - startedAt);
    log.debug({ platform: origin.platform, command: run.command.name, ms }, 'answered');
    return message;
  }

  function answer({ platform, caller, invocation, locale = parts.locale }: Call): Answer {
    const { link, presenter } = attachment(platform);
    const toCaller = (blocks: Block[]): Message =>
      presenter.single({ blocks, private: true }, locale);
    const explain = (error: unknown, command?: string): Message => {
      if (!(error instanceof UserError))
        log.error({ err: error, platform, command }, 'command failed');
      const wording = error instanceof UserError ? error.wording : failed;
      return toCaller([{ kind: 'text', text: wording[locale] }]);
    };
    const atOnce = (message: Message): Answer => ({
      private: true,
      replaces: false,
      message: Promise.resolve(message),
    });

    try {
      const run = route(invocation, catalogue, buttons, {
        locale,
        commandPrefix: link.commandPrefix,
      });
      if ('help' in run) return atOnce(toCaller(run.help));
      return {
        private: Boolean(run.private || run.command.private),
        replaces: Boolean(run.replaces),
        message: execute(run, { platform, caller, locale }, presenter).catch((error) =>
          explain(error, run.command.name),
        ),
      };
    } catch (error) {
      return atOnce(explain(error));
    }
  }

  return {
    ...catalogue,
    locale: parts.locale,
    answer,

    attach(link) {
      attached.set(link.source.platform, {
        link,
        presenter: new Presenter(link.capacity, buttons),
      });
      const note = (text: string): Message => ({ blocks: [{ kind: 'text', text }], buttons: [] });
      history?.attach(link.source, async (place, text) => {
        const posted = await link.post(place, note(text));
        return { edit: (newText) => posted.edit(note(newText)) };
      });
    },

    async observe(platform, event) {
      await history?.observe(platform, event);
    },

    async chat({ platform, message, caller, addressed, locale = parts.locale }) {
      try {
        const chatter = await history?.chatter(message);
        if (chatter === undefined || (chatter === 0 && !addressed)) return undefined;
        const reply = await inTurn({ platform, caller, locale }, (request) =>
          converse({ platform, message, addressed, chatter }, request),
        );
        return reply && attachment(platform).presenter.single(reply, locale);
      } catch (error) {
        // Nobody ran a command, so nobody is shown an error.
        if (!(error instanceof UserError))
          log.error({ err: error, platform }, 'conversation failed');
        return undefined;
      }
    },
  };
}
