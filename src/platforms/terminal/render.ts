import type { Block } from '../../bot/reply.js';
import { tableLines, visible } from '../text-table.js';

/** The lines of a block for a terminal. Pictures and files have none: the caller saves them. */
export function blockLines(block: Block): string[] {
  switch (block.kind) {
    case 'table':
      return tableLines(block);
    case 'picture':
    case 'file':
      return [];
    default:
      return [visible(block.text)];
  }
}
