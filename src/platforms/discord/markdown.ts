import { randomBytes } from 'node:crypto';
import type { Table } from '../../bot/reply.js';
import { emojiAsNames } from '../../support/emoji-names.js';
import type { TextBlock } from '../shared/content.js';
import { joinLine, rowLines } from '../shared/row-lines.js';
import { visible } from '../text-table.js';

/** A reply is plain text, so a command to click travels in it under a mark that nobody can type. */
const MARK = `\ufdd0${randomBytes(4).toString('hex')}`;
const MARKED_COMMAND = new RegExp(`${MARK}([a-z.]+)(\\d+)\ufdd1`, 'g');

export function commandMention(command: string, id: string): string {
  return `${MARK}${command.replaceAll(' ', '.')}${id}\ufdd1`;
}

export function markdownOf(block: TextBlock): string {
  if (block.kind === 'table') return tableMarkdown(block);
  const text = escapeText(visible(block.text)).replace(
    MARKED_COMMAND,
    (_, command: string, id: string) => `</${command.replaceAll('.', ' ')}:${id}>`,
  );
  if (block.kind === 'heading') return eachLine(text, (line) => `**${line}**`);
  return block.kind === 'note' ? eachLine(text, (line) => `-# ${line}`) : text;
}

/** For a label, where Discord reads no markup. */
export function unmarked(text: string): string {
  return emojiAsNames(visible(text)).replace(
    MARKED_COMMAND,
    (_, command: string) => `/${command.replaceAll('.', ' ')}`,
  );
}

function tableMarkdown(table: Table): string {
  const { header, lines } = rowLines(table);
  const markup = {
    code: (figures: string) => `\`${figures}\``,
    bold: (words: string) => `**${words}**`,
    text: escapeText,
  };
  const rows = lines.map((line) => joinLine(line, markup));
  return [...(header ? [`-# ${escapeText(header)}`] : []), ...rows].join('\n');
}

function eachLine(text: string, mark: (line: string) => string): string {
  return text.replace(/^.+$/gm, (line) => line.trim() && mark(line.trim()));
}

const MARKUP = new RegExp(
  [
    /(<a?:\w{2,32}:\d{1,20}>)/, // a custom emoji, which is kept
    /[\\*_`]|\|(?=\|)|~(?=~)|(?<=\|)\||(?<=~)~/, // styles
    /<(?=[@#:/+a-z])|@(?=everyone|here)/, // mentions, timestamps and telephone links
    /:(?=\/\/|[\w+-]{1,64}:)|(?<=\])\(/, // a link, an emoji's name, a masked link
    /(?<=discord(?:\.gg|(?:app)?\.com))\//, // an invite, which needs no scheme
    /(?=(?:#{1,3}|>{1,3}|-#?|\+)(?:\s|$))(?<=^[^\S\n]*)./, // a heading, quotation or list
    /(?=\.(?:\s|$))(?<=^[^\S\n]*\d+)./, // a numbered list
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gim',
);

/** discord.js's `escapeMarkdown` leaves mentions, quotations, small text and links as they are. */
function escapeText(text: string): string {
  return text.replace(MARKUP, (found, emoji: string | undefined) => emoji ?? `\\${found}`);
}
