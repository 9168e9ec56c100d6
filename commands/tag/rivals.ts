import type { Analysis, Token } from '../../src/analyser/token.js';
import type { Block } from '../../src/bot/reply.js';
import { probability } from '../../src/bot/wording/numbers.js';
import type { Locale } from '../../src/support/wording.js';
import { noteIf } from './passages.js';
import { shortTermName } from './tag-names.js';
import * as wording from './wording.js';

/** In a longer text a rival shows only where it differs, and no product of factors is spelt out. */
const SHORT_TOKENS = 10;

/** Each path with its cost or its probability. Of a lone path, only the probability is told. */
export function rivalBlocks(analyses: readonly Analysis[], asked: number, locale: Locale): Block[] {
  const [best] = analyses;
  const hasProbabilities = best.posterior !== undefined;
  if (asked === 1) return noteIf(hasProbabilities, score(best, best, locale));

  const isShort = best.tokens.length <= SHORT_TOKENS;
  const inBest = new Set(best.tokens.map(identity));
  const paths = analyses.map((analysis): Block => {
    const { tokens, rank } = analysis;
    const differs = (token: Token | undefined): boolean => !!token && !inBest.has(identity(token));
    const isShown = (n: number): boolean =>
      isShort || rank === 1 || [n - 1, n, n + 1].some((near) => differs(tokens[near]));
    const words = tokens
      .map((token, n) =>
        isShown(n)
          ? [token.surface, ...token.pos.slice(0, 1).map((tag) => shortTermName(tag, locale))].join(
              '/',
            )
          : '…',
      )
      .filter((word, n, all) => word !== '…' || all[n - 1] !== '…');
    const lines = [
      `${wording.rank(rank)[locale]}  ${score(analysis, best, locale)}`,
      words.join(' '),
      isShort && product(analysis),
    ];
    return { kind: 'text', text: lines.filter(Boolean).join('\n') };
  });

  const notes = [
    analyses.length < asked && wording.noMoreRivals(analyses.length),
    !isShort && analyses.length > 1 && wording.aboutElision,
    hasProbabilities ? isShort && wording.aboutFactors : analyses.length > 1 && wording.aboutCosts,
  ].flatMap((note) => (note ? [note[locale]] : []));
  return [...paths, ...noteIf(notes.length > 0, notes.join('\n'))];
}

function identity({ start, end, pos }: Token): string {
  return `${start} ${end} ${pos[0]}`;
}

function score(analysis: Analysis, best: Analysis, locale: Locale): string {
  const { cost, posterior, logProbability } = analysis;
  if (posterior !== undefined) {
    const joint = probability(analysis.probability ?? 0, logProbability);
    return wording.chances(joint, probability(posterior))[locale];
  }
  return wording.cost(cost)[locale] + (analysis === best ? '' : ` (+${cost - best.cost})`);
}

/** (0.3×0.1) × (0.5×0.5), then the step to EOS in a model that has one. */
function product({ factors, tokens }: Analysis): string | undefined {
  return factors
    ?.flatMap(({ transition, word }, n) => {
      if (n < tokens.length) return [`(${probability(transition)}×${probability(word)})`];
      return transition === 1 ? [] : [`${probability(transition)} (EOS)`];
    })
    .join(' × ');
}
