import type { Block } from '../src/bot/reply.js';

export const SEPARATOR: Block = { kind: 'note', text: '＊' };

/** Each line starts a little further in, as a haiku is written on a card. */
export function verseBlock(lines: readonly string[]): Block {
  return { kind: 'speech', text: lines.map((line, at) => '　'.repeat(at) + line).join('\n') };
}

/** Several poems, with a mark between one and the next. */
export function verseBlocks(poems: readonly (readonly string[])[]): Block[] {
  return poems.flatMap((lines) => [SEPARATOR, verseBlock(lines)]).slice(1);
}
