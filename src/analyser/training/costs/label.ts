import type { Candidate } from '../../chat/candidates.js';
import { IPADIC_LAYOUT, splitColumns } from '../../dictionary/features.js';

/** A node of a lattice, as labels see it. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly word: {
    /** IPADIC's six columns of class and conjugation. */
    readonly tag: string;
    /** Both are empty for a guess. */
    readonly lemma: string;
    readonly reading: string;
    readonly origin: Candidate['origin'];
  };
}

export function describeFeature(feature: string, origin: Candidate['origin']): Span['word'] {
  const columns = splitColumns(feature);
  const [lemma, reading = ''] = columns.slice(IPADIC_LAYOUT.lemma).map((c) => c.replace('*', ''));
  return { tag: columns.slice(0, IPADIC_LAYOUT.lemma).join(), lemma, reading, origin };
}

/** How far a node contradicts what is known of its text: 0 if it fits, 1 for each wrong character. */
export type Label = (span: Span) => number;

/** No word reaches across any of these positions. */
export function cutLabel(cuts: readonly number[]): Label {
  return ({ start, end }) => cuts.filter((cut) => start < cut && cut < end).length;
}
