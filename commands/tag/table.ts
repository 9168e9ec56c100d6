import { classOf } from '../../src/analyser/grammar/tag-sets.js';
import type { Analysis, Token } from '../../src/analyser/token.js';
import type { Block, Column } from '../../src/bot/reply.js';
import { percent, probability } from '../../src/bot/wording/numbers.js';
import type { Locale } from '../../src/support/wording.js';
import { noteIf, passagesOf, splitSentence } from './passages.js';
import { shortTermName, termList, termName } from './tag-names.js';
import * as wording from './wording.js';

const DOUBTFUL_BELOW = 0.9;
/** A phone shows about 36 columns. These keep an ordinary row within them. */
const MAX_CELL_WIDTH = 10;
const MAX_REPEATED_LENGTH = 4;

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

/** A line for each word, as text and not a table, so that a phone can wrap it. */
export function detailBlocks({ tokens, factors }: Analysis, locale: Locale): Block[] {
  const lines = tokens.map((token, n) => {
    const { surface, reading, lemma, confidence } = token;
    const factor = factors?.[n];
    const facts = [
      termList(token.pos, locale),
      lemma !== surface && wording.lemma(lemma)[locale],
      ...token.conjugation.map((term) => termName(term, locale)),
      !token.known && classOf(token) !== 'symbol' && wording.guessed[locale],
      factor && wording.factors(probability(factor.transition), probability(factor.word))[locale],
      confidence !== undefined && wording.confidence(percent(confidence))[locale],
    ];
    const spoken = reading === '' || reading === surface ? '' : reading;
    return `【${surface}】${spoken}\n${facts.filter(Boolean).join(' / ')}`;
  });
  return [{ kind: 'text', text: lines.join('\n') }];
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
