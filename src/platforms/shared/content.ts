import type { Block, Table } from '../../bot/reply.js';
import { tableLines } from '../text-table.js';

export type Attachment = Extract<Block, { bytes: Buffer }>;
export type TextBlock = Exclude<Block, Attachment>;

export function attachmentsOf(blocks: readonly Block[]): Attachment[] {
  return blocks.filter((block) => 'bytes' in block);
}

/** Neither platform takes an empty piece of text. */
export function textBlocksOf(blocks: readonly Block[]): TextBlock[] {
  return blocks
    .filter((block): block is TextBlock => !('bytes' in block))
    .filter((block) => block.kind === 'table' || block.text.trim() !== '');
}

/** A zero-width space parts neighbouring backticks, so that no cell can close the block. */
export function codeBlock(table: Table): string {
  const lines = tableLines(table).join('\n');
  return `\`\`\`\n${lines.replace(/`(?=`)/g, '`\u200b')}\n\`\`\``;
}

/** Shortens a label to a length in UTF-16 units, and never splits a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
