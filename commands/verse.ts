import type { Block } from '../src/bot/reply.js';

/** Each line starts a little further in, as a haiku is written on a card. */
export function verseBlock(lines: readonly string[]): Block {
  return { kind: 'speech', text: lines.map((line, at) => '　'.repeat(at) + line).join('\n') };
}

/** Several poems, with a mark between one and the next. */
export function verseBlocks(poems: readonly (readonly string[])[]): Block[] {
  const mark: Block = { kind: 'note', text: '＊' };
  return poems.flatMap((lines) => [mark, verseBlock(lines)]).slice(1);
}
