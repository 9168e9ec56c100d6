import type { Analyser } from '../../analyser/analyser.js';
import { phraseStarts } from '../../analyser/grammar/boundaries.js';
import { countMorae } from '../../analyser/grammar/morae.js';
import { kindOf } from '../../analyser/grammar/tag-sets.js';
import { kindOfWord, type Traits, traitsOf } from '../../analyser/grammar/traits.js';
import type { Morpheme, Token } from '../../analyser/token.js';
import { beginsLine, COMPLETE, countsAfter, fitsLine, TOTAL_MORAE } from './metre.js';

const FULL_STOP = /[。．.！!？?]/;
/** Marks that belong to a line. Any other is a pause that only the end of a line can hold. */
const WITHIN_LINE = /^[、，,・「」『』“”"]$/;
/** なぁ and あっ have one beat for some readers and two for others. */
const DRAWL =
  /[あかがさざただなはばぱまやゃらわ]ぁ|[いきぎしじちにひびみり]ぃ|[うくぐすずつぬふぶむゆゅる]ぅ|[えけげせぜてでねへべめれ]ぇ|[おこごそぞとどのほぼもよょろ]ぉ/;
const KANA = /^[ぁ-ゖァ-ヺーｦ-ﾟ\u3099\u309a]+$/;
const NUMERAL = /^[\d０-９,.，．]+$/;

interface Word extends Omit<Traits, 'content' | 'dangling'> {
  readonly token: Token;
}

/** The three lines of a text, or else of its first whole sentence, that is 5-7-5. */
export function findSenryu(analyser: Analyser, text: string): string[] | undefined {
  const tokens = analyser.tokenize(text);
  if (!mayHoldVerse(tokens)) return undefined;
  const words = wordsOf(tokens);
  for (const candidate of [words, ...sentencesOf(words, text)]) {
    const lines = linesOf(candidate);
    if (lines) return lines;
  }
  return undefined;
}

/** Whether the morae between some two pauses could be 5-7-5. Nearly every text fails this quick test. */
function mayHoldVerse(tokens: readonly Token[]): boolean {
  let counts = 1;
  let end = 0;
  for (const token of tokens) {
    const isSymbol = kindOfWord(token, token.surface) === 'symbol';
    if (isSymbol || token.start > end) {
      if (counts & COMPLETE) return true;
      counts |= 1;
    }
    end = token.end;
    if (isSymbol || counts === 0) continue;
    counts = countsAfter(
      counts,
      countMorae(token.reading) ?? countMorae(token.surface) ?? Infinity,
    );
  }
  return (counts & COMPLETE) !== 0;
}

/** Whether exactly these words are 5-7-5, and their lines if so. */
export function asVerse(tokens: readonly Token[]): string[] | undefined {
  return linesOf(wordsOf(tokens));
}

/** The beats of some words as they are read together. Undefined unless every one is certain. */
export function moraeOfTokens(tokens: readonly Token[]): number | undefined {
  const morae = wordsOf(tokens).reduce((sum, word) => sum + (word.morae ?? Number.NaN), 0);
  return Number.isNaN(morae) ? undefined : morae;
}

function wordsOf(tokens: readonly Token[]): Word[] {
  return tokens.map((token, at) => {
    const traits = traitsOf(token, token.surface);
    const { wordClass, symbol, topical, closing } = traits;
    const independent =
      traits.independent || (endsPhrase(tokens[at - 1]) && mayBeNoun(token, token.surface));
    return {
      wordClass,
      symbol,
      topical,
      closing,
      independent,
      token,
      morae: isCertain(token, traits) ? traits.morae : undefined,
    };
  });
}

/** These close a noun phrase. A model that takes one for a noun makes a compound with what follows. */
function endsPhrase(token: Token | undefined): boolean {
  return token !== undefined && /^(っ?きり|ぶり|ずつ|がてら|ごと)$/.test(token.surface);
}

/** A suffix in kanji, such as 駅 or 店, is also a noun of its own. */
export function mayBeNoun(morpheme: Morpheme, surface: string): boolean {
  return kindOf(morpheme) === 'suffix' && /^\p{sc=Han}/u.test(surface);
}

function isCertain(
  { surface, reading, known, otherReadings }: Token,
  { symbol, morae }: Traits,
): boolean {
  // A sign such as % has a reading, and a wavy dash after a word draws it out.
  if (symbol) return countMorae(reading) === undefined || /^[ーｰ]+$/.test(surface);
  if (DRAWL.test(surface) || otherReadings?.some((other) => countMorae(other) !== morae))
    return false;
  return known || KANA.test(surface) || NUMERAL.test(surface);
}

/** A sentence ends at a full stop or a new line, and at an emoji or a space after a finished predicate. */
function* sentencesOf(words: readonly Word[], text: string): Generator<Word[]> {
  let first = 0;
  let last: Word | undefined;
  for (const [at, word] of words.entries()) {
    if (word.symbol) continue;
    const between = last ? text.slice(last.token.end, word.token.start) : '';
    const isPause = between !== '' && ![...between].every((mark) => WITHIN_LINE.test(mark));
    if (
      word.independent &&
      (FULL_STOP.test(between) || between.includes('\n') || (isPause && last?.closing))
    ) {
      yield words.slice(first, at);
      first = at;
    }
    last = word;
  }
  if (first > 0) yield words.slice(first);
}

function linesOf(words: readonly Word[]): string[] | undefined {
  const lines: string[] = [];
  const starts: number[] = [];
  let said = 0;
  for (const [at, { token, morae, symbol, independent }] of words.entries()) {
    if (morae === undefined || !fitsLine(said, said + morae)) return undefined;
    const isFirst = beginsLine(said);
    if (symbol) {
      if (isFirst || said === TOTAL_MORAE || WITHIN_LINE.test(token.surface)) continue;
      return undefined;
    }
    if (isFirst && !independent) return undefined;
    if (isFirst) starts.push(at);
    lines[starts.length - 1] = (lines[starts.length - 1] ?? '') + token.surface;
    said += morae;
  }
  if (said !== TOTAL_MORAE) return undefined;
  const isStart = phraseStarts(words.map(({ token }) => token));
  return starts.slice(1).every((at) => partsPhrases(words[at - 1], words[at], isStart[at]))
    ? lines
    : undefined;
}

/** Whether a line may break before an independent word. */
function partsPhrases(left: Word, right: Word, isPhraseStart: boolean): boolean {
  if (endsPhrase(left.token) || left.symbol || left.token.end < right.token.start) return true;
  // A lone kanji before kana is more often a misread verb: 効｜きもいい.
  if (
    /^\p{sc=Han}$/u.test(left.token.surface) &&
    left.topical &&
    /^[ぁ-ゖ]/.test(right.token.surface)
  )
    return false;
  // Linguists join 行くことが｜できる into one phrase, but schools and poets do not.
  return isPhraseStart || left.wordClass === 'particle' || kindOf(left.token) === 'formalNoun';
}
