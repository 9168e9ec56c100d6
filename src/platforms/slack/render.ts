import type { ActionsBlock, KnownBlock, PlainTextElement } from '@slack/web-api';
import type { Capacity } from '../../bot/call.js';
import type { Block, Message } from '../../bot/reply.js';
import { clip, codeBlock, type TextBlock, textBlocksOf } from '../shared/content.js';
import { visible } from '../text-table.js';
import { limits } from './limits.js';
import { escapeText } from './markup.js';

export interface Rendered {
  /** Shown in notifications, in place of the blocks. */
  readonly text: string;
  readonly blocks: KnownBlock[];
  readonly mrkdwn: false;
  readonly unfurl_links: false;
  readonly unfurl_media: false;
}

const SUMMARY_LENGTH = 200;

export const capacity: Capacity = {
  buttonIdLength: limits.buttonValue,
  fits(blocks) {
    const lengths = textBlocksOf(blocks).map((block) => textOf(block).length);
    return (
      // One block is kept for the buttons.
      lengths.length < limits.blocks &&
      lengths.every((length) => length <= limits.sectionText) &&
      lengths.reduce((sum, length) => sum + length, 0) <= limits.messageText
    );
  },
};

/** The text and buttons. Pictures and files travel apart from them. */
export function render({ blocks, buttons }: Message): Rendered {
  return {
    text: summaryOf(blocks),
    blocks: [...textBlocksOf(blocks).map(blockOf), ...(buttons.length ? [actionsOf(buttons)] : [])],
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
  };
}

function textOf(block: TextBlock): string {
  return escapeText(block.kind === 'table' ? codeBlock(block) : visible(block.text));
}

function plain(text: string, emoji = false): PlainTextElement {
  return { type: 'plain_text', text, emoji };
}

/** Slack reads no markup, link or mention in `plain_text`, nor in a code block. */
function blockOf(block: TextBlock): KnownBlock {
  const text = textOf(block);
  if (block.kind === 'table') {
    return { type: 'section', text: { type: 'mrkdwn', text, verbatim: true } };
  }
  if (block.kind === 'note') return { type: 'context', elements: [plain(text)] };
  if (block.kind === 'heading' && text.length <= limits.headerText) {
    return { type: 'header', text: plain(text) };
  }
  return { type: 'section', text: plain(text, block.kind === 'speech') };
}

function actionsOf(buttons: Message['buttons']): ActionsBlock {
  return {
    type: 'actions',
    elements: buttons.slice(0, limits.buttons).map(({ label, id, danger }, index) => ({
      type: 'button',
      text: plain(escapedWithin(label, limits.buttonLabel)),
      action_id: `button-${index}`,
      value: id,
      style: danger ? 'danger' : undefined,
    })),
  };
}

function summaryOf(blocks: readonly Block[]): string {
  const first = textBlocksOf(blocks).find((block) => block.kind !== 'table');
  // A zero-width space keeps Slack from making a mention of a bare `@here`.
  return escapedWithin(first?.text.replaceAll('@', '@\u200b') ?? 'wakachi', SUMMARY_LENGTH);
}

function escapedWithin(text: string, length: number): string {
  return clip(escapeText(visible(text)), length).replace(/&[a-z]*…$/, '…');
}
