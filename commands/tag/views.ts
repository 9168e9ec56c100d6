import { toHiragana } from '../../src/analyser/kana.js';
import type { Analysis, Token } from '../../src/analyser/token.js';
import type { Block, Column } from '../../src/bot/reply.js';
import { percent, probability } from '../../src/bot/wording/numbers.js';
import type { Locale } from '../../src/support/wording.js';
import { shortTermName, termList, termName } from './tag-names.js';
import * as wording from './wording.js';

const DOUBTFUL_BELOW = 0.9;
/** A phone shows about 36 columns. These keep an ordinary row within them. */
const MAX_CELL_WIDTH = 10;
const MAX_REPEATED_LENGTH = 4;
/** A longer text is shown a few sentences at a time, so that each table has its words above it. */
const PASSAGE_TOKENS = 60;
const SENTENCE_END = /[。．！？!?]$/;
const KANJI = /\p{Script=Han}/u;
const NEEDS_READING = /[\p{Script=Han}\p{Script=Latin}\p{N}ｦ-ﾟ]/u;

/** The words with a bar between them, on the lines that they were written on. */
export function splitSentence(text: string, tokens: readonly Token[]): Block {
  const words = tokens.map(({ surface }, n) =>
    n === 0 ? surface : (gapBefore(text, tokens, n).includes('\n') ? '\n' : ' | ') + surface,
  );
  return { kind: 'text', text: words.join('') };
}

export function tableBlocks(analysis: Analysis, locale: Locale): Block[] {
  const { surface, pos, lemma, reading } = wording.columns;
  const columns: Column[] = [surface, pos, lemma, reading].map((title) => ({
    title: title[locale],
    maxWidth: MAX_CELL_WIDTH,
  }));
  return passagesOf(analysis.text, analysis.tokens).flatMap((tokens): Block[] => {
    const doubts = tokens
      .filter(isDoubtful)
      .map(({ surface, confidence = 1 }) => `${surface} ${percent(confidence)}`);
    return [
      splitSentence(analysis.text, tokens),
      { kind: 'table', columns, rows: tokens.map((token) => rowOf(token, locale)) },
      ...noteIf(doubts.length > 0, wording.doubtful(doubts.join(', '))[locale]),
    ];
  });
}

/** The sentence in kana, and then as written with the readings of its kanji. */
export function readingBlocks({ text, tokens }: Analysis, locale: Locale): Block[] {
  const respell = (spell: (token: Token) => string): Block => ({
    kind: 'text',
    text: tokens.map((token, n) => gapBefore(text, tokens, n) + spell(token)).join(''),
  });
  const withKanji = tokens.filter(({ surface }) => KANJI.test(surface));
  return [
    respell(inKana),
    ...(withKanji.some(({ reading }) => reading !== '') ? [respell(withFurigana)] : []),
    ...noteIf(
      withKanji.some(({ reading }) => reading === ''),
      wording.unread[locale],
    ),
  ];
}

/** A line for each word, as text and not a table, so that a phone can wrap it. */
export function detailBlocks({ tokens, factors }: Analysis, locale: Locale): Block[] {
  const lines = tokens.map((token, n) => {
    const { surface, reading, lemma, confidence } = token;
    const factor = factors?.[n];
    const facts = [
      termList(token.pos, locale),
      lemma !== surface && wording.lemma(lemma)[locale],
      ...token.conjugation.map((term) => termName(term, locale)),
      !token.known && token.pos[0] !== '記号' && wording.guessed[locale],
      factor && wording.factors(probability(factor.transition), probability(factor.word))[locale],
      confidence !== undefined && wording.confidence(percent(confidence))[locale],
    ];
    const spoken = reading === '' || reading === surface ? '' : reading;
    return `【${surface}】${spoken}\n${facts.filter(Boolean).join(' / ')}`;
  });
  return [{ kind: 'text', text: lines.join('\n') }];
}

export function noteIf(applies: boolean, text: string): Block[] {
  return applies ? [{ kind: 'note', text }] : [];
}

function rowOf(token: Token, locale: Locale): string[] {
  const { surface, pos, lemma, reading } = token;
  const orDitto = (word: string): string =>
    word === surface && surface.length > MAX_REPEATED_LENGTH ? '〃' : word;
  return [
    surface,
    shortTermName(pos[0] ?? '', locale) + (isDoubtful(token) ? '?' : ''),
    orDitto(lemma),
    orDitto(reading),
  ];
}

function isDoubtful({ confidence = 1 }: Token): boolean {
  return confidence < DOUBTFUL_BELOW;
}

function gapBefore(text: string, tokens: readonly Token[], n: number): string {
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

function inKana({ surface, reading }: Token): string {
  if (reading === '' || !NEEDS_READING.test(surface)) return surface;
  return KANJI.test(surface) ? toHiragana(reading) : reading;
}

/** 食(た)べ: the kana that the spelling already ends in stay outside the brackets. */
function withFurigana({ surface, reading }: Token): string {
  if (reading === '' || !KANJI.test(surface)) return surface;
  const kana = toHiragana(reading);
  let shared = 0;
  while (shared < kana.length - 1 && surface.at(-1 - shared) === kana.at(-1 - shared)) shared++;
  const stem = surface.length - shared;
  return `${surface.slice(0, stem)}（${kana.slice(0, kana.length - shared)}）${surface.slice(stem)}`;
}
