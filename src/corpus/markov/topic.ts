import { classOf } from '../../analyser/grammar/tag-sets.js';
import { traitsOf } from '../../analyser/grammar/traits.js';
import type { Token } from '../../analyser/token.js';
import { UserError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { NONE } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { nearWords, variantsOf } from './lookup.js';
import { below, type Random } from './random.js';
import { type Piece, pieceAt } from './walk.js';
import { wording } from './wording.js';

const DRAWS_FOR_PHRASE = 8;

/** A word that was asked for is not in the chain. */
export class UnknownWordError extends UserError {
  override name = 'UnknownWordError';

  constructor(
    readonly word: string,
    /** Words of the chain that look or sound like it. */
    readonly near: readonly string[],
    ofMember: boolean,
  ) {
    super(wording.unknownWord(word, near, ofMember));
  }
}

/** One way to say what was asked for: a word or a phrase, every word of it in the chain. */
export type Phrasing = readonly { readonly word: number; readonly spaced: boolean }[];

/** Refuses a text that holds a barred word, in any conjugation, and otherwise gives its tokens. */
export function allowedTokens({ stream }: MarkovChain, barred: BarredWords, text: string): Token[] {
  const tokens = stream.vocabulary.analyser.tokenize(text);
  if (tokens.length === 0) throw new UserError(wording.noWords);
  barred.refuse(text, tokens);
  return tokens;
}

/** The word or phrase that a sentence must hold. */
export class Topic {
  private readonly tokens: readonly Token[];
  /** As typed: the text as one word, the text as its tokens, or both. */
  readonly exact: readonly Phrasing[];

  constructor(
    private readonly chain: MarkovChain,
    private readonly barred: BarredWords,
    private readonly text: string,
  ) {
    this.tokens = allowedTokens(chain, barred, text);
    const whole = [{ word: this.known(text.trim()), spaced: false }];
    const parts = this.tokens.map((token, at) => ({
      word: this.known(token.surface),
      spaced: at > 0 && token.start > this.tokens[at - 1].end,
    }));
    const complete = [whole, parts].find((words) => words.every(({ word }) => word !== NONE));
    this.exact = complete ? [complete] : [];
  }

  /** In another width, kana or conjugation: 食べる for 食べた, or the other way round. */
  *variants(): Work<Phrasing[]> {
    const { chain, tokens } = this;
    const whole = yield* variantsOf(chain, this.text);
    if (whole.length > 0) return whole.map((word) => [{ word, spaced: false }]);
    // The endings after the last independent word go with its conjugation.
    const head = tokens.findLastIndex((token) => traitsOf(token, token.surface).independent);
    const last = head >= 0 && tokens[head].conjugation.length > 0 ? head : tokens.length - 1;
    let phrasings: Phrasing[] = [[]];
    for (const [at, token] of tokens.slice(0, last + 1).entries()) {
      const own = this.known(token.surface);
      const words =
        at === last
          ? yield* variantsOf(chain, token.lemma)
          : own === NONE
            ? (yield* variantsOf(chain, token.surface)).slice(0, 1)
            : [own];
      const spaced = at > 0 && token.start > tokens[at - 1].end;
      phrasings = phrasings.flatMap((before) => words.map((word) => [...before, { word, spaced }]));
    }
    return phrasings;
  }

  /** The error for a topic with no phrasing at all. It names the first word that the chain lacks. */
  *unknown(ofMember: boolean): Work<UnknownWordError> {
    const lacking = this.tokens.find((token) => this.known(token.surface) === NONE);
    const isPhrase =
      this.tokens.some((token) => classOf(token) === 'particle') || /\S\s+\S/.test(this.text);
    const word = isPhrase && lacking ? lacking.surface : this.text.trim();
    return new UnknownWordError(word, yield* nearWords(this.chain, this.barred, word), ofMember);
  }

  /** Each word as it stood at one of its occurrences: together, if one is found with the whole phrase. */
  pieces(phrasing: Phrasing, random: Random): Piece[] {
    const { chain } = this;
    const occurrences = phrasing.map(({ word }) => chain.find([word]));
    const draw = (at: number): number => occurrences[at].at(below(occurrences[at].count, random));
    const counts = occurrences.map(({ count }) => count);
    const rarest = counts.indexOf(Math.min(...counts));
    let origin: number | undefined;
    for (let tried = 0; origin === undefined && tried < DRAWS_FOR_PHRASE; tried++) {
      const from = draw(rarest) - rarest;
      if (from > 0 && phrasing.every(({ word }, at) => chain.stream.wordAt(from + at) === word))
        origin = from;
    }
    return phrasing.map(({ spaced }, at) => ({
      ...pieceAt(chain.stream, origin === undefined ? draw(at) : origin + at),
      spaced,
    }));
  }

  private known(surface: string): number {
    const word = this.chain.stream.vocabulary.find(surface);
    return word !== NONE && this.chain.find([word]).count > 0 ? word : NONE;
  }
}
