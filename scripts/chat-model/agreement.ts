import { describeFeature, type Label, type Span } from '../../src/analyser/training/costs/label.js';
import type { KnownWord } from '../../src/analyser/training/costs/patterns.js';
import { Misfit } from '../../src/analyser/training/costs/unidic-label.js';
import { loadAnalyser } from '../../src/models/load.js';

const ipadic = loadAnalyser('ipadic');
const described = new Map<number, Span['word']>();

/**
 * Sudachi's words leave IPADIC's units and subclasses open. The ipadic model settles those wherever
 * it agrees with Sudachi on a word and on both its neighbours.
 */
export function agreedWords(
  text: string,
  sudachi: Label,
  isIgnored: (start: number, end: number) => boolean,
): KnownWord[] {
  const { length, starts, ends, entries } = ipadic.scan(text);
  const spans = Array.from(entries.subarray(0, length), (entry, n): Span => {
    const word = described.get(entry) ?? describeFeature(ipadic.model.feature(entry), 'ipadic');
    described.set(entry, word);
    return { start: starts[n], end: ends[n], word };
  });
  const agrees = spans.map(
    (span) =>
      (span.word.lemma !== '' || !/[ぁ-ー一-龠]/.test(text[span.start])) &&
      !isIgnored(span.start, span.end) &&
      sudachi(span) < Misfit.clear * (span.end - span.start),
  );
  return spans
    .filter(({ word }, n) => word.lemma !== '' && agrees[n])
    .filter((span) => [-1, 1].every((side) => agrees[spans.indexOf(span) + side] !== false))
    .map(({ start, end, word }) => ({ start, end, fits: ({ tag }) => tag === word.tag }));
}
