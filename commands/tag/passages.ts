import type { Token } from '../../src/analyser/token.js';
import type { Block } from '../../src/bot/reply.js';

type Span = Pick<Token, 'surface' | 'start' | 'end'>;

/** A longer text is shown a few sentences at a time, so that each table has its words above it. */
const PASSAGE_TOKENS = 60;
const SENTENCE_END = /[。．！？!?]$/;

/** The words with a bar between them, on the lines that they were written on. */
export function splitSentence(text: string, tokens: readonly Span[]): Block {
  const words = tokens.map(({ surface }, n) =>
    n === 0 ? surface : (gapBefore(text, tokens, n).includes('\n') ? '\n' : ' | ') + surface,
  );
  return { kind: 'text', text: words.join('') };
}

export function noteIf(applies: boolean, text: string): Block[] {
  return applies ? [{ kind: 'note', text }] : [];
}

function gapBefore(text: string, tokens: readonly Span[], n: number): string {
  return n === 0 ? '' : text.slice(tokens[n - 1].end, tokens[n].start);
}

export function passagesOf(text: string, tokens: Token[]): Token[][] {
  if (tokens.length <= 2 * PASSAGE_TOKENS) return [tokens];
  const passages: Token[][] = [];
  let passage: Token[] = [];
  tokens.forEach((token, n) => {
    const startsSentence = (): boolean =>
      gapBefore(text, tokens, n).includes('\n') ||
      (SENTENCE_END.test(tokens[n - 1].surface) && /^[\p{L}\p{Ps}]/u.test(token.surface));
    const isFull = passage.length >= 2 * PASSAGE_TOKENS;
    if (isFull || (passage.length >= PASSAGE_TOKENS / 2 && startsSentence())) {
      passages.push(passage);
      passage = [];
    }
    passage.push(token);
  });
  return [...passages, passage];
}
