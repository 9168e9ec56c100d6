import type { ActionsBlock, KnownBlock, PlainTextElement } from '@slack/web-api';
import type { Capacity } from '../../bot/call.js';
import type { Message } from '../../bot/reply.js';
import { clip } from '../../support/strings.js';
import { type TextBlock, textBlocksOf } from '../shared/content.js';
import { joinLine, rowLines } from '../shared/row-lines.js';
import { visible } from '../text-table.js';
import { limits } from './limits.js';
import { escapeText } from './markup.js';
import { nativeTable, richText, tableAsLines } from './rich-text.js';

/** Where Slack refuses one form of a message, the next is sent. `text` has no blocks at all. */
export const FORMS = ['rich', 'plain', 'text'] as const;
export type Form = (typeof FORMS)[number];

export interface SlackReply extends Message {
  /** Says who asked, since an answer by a response address names nobody. */
  readonly byline?: string;
}

export interface Rendered {
  /** Shown in notifications, in place of the blocks. */
  readonly text: string;
  readonly blocks: KnownBlock[];
  readonly mrkdwn: false;
  readonly unfurl_links: false;
  readonly unfurl_media: false;
}

export const BYLINE_BLOCK = 'byline';
const SUMMARY_LENGTH = 200;
/** For the byline and the buttons. */
const KEPT_BLOCKS = 2;

export const capacity: Capacity = {
  buttonIdLength: limits.buttonValue,
  isEditable: true,
  fits(all) {
    const blocks = textBlocksOf(all);
    const lengths = blocks.map((block) => escapeText(textOf(block)).length);
    return (
      blocks.length + KEPT_BLOCKS <= limits.blocks &&
      blocks.every((block) => block.kind !== 'table' || block.rows.length < limits.tableRows) &&
      lengths.every((length) => length <= limits.sectionText) &&
      lengths.reduce((sum, length) => sum + length + 1, 0) <= limits.messageText &&
      JSON.stringify(blocksOf(blocks, 'rich')).length <= limits.blocksJson
    );
  },
};

/** The text and buttons. Pictures and files travel apart from them. */
export function render({ blocks, buttons, byline }: SlackReply, form: Form = 'rich'): Rendered {
  const prose = textBlocksOf(blocks);
  const common = { mrkdwn: false, unfurl_links: false, unfurl_media: false } as const;
  if (form === 'text') {
    const text = [...(byline ? [byline] : []), ...prose.map(textOf)].join('\n');
    return { ...common, text: topLevelText(text, limits.messageText), blocks: [] };
  }
  const footer: KnownBlock[] = [];
  if (byline) footer.push({ ...noteOf(visible(byline)), block_id: BYLINE_BLOCK });
  if (buttons.length > 0) footer.push(actionsOf(buttons));
  const summary = prose.find((block) => block.kind !== 'table')?.text ?? 'wakachi';
  return {
    ...common,
    text: topLevelText(summary, SUMMARY_LENGTH),
    blocks: [...blocksOf(prose, form), ...footer],
  };
}

function blocksOf(blocks: readonly TextBlock[], form: Form): KnownBlock[] {
  const tables = blocks.filter((block) => block.kind === 'table').length;
  return blocks.map((block) => {
    if (block.kind === 'note') return noteOf(textOf(block));
    if (form !== 'rich') {
      return { type: 'section', text: plain(escapeText(textOf(block))), expand: true };
    }
    if (block.kind === 'table') return tables === 1 ? nativeTable(block) : tableAsLines(block);
    return richText(textOf(block), block.kind === 'heading' ? { bold: true } : undefined);
  });
}

function textOf(block: TextBlock): string {
  if (block.kind !== 'table') return visible(block.text);
  const { header, lines } = rowLines(block);
  return [header, ...lines.map((line) => joinLine(line))].join('\n');
}

/** Slack reads no markup, link or mention in `plain_text`. */
function plain(text: string): PlainTextElement {
  return { type: 'plain_text', text, emoji: true };
}

function noteOf(text: string): KnownBlock {
  return { type: 'context', elements: [plain(escapeText(text))] };
}

export function actionsOf(buttons: Message['buttons']): ActionsBlock {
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

/** A zero-width space keeps Slack from making a mention of a bare `@here`. */
function topLevelText(text: string, length: number): string {
  return escapedWithin(text.replaceAll('@', '@\u200b'), length);
}

function escapedWithin(text: string, length: number): string {
  return clip(escapeText(visible(text)), length).replace(/&[a-z]*…$/, '…');
}
