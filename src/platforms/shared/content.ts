import type { Block } from '../../bot/reply.js';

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
