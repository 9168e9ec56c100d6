import { fold } from '../corpus/fold.js';

/** The most that a menu shows. */
export const MAX_SUGGESTIONS = 25;

/** The words that hold what has been typed, in any width or kana. Those that begin with it come first. */
export function matching(words: readonly string[], typed: string): string[] {
  const wanted = fold(typed);
  const found = words.map((word) => ({ word, at: fold(word).indexOf(wanted) }));
  return [...found.filter(({ at }) => at === 0), ...found.filter(({ at }) => at > 0)].map(
    ({ word }) => word,
  );
}
