import {
  type APIInteraction,
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  MessageFlags,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  InteractionResponseType as Response,
  Routes,
} from 'discord.js';
import type { Answer } from '../../bot/platform.js';
import type { Message } from '../../bot/reply.js';
import { withTimeout } from '../../support/timeout.js';
import type { Locale, Wording } from '../../support/wording.js';
import { attachmentsOf, textBlocksOf } from '../shared/content.js';
import { QUICK_MS } from '../shared/timing.js';
import { limits } from './limits.js';
import { type Rendered, render } from './render.js';
import { persistently, refusedWith } from './rest.js';
import { notAttached, refusedAnswer } from './wording.js';

const BLOCKED = [
  Codes.MessageWasBlockedByAutomaticModeration,
  Codes.MessageBlockedByHarmfulLinksFilter,
];

/** Gets one answer to the member who asked, within Discord's three seconds and as private as it is. */
export class InteractionReply {
  /** How the interaction was acknowledged, once it has been. */
  private first?: { readonly type: Response; readonly hidden: boolean };

  constructor(
    private readonly interaction: APIInteraction,
    private readonly rest: REST,
    private readonly locale: Locale,
  ) {}

  async deliver(answer: Answer): Promise<void> {
    try {
      await this.attempt(answer);
    } catch (error) {
      if (!(error instanceof DiscordAPIError) || ![400, 403].includes(error.status)) throw error;
      const text = refusedAnswer[this.locale];
      await this.finish({ blocks: [{ kind: 'text', text }], buttons: [], private: true });
      // Any other refusal is a fault of ours, for the log.
      if (!refusedWith(error, ...BLOCKED)) throw error;
    }
  }

  private async attempt(answer: Answer): Promise<void> {
    const quick = await withTimeout(QUICK_MS, answer.message);
    const replaces = answer.replaces && this.interaction.message !== undefined;
    // An upload may be slow or refused, so it is never the acknowledgement. Nor can a removal be.
    if (!quick || attachmentsOf(quick.blocks).length > 0 || quick.change === 'remove') {
      const hidden = quick?.private ?? answer.private;
      await (replaces
        ? this.acknowledge(Response.DeferredMessageUpdate)
        : this.acknowledge(Response.DeferredChannelMessageWithSource, {
            flags: hidden ? MessageFlags.Ephemeral : undefined,
          }));
    }
    const message = await answer.message;
    const send = (): Promise<void> => this.finish(message, replaces);
    if (!message.sendNotice) return send();
    const failure = await message.sendNotice(send);
    if (failure) await this.followUp(failure, true);
  }

  /** Sends a message in the one way that the acknowledgement, if there was any, has left. */
  private async finish(message: Message, replaces = false): Promise<void> {
    const hidden = message.private === true;
    // A message can never change who sees it.
    const inPlace = replaces && hidden === this.onPrivateMessage;
    if (!this.first) {
      return inPlace
        ? this.acknowledge(Response.UpdateMessage, render(message).body)
        : this.acknowledge(
            Response.ChannelMessageWithSource,
            shownTo(hidden, render(message)).body,
          );
    }
    if (message.change === 'remove') return this.deleteOriginal();
    if (this.first.type === Response.DeferredMessageUpdate) {
      return inPlace ? this.edit(message) : this.followUp(message, hidden);
    }
    if (this.first.hidden || !hidden) return this.edit(message);
    // A follow-up would fill the public "thinking…" message, whatever its flags, so that goes first.
    await this.deleteOriginal().catch(() =>
      this.edit({ blocks: [{ kind: 'text', text: '…' }], buttons: [] }),
    );
    // As after an update, there is now no message to fill.
    this.first = { type: Response.DeferredMessageUpdate, hidden };
    await this.followUp(message, true);
  }

  get onPrivateMessage(): boolean {
    return ((this.interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  async acknowledge(type: Response, data?: object): Promise<void> {
    const { id, token } = this.interaction;
    const query = new URLSearchParams({ with_response: 'false' });
    const request = { body: { type, data }, query, auth: false };
    try {
      await persistently(() => this.rest.post(Routes.interactionCallback(id, token), request));
    } catch (error) {
      // An attempt that seemed to fail had arrived.
      if (!refusedWith(error, Codes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
    const flags = data && 'flags' in data ? Number(data.flags) : 0;
    this.first = { type, hidden: (flags & MessageFlags.Ephemeral) !== 0 };
  }

  private get original(): `/${string}` {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
  }

  private deleteOriginal(): Promise<void> {
    return persistently(() => this.rest.delete(this.original, { auth: false }));
  }

  private edit(message: Message): Promise<void> {
    return this.send(message, (rendered) =>
      this.rest.patch(this.original, { ...rendered, auth: false }),
    );
  }

  private followUp(message: Message, hidden: boolean): Promise<void> {
    const route = Routes.webhook(this.interaction.application_id, this.interaction.token);
    const query = new URLSearchParams({ wait: 'true' });
    return this.send(message, (rendered) =>
      this.rest.post(route, { ...shownTo(hidden, rendered), query, auth: false }),
    );
  }

  /** The text goes out whatever becomes of the attachments. */
  private async send(
    message: Message,
    request: (rendered: Rendered) => Promise<unknown>,
  ): Promise<void> {
    const rendered = render(message);
    let problem = this.attachmentProblem(message);
    if (problem === undefined) {
      try {
        return await persistently(() => request(rendered));
      } catch (error) {
        problem = rendered.files.length > 0 ? uploadRefusal(error) : undefined;
        if (problem === undefined) throw error;
      }
    }
    const note = { kind: 'note', text: problem[this.locale] } as const;
    const textAlone = render({ ...message, blocks: [...textBlocksOf(message.blocks), note] });
    await persistently(() => request(textAlone));
  }

  private attachmentProblem(message: Message): Wording | undefined {
    const attachments = attachmentsOf(message.blocks);
    if (attachments.length === 0) return undefined;
    const { app_permissions, attachment_size_limit = limits.fileBytes } = this.interaction;
    const held = new PermissionsBitField(BigInt(app_permissions));
    if (!held.has(PermissionFlagsBits.AttachFiles)) return notAttached.forbidden;
    const fit = attachments.every(({ bytes }) => bytes.length <= attachment_size_limit);
    return fit ? undefined : notAttached.tooLarge;
  }
}

function shownTo(callerAlone: boolean, { body, files }: Rendered): Rendered {
  const flags = body.flags | (callerAlone ? MessageFlags.Ephemeral : 0);
  return { body: { ...body, flags }, files };
}

function uploadRefusal(error: unknown): Wording | undefined {
  if (!(error instanceof DiscordAPIError)) return undefined;
  if (error.status === 403) return notAttached.forbidden;
  const tooLarge = error.status === 413 || error.code === Codes.RequestEntityTooLarge;
  return tooLarge ? notAttached.tooLarge : undefined;
}
