import type { Work } from '../../support/work.js';
import type { MarkovChain } from './chain.js';
import { type Effort, isCopy, MAX_COPIED_WORDS } from './novelty.js';
import { isPresentable } from './safety.js';
import { readsBack, rejoin } from './spelling.js';
import type { Materials } from './style.js';
import type { Piece } from './walk.js';

/** What every generated text must pass, whatever its style and however low its standard. */
export class Guard {
  readonly effort: Effort = { read: 0 };

  /** `everyone` is the chain of all members, since one member's sentence must be new to them all. */
  constructor(
    private readonly materials: Materials,
    private readonly everyone: MarkovChain,
  ) {}

  /** Harmless, free of barred words, and split by the analyser into these same words. */
  isFit(pieces: readonly Piece[]): boolean {
    const { stream, barred } = this.materials;
    const text = rejoin(stream.vocabulary, pieces);
    if (!isPresentable(text) || barred.inText(text)) return false;
    return (
      !pieces.some(({ form }) => barred.hasForm(form)) && readsBack(stream.vocabulary, pieces, text)
    );
  }

  /** `ownRun` is how many words in a row the caller's own phrase may account for. */
  *isNew(pieces: readonly Piece[], ownRun: number): Work<boolean> {
    const isWord = ({ form }: Piece): boolean => !this.materials.syntax.roleOf(form).symbol;
    const draft = {
      words: pieces.map(({ word }) => word),
      said: { from: pieces.findIndex(isWord), to: pieces.findLastIndex(isWord) + 1 },
      maxCopiedWords: Math.max(MAX_COPIED_WORDS, ownRun),
    };
    return !(yield* isCopy(this.everyone, draft, this.effort));
  }
}
