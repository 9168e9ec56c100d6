import {
  type APIActionRowComponent,
  type APIButtonComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import type { Capacity } from '../../bot/call.js';
import type { Block, Message } from '../../bot/reply.js';
import {
  type Attachment,
  attachmentsOf,
  clip,
  codeBlock,
  type TextBlock,
  textBlocksOf,
} from '../shared/content.js';
import { visible } from '../text-table.js';
import { limits } from './limits.js';

export interface Rendered {
  readonly body: RESTPostAPIChannelMessageJSONBody & { flags: number };
  readonly files: RawFile[];
}

/** Kept free for the note that an attachment was left out. */
const NOTE_ROOM = 100;

export const capacity: Capacity = {
  buttonIdLength: limits.buttonId,
  fits(blocks) {
    const room = limits.content - (attachmentsOf(blocks).length > 0 ? NOTE_ROOM : 0);
    return contentOf(blocks).length <= room;
  },
};

/** Every field is given, so that an edit keeps nothing of the message that it replaces. */
export function render(message: Message): Rendered {
  const attachments = attachmentsOf(message.blocks).slice(0, limits.files);
  return {
    body: {
      content: contentOf(message.blocks),
      components: buttonRows(message.buttons),
      attachments: attachments.map(describeAttachment),
      allowed_mentions: { parse: [], replied_user: false },
      flags: MessageFlags.SuppressEmbeds,
    },
    files: attachments.map(({ name, bytes }) => ({ name, data: bytes })),
  };
}

function contentOf(blocks: readonly Block[]): string {
  return textBlocksOf(blocks).map(markdownOf).join('\n');
}

function markdownOf(block: TextBlock): string {
  if (block.kind === 'table') return codeBlock(block);
  const text = visible(block.text);
  switch (block.kind) {
    case 'heading':
      return eachLine(escapeText(text), (line) => `**${line}**`);
    case 'note':
      return eachLine(escapeText(text), (line) => `-# ${line}`);
    case 'speech':
      return escapeText(text, { keepEmoji: true });
    case 'text':
      return escapeText(text);
  }
}

function eachLine(text: string, mark: (line: string) => string): string {
  return text.replace(/^.+$/gm, (line) => line.trim() && mark(line.trim()));
}

const MARKUP = new RegExp(
  [
    /(<a?:\w{2,32}:\d{1,20}>)/, // a custom emoji
    /[\\*_`]|\|(?=\|)|~(?=~)|(?<=\|)\||(?<=~)~/, // styles
    /<(?=[@#:/a-z])|@(?=everyone|here)/, // mentions and timestamps
    /:(?=\/\/|[\w+-]{1,64}:)|(?<=\])\(/, // a link, an emoji's name, a masked link
    /(?<=discord(?:\.gg|(?:app)?\.com))\//, // an invite, which needs no scheme
    /(?=(?:#{1,3}|>{1,3}|-#?|\+)(?:\s|$))(?<=^[^\S\n]*)./, // a heading, quotation or list
    /(?=\.\s)(?<=^[^\S\n]*\d+)./, // a numbered list
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gim',
);

/** discord.js's `escapeMarkdown` leaves mentions, quotations, small text and links as they are. */
function escapeText(text: string, { keepEmoji = false } = {}): string {
  return text.replace(MARKUP, (found, emoji: string | undefined) => {
    if (emoji === undefined) return `\\${found}`;
    return keepEmoji ? emoji : emoji.replace(/[<_:]/g, '\\$&');
  });
}

function buttonRows(buttons: Message['buttons']): APIActionRowComponent<APIButtonComponent>[] {
  // Discord refuses a message in which two buttons have one id; they would do the same anyway.
  const distinct = buttons.filter(({ id }, at) => buttons.findIndex((b) => b.id === id) === at);
  const components = distinct.map(
    ({ id, label, danger }): APIButtonComponent => ({
      type: ComponentType.Button,
      style: danger ? ButtonStyle.Danger : ButtonStyle.Secondary,
      label: clip(visible(label), limits.buttonLabel),
      custom_id: id,
    }),
  );
  const rows = Math.min(Math.ceil(components.length / limits.buttonsInRow), limits.buttonRows);
  return Array.from({ length: rows }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: components.slice(row * limits.buttonsInRow, (row + 1) * limits.buttonsInRow),
  }));
}

function describeAttachment(
  attachment: Attachment,
  id: number,
): { id: number; filename: string; description?: string } {
  const alt = attachment.kind === 'picture' ? visible(attachment.alt) : undefined;
  return { id, filename: attachment.name, description: alt && clip(alt, limits.altText) };
}
