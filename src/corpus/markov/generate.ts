import { UsageError, UserError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { type BarredWord, BarredWords } from '../barred.js';
import type { Corpus } from '../corpus.js';
import { BOUNDARY } from '../vocabulary.js';
import { type ChainOptions, MarkovChain } from './chain.js';
import { readFrames } from './frames.js';
import { Guard } from './guard.js';
import { fitsHaiku, haiku } from './haiku.js';
import { COPY, prose } from './prose.js';
import { below, type Random } from './random.js';
import { isUnsafe } from './safety.js';
import { Said } from './said.js';
import { Seeds } from './seeds.js';
import { rejoin } from './spelling.js';
import { Splicer } from './splice.js';
import type { Materials, Standard, Style } from './style.js';
import { Syntax } from './syntax.js';
import { type Phrasing, Topic } from './topic.js';
import { type Piece, walkBare } from './walk.js';
import { wording } from './wording.js';

const styles = { sentence: prose, haiku } satisfies Record<string, Style>;

export interface GenerateOptions extends ChainOptions {
  /** A word or phrase to put anywhere in the sentence. */
  readonly word?: string;
  readonly form?: keyof typeof styles;
  /** The bare walk, with no guard at all. */
  readonly raw?: boolean;
  /** The corpus is the caller's own text, so a copy of it will do where nothing new can be made. */
  readonly mayCopy?: boolean;
  /** Fails, where the only other way is to relax the grammar. */
  readonly strict?: boolean;
  readonly barredWords?: readonly BarredWord[];
}

export interface Generated {
  /** On one line; a space parts the lines of a haiku. */
  readonly text: string;
  readonly lines: readonly string[];
  /** The whole walk, with the punctuation that a haiku does not show. */
  readonly walked: string;
}

/** The word as typed gets so many attempts to itself, before its variants join in. */
const EXACT_ATTEMPTS = 500;
/** A repeat counts as so many failures, for it suggests that a standard has little more to give. */
const REPEAT_COST = 4;
/** In words, on average. */
const LONG_MESSAGE = 60;
/** A history of longer messages counts as so many more. */
const USUAL_MESSAGE = 10;
/** Past this many words an attempt costs several times as much, so a word that will not fit is given up sooner. */
const LARGE_HISTORY = 100_000;
const MAX_ATTEMPTS_IN_LARGE = 1000;
/** How often a sentence that echoes an earlier one is drawn again. */
const MAX_ECHOES = 2;
const CHOICES_PER_OCCURRENCE = 10;
/** In a huge channel of few words each check for a copy is long. This ends the search in a second or so. */
const MAX_READ = 40_000_000;

/** Makes sentences from a corpus as it is at the start. */
export class SentenceMaker {
  private readonly said = new Said<Generated>();
  /** The rank of the highest standard that has given a sentence. */
  private best = Infinity;
  /** Few of their sentences begin or end a message. */
  private readonly hasLongTexts: boolean;
  private readonly style: Style;
  private readonly seeds: Seeds;
  private tried = 0;
  private phrasings: readonly Phrasing[] | undefined;

  /** Throws a UserError that says why, where no sentence could come of these options. */
  static *open(corpus: Corpus, options: GenerateOptions, random: Random): Work<SentenceMaker> {
    const { stream } = corpus;
    const { word, author, raw, form } = options;
    if (raw && form === 'haiku') throw new UsageError(wording.rawHaiku);
    const chain = yield* MarkovChain.open(stream, options);
    if (chain.find([BOUNDARY]).count === 0) {
      throw new UserError(author === undefined ? wording.noHistory : wording.silentMember);
    }
    // Pairs of words are enough to look up quickly what the others have said.
    const everyone =
      raw || author === undefined
        ? chain
        : yield* MarkovChain.open(stream, { order: Math.min(chain.order, 2) });
    yield* readFrames();
    const barred = BarredWords.in(stream, raw ? [] : options.barredWords);
    const materials = { stream, syntax: new Syntax(stream), barred, random };
    const topic = word === undefined ? undefined : new Topic(chain, barred, word);
    if (word !== undefined && !raw && isUnsafe(word)) throw new UserError(wording.unsafeWord);
    const maker = new SentenceMaker(
      options,
      chain,
      new Guard(materials, everyone),
      materials,
      topic,
    );
    if (topic) yield* maker.check(topic);
    return maker;
  }

  private constructor(
    private readonly options: GenerateOptions,
    private readonly chain: MarkovChain,
    private readonly guard: Guard,
    private readonly materials: Materials,
    private readonly topic: Topic | undefined,
  ) {
    this.style = styles[options.form ?? 'sentence'];
    this.hasLongTexts = chain.stream.tokenCount > LONG_MESSAGE * chain.stream.messageCount;
    this.seeds = new Seeds(chain, materials);
  }

  /** Repeats an earlier sentence only when it finds no other, and throws only if there is none. */
  *next(): Work<Generated> {
    let made = yield* this.make();
    for (
      let again = 0;
      again < MAX_ECHOES && !this.options.raw && this.said.isEcho(made.text);
      again++
    ) {
      made = yield* this.make();
    }
    this.said.add(made);
    return made;
  }

  private *make(): Work<Generated> {
    const { chain, options, guard } = this;
    const choices = this.choices();
    const most =
      this.topic && chain.stream.tokenCount > LARGE_HISTORY ? MAX_ATTEMPTS_IN_LARGE : Infinity;
    guard.effort.read = 0;
    this.tried = 0;
    for (const [rank, standard] of this.style.standards.entries()) {
      const { attempts, messagesPerAttempt = 0, isLastResort, minOrder = 1 } = standard;
      // A higher order keeps much of the grammar by itself, and leaves few joints to turn at.
      if (isLastResort && this.best < rank && chain.order === 1) break;
      if (options.strict && standard.grammar !== 'strict') break;
      if (chain.order < minOrder || (standard.needsWord && !this.topic)) continue;
      const made = yield* this.search(
        this.hasLongTexts ? { ...standard, cuts: true } : standard,
        Math.min(attempts, most, choices / messagesPerAttempt),
      );
      if (!made) continue;
      this.best = Math.min(this.best, rank);
      return made;
    }
    const repeat = this.said.any(this.materials.random);
    if (repeat) return repeat;
    const copy = options.mayCopy && (yield* this.search(COPY, COPY.attempts));
    if (copy) return copy;
    const messages = chain.find([BOUNDARY]).count;
    throw new UserError(wording.nothingNew({ ...options, order: chain.order, messages }));
  }

  private *search(standard: Standard, attempts: number): Work<Generated | undefined> {
    const { chain, materials, options, topic } = this;
    const splicer = new Splicer(chain, materials, this.seeds, this.style, standard);
    for (let left = attempts; left >= 1 && this.guard.effort.read < MAX_READ; left--) {
      this.tried++;
      yield;
      const given = topic ? yield* this.start(topic) : [];
      const pieces = options.raw
        ? walkBare(chain, given, materials.random)
        : splicer.attempt(given);
      const lines = pieces && this.style.finish(materials, pieces);
      if (!lines) continue;
      const walked = rejoin(materials.stream.vocabulary, pieces);
      const made = { text: lines.join(' '), lines, walked };
      if (options.raw) return made;
      if (this.said.has(made.text)) left -= REPEAT_COST;
      else if (
        yield* this.passes(made, pieces, standard === COPY ? undefined : given.length + chain.order)
      ) {
        return made;
      }
    }
    return undefined;
  }

  /** A walk goes both ways from a given word, so each of its occurrences counts for many messages. */
  private choices(): number {
    const count = (word: number): number => this.chain.find([word]).count;
    const { tokenCount, messageCount } = this.chain.stream;
    const words = this.topic?.exact[0] ?? [];
    return Math.min(
      (count(BOUNDARY) * tokenCount) / (messageCount * USUAL_MESSAGE),
      ...words.map(({ word }) => CHOICES_PER_OCCURRENCE * count(word)),
    );
  }

  private *check(topic: Topic): Work<void> {
    const phrasings = topic.exact.length > 0 ? topic.exact : yield* this.allPhrasings(topic);
    if (phrasings.length === 0) throw yield* topic.unknown(this.options.author !== undefined);
    const fits = (phrasing: Phrasing): boolean =>
      fitsHaiku(this.materials, topic.pieces(phrasing, this.materials.random));
    if (this.options.form === 'haiku' && !phrasings.some(fits)) {
      throw new UserError(wording.unfitForHaiku);
    }
  }

  private *start(topic: Topic): Work<Piece[]> {
    const { random } = this.materials;
    const choices =
      this.tried <= EXACT_ATTEMPTS && topic.exact.length > 0
        ? topic.exact
        : yield* this.allPhrasings(topic);
    return topic.pieces(choices[below(choices.length, random)], random);
  }

  private *allPhrasings(topic: Topic): Work<readonly Phrasing[]> {
    this.phrasings ??= [...topic.exact, ...(yield* topic.variants())];
    return this.phrasings;
  }

  /** Without `ownRun`, a copy will do. */
  private *passes(
    { text, walked }: Generated,
    pieces: readonly Piece[],
    ownRun?: number,
  ): Work<boolean> {
    const { guard, materials } = this;
    // A haiku is shown without its punctuation, and so holds other runs than its walk.
    const shown =
      text === walked ? pieces : pieces.filter(({ form }) => !materials.syntax.roleOf(form).symbol);
    for (const words of shown.length === pieces.length ? [pieces] : [pieces, shown]) {
      if (!guard.isFit(words) || (ownRun !== undefined && !(yield* guard.isNew(words, ownRun))))
        return false;
    }
    return text === walked || !materials.barred.inText(text);
  }
}

/** Some sentences, different from one another if the corpus allows. */
export function* makeSentences(
  corpus: Corpus,
  options: GenerateOptions,
  count: number,
  random: Random,
): Work<Generated[]> {
  const maker = yield* SentenceMaker.open(corpus, options, random);
  const sentences: Generated[] = [];
  while (sentences.push(yield* maker.next()) < count) yield;
  return sentences;
}

/** A text on the first of these words that gives one, or else on any; failing that, the reason. */
export function* makeOnFirstOf(
  corpus: Corpus,
  words: readonly string[],
  options: GenerateOptions,
  random: Random,
): Work<Generated | UserError> {
  for (let at = 0; ; at++) {
    // A good sentence on another word is better than a broken one on the first.
    const strict = options.strict || at < words.length;
    try {
      return (yield* makeSentences(corpus, { ...options, word: words[at], strict }, 1, random))[0];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (at === words.length) return error;
    }
  }
}
