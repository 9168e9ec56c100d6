import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIMessage,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import type { Capacity } from '../../bot/call.js';
import type { Block, Message } from '../../bot/reply.js';
import { clip } from '../../support/strings.js';
import { type Attachment, attachmentsOf, textBlocksOf } from '../shared/content.js';
import { limits } from './limits.js';
import { markdownOf, unmarked } from './markdown.js';

export interface Rendered {
  readonly body: RESTPostAPIChannelMessageJSONBody & { flags: number };
  readonly files: RawFile[];
}

/** Kept free for the note that an attachment was left out. */
const NOTE_ROOM = 100;
/** A longer row wraps, and leaves a button alone on a line. */
const BUTTONS_ACROSS_A_PHONE = 4;

export const capacity: Capacity = {
  buttonIdLength: limits.buttonId,
  isEditable: true,
  fits(blocks) {
    const room = limits.content - (attachmentsOf(blocks).length > 0 ? NOTE_ROOM : 0);
    return contentOf(blocks).length <= room;
  },
};

/** Unless only the buttons change, every field is given, so that an edit keeps nothing old. */
export function render(message: Message): Rendered {
  const allowed_mentions = { parse: [], replied_user: false };
  const flags = MessageFlags.SuppressEmbeds;
  const components = buttonRows(message.buttons);
  if (message.change) return { body: { components, allowed_mentions, flags }, files: [] };
  const attachments = attachmentsOf(message.blocks).slice(0, limits.files);
  return {
    body: {
      content: contentOf(message.blocks),
      components,
      attachments: attachments.map(describeAttachment),
      allowed_mentions,
      flags,
    },
    files: attachments.map(({ name, bytes }) => ({ name, data: bytes })),
  };
}

function contentOf(blocks: readonly Block[]): string {
  return textBlocksOf(blocks)
    .map((block, at, all) => (startsParagraph(block, all[at - 1]) ? '\n' : '') + markdownOf(block))
    .join('\n');
}

/** Lines wrap on a phone, so only a blank one shows where a part ends. */
function startsParagraph({ kind }: Block, previous: Block | undefined): boolean {
  if (previous === undefined || previous.kind === 'heading') return false;
  return kind === 'heading' || kind === 'text' || (kind === 'speech' && previous.kind === 'speech');
}

/** The buttons of a message that Discord has sent back. */
export function buttonsOf(message: APIMessage | undefined): Message['buttons'] | undefined {
  return message?.components
    ?.flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((it) =>
      'custom_id' in it && 'label' in it ? [{ label: it.label ?? '', id: it.custom_id }] : [],
    );
}

function buttonRows(buttons: Message['buttons']): APIActionRowComponent<APIButtonComponent>[] {
  // Discord refuses a message in which two buttons have one id; they would do the same anyway.
  const distinct = buttons.filter(({ id }, at) => buttons.findIndex((b) => b.id === id) === at);
  const components = distinct.map(
    ({ id, label, danger }): APIButtonComponent => ({
      type: ComponentType.Button,
      style: danger ? ButtonStyle.Danger : ButtonStyle.Secondary,
      label: clip(unmarked(label), limits.buttonLabel),
      custom_id: id,
    }),
  );
  const shown = components.slice(0, limits.buttonRows * limits.buttonsInRow);
  const rows = Math.min(Math.ceil(shown.length / BUTTONS_ACROSS_A_PHONE), limits.buttonRows);
  const startOf = (row: number): number => Math.ceil((row * shown.length) / rows);
  return Array.from({ length: rows }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: shown.slice(startOf(row), startOf(row + 1)),
  }));
}

function describeAttachment(
  attachment: Attachment,
  index: number,
): { id: string; filename: string; description?: string } {
  const alt = attachment.kind === 'picture' ? unmarked(attachment.alt) : undefined;
  return {
    id: String(index),
    filename: attachment.name,
    description: alt && clip(alt, limits.altText),
  };
}
