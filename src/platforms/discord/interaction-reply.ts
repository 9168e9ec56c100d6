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
import { notAttached } from './wording.js';

/** Gets one answer to the member who asked, within Discord's three seconds and as private as it is. */
export class InteractionReply {
  constructor(
    private readonly interaction: APIInteraction,
    private readonly rest: REST,
    private readonly locale: Locale,
  ) {}

  async deliver(answer: Answer): Promise<void> {
    const quick = await withTimeout(QUICK_MS, answer.message);
    // An upload may be slow or refused, so it is never the acknowledgement.
    if (quick && attachmentsOf(quick.blocks).length === 0) return this.replyAtOnce(answer, quick);
    if (answer.replaces && this.interaction.message) return this.updateLater(answer);
    return this.replyLater(answer, quick?.private ?? answer.private);
  }

  private replyAtOnce(answer: Answer, message: Message): Promise<void> {
    const hidden = message.private === true;
    const rendered = render(message);
    return answer.replaces && this.canReplace(hidden)
      ? this.acknowledge(Response.UpdateMessage, rendered.body)
      : this.acknowledge(Response.ChannelMessageWithSource, shownTo(hidden, rendered).body);
  }

  private async updateLater(answer: Answer): Promise<void> {
    await this.acknowledge(Response.DeferredMessageUpdate);
    const message = await answer.message;
    const hidden = message.private === true;
    await (this.canReplace(hidden) ? this.edit(message) : this.followUp(message, hidden));
  }

  private async replyLater(answer: Answer, hidden: boolean): Promise<void> {
    const flags = hidden ? MessageFlags.Ephemeral : undefined;
    await this.acknowledge(Response.DeferredChannelMessageWithSource, { flags });
    const message = await answer.message;
    if (hidden || !message.private) return this.edit(message);
    // A follow-up would fill the public "thinking…" message, whatever its flags, so that goes first.
    await persistently(() => this.rest.delete(this.original, { auth: false })).catch(() =>
      this.edit({ blocks: [{ kind: 'text', text: '…' }], buttons: [] }),
    );
    await this.followUp(message, true);
  }

  get onPrivateMessage(): boolean {
    return ((this.interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  /** A message can never change who sees it. */
  private canReplace(hidden: boolean): boolean {
    return this.interaction.message !== undefined && hidden === this.onPrivateMessage;
  }

  private async acknowledge(type: Response, data?: object): Promise<void> {
    const { id, token } = this.interaction;
    const query = new URLSearchParams({ with_response: 'false' });
    const request = { body: { type, data }, query, auth: false };
    try {
      await persistently(() => this.rest.post(Routes.interactionCallback(id, token), request));
    } catch (error) {
      // An attempt that seemed to fail had arrived.
      if (!refusedWith(error, Codes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  private get original(): `/${string}` {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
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
