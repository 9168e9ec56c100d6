/** What a model says of a word, wherever in a text it stands. */
export interface Morpheme {
  /** Part of speech, from class to subclass: `['名詞', '一般']`. */
  readonly pos: readonly string[];
  /** The dictionary form; the surface where there is none. */
  readonly lemma: string;
  /** In katakana; empty where it is not known. A token's is the one in its sentence. */
  readonly reading: string;
  /** As it sounds: トーキョー for トウキョウ, and ワ for the particle は. */
  readonly pronunciation: string;
  /** Paradigm and form, `['一段', '連用形']`; empty for a word that does not conjugate. */
  readonly conjugation: readonly string[];
  /** False where the word is a guess from spelling. */
  readonly known: boolean;
}

/** A word's class and form, which many words share. */
export type Tag = Pick<Morpheme, 'pos' | 'conjugation'>;

export const UNTAGGED: Morpheme = {
  pos: [],
  lemma: '',
  reading: '',
  pronunciation: '',
  conjugation: [],
  known: true,
};

export interface Token extends Morpheme {
  readonly surface: string;
  /** UTF-16 offsets: `text.slice(start, end)` is the surface. */
  readonly start: number;
  readonly end: number;
  /** Where the choice of reading was close, those that lost. */
  readonly otherReadings?: readonly string[];
  /** The posterior probability of this token, from a model that has probabilities. */
  readonly confidence?: number;
}

/** One way to split and tag a text. */
export interface Analysis {
  readonly text: string;
  /** 1 for the best path. */
  readonly rank: number;
  /** Word and connection costs, from BOS through EOS. */
  readonly cost: number;
  readonly tokens: Token[];
  /** The rest come from a model that has probabilities. P(W, S), which long texts round to 0. */
  readonly probability?: number;
  readonly logProbability?: number;
  /** This path's share of the probability of all paths. */
  readonly posterior?: number;
  /** The factors of P(W, S): one for each token, then one for EOS, whose `word` is 1. */
  readonly factors?: readonly { transition: number; word: number }[];
}
