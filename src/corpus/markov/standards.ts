/** What an ordinary sentence must live up to. */
export interface Standard {
  /** Symbols do not count as words. Widths are in half-width columns. */
  readonly minWords: number;
  readonly minContentWords: number;
  readonly minWidth: number;
  readonly maxWidth: number;
  /** Begins with a phrase, and leaves none hanging before a full stop or at the end. */
  readonly wellFormed: boolean;
  /** Of the commonest words in a row. A long run of them says nothing, and is slow to look up. */
  readonly maxFiller: number;
  /** Takes any full stop for the edge of a message. */
  readonly cuts?: boolean;
}

/** Worth sharing: it says something, and takes two or three lines on a phone at most. */
const HIGH: Standard = {
  minWords: 7,
  minContentWords: 3,
  minWidth: 26,
  maxWidth: 90,
  maxFiller: 6,
  wellFormed: true,
};
const FAIR: Standard = {
  minWords: 5,
  minContentWords: 2,
  minWidth: 16,
  maxWidth: 120,
  maxFiller: 8,
  wellFormed: true,
};
/** What a channel of a few short messages can still manage. */
const LOW: Standard = {
  minWords: 3,
  minContentWords: 0,
  minWidth: 0,
  maxWidth: 160,
  maxFiller: Infinity,
  wellFormed: false,
};
/** For a history of long texts, where a walk would seldom meet the start or the end of one. */
const LAST_RESORT: Standard = { ...LOW, cuts: true };

/** Each standard holds until so many attempts have failed. */
const STANDARDS = [
  { until: 60, standard: HIGH },
  { until: 150, standard: FAIR },
  { until: 700, standard: LOW },
];

export function standardAfter(failures: number): Standard {
  return STANDARDS.find(({ until }) => failures < until)?.standard ?? LAST_RESORT;
}
