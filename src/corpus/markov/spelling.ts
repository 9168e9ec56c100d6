import { UserError } from '../../support/errors.js';
import type { Vocabulary } from '../vocabulary.js';
import type { Piece } from './walk.js';

const JAPANESE = '[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\uff01-\\uff60]';
const ENDS_JAPANESE = new RegExp(`${JAPANESE}$`, 'u');
const STARTS_JAPANESE = new RegExp(`^${JAPANESE}`, 'u');

/** Japanese is rejoined without spaces; anything else keeps a space where it had one. */
export function rejoin(vocabulary: Vocabulary, pieces: readonly Piece[]): string {
  let text = '';
  let before = '';
  for (const { word, spaced } of pieces) {
    const surface = vocabulary.surfaces.get(word);
    if (spaced && before && !ENDS_JAPANESE.test(before) && !STARTS_JAPANESE.test(surface)) {
      text += ' ';
    }
    text += surface;
    before = surface;
  }
  return text;
}

/**
 * Whether the analyser finds the same words in the rejoined text. If not, two of them have fused
 * into something that nobody said, or into a learned message that was split another way.
 */
export function readsBack(vocabulary: Vocabulary, pieces: readonly Piece[], text: string): boolean {
  try {
    const { length, starts, ends } = vocabulary.analyser.scan(text);
    return (
      length === pieces.length &&
      pieces.every(({ word }, at) => ends[at] - starts[at] === vocabulary.surfaces.lengthOf(word))
    );
  } catch (error) {
    // A model without unknown words may have no path through the text.
    if (error instanceof UserError) return false;
    throw error;
  }
}
