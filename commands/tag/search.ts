import type { Analyser } from '../../src/analyser/analyser.js';
import type { Rivals } from '../../src/analyser/rivals.js';
import type { Analysis } from '../../src/analyser/token.js';
import { UserError } from '../../src/support/errors.js';
import type { Work } from '../../src/support/work.js';
import { passagesOf } from './passages.js';
import { noWords } from './wording.js';

/** Rivals and probabilities are worked out with no pause, so a longer text goes a passage at a time. */
const MAX_LENGTH_AT_ONCE = 600;

interface Wanted {
  readonly count: number;
  readonly drawing: boolean;
  /** Nobody else is waiting to be served. */
  readonly mayStall?: boolean;
}

type Text = Pick<Analysis, 'text' | 'tokens'>;

/** The one result that every view reads. */
interface Found {
  readonly whole: Text;
  /** The search itself, where it kept more than the best path. */
  readonly rivals?: Rivals;
  /** The paths of the text, best first, or those of each passage of a long one. */
  readonly parts: readonly Analysis[][];
}

export function* search(analyser: Analyser, text: string, wanted: Wanted): Work<Found> {
  const { count, drawing, mayStall } = wanted;
  const needsRivals = count > 1 || analyser.model.probabilities !== undefined;
  const isShort = text.length <= MAX_LENGTH_AT_ONCE;
  if (isShort ? needsRivals || drawing : needsRivals && mayStall) {
    const rivals = analyser.rivals(text);
    const analyses = rivals.analyses(count);
    return { whole: withWords(analyses[0]), rivals, parts: [analyses] };
  }

  if (!needsRivals) {
    const whole = withWords(analyser.analyse(text));
    return { whole, parts: [[whole]] };
  }
  const whole = withWords({ text, tokens: analyser.tokenize(text) });
  const parts: Analysis[][] = [];
  for (const passage of passagesOf(text, whole.tokens)) {
    parts.push(
      analyser.nbest(text.slice(passage[0].start, passage[passage.length - 1].end), count),
    );
    yield;
  }
  return { whole, parts };
}

function withWords<Best extends Text>(analysis: Best): Best {
  if (analysis.tokens.length === 0) throw new UserError(noWords);
  return analysis;
}
