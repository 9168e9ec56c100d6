import { LINE_END } from '../../support/line-end.js';

/** A file's lines. Some editors save が as か and a mark, which no typed text would match. */
export function linesOf(text: string): string[] {
  return text
    .replace(/\p{L}[\u0300-\u036f\u3099\u309a]+/gu, (run) => run.normalize())
    .split(LINE_END);
}
