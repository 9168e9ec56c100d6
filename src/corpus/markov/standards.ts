/** What a walk must live up to. A style lowers it as attempts fail. */
export interface Standard {
  /**
   * `strict` and `loose` keep to one sentence, and turn from one message to another only where the
   * two stand alike. `loose` also takes rough speech and riskier turns. `none` is the bare chain.
   */
  readonly grammar: 'strict' | 'loose' | 'none';
  /** Whether a strict sentence may end in a noun, as verse often does. */
  readonly endsInNouns?: boolean;
  /** The kinds of turn that it may make, a bit for each. */
  readonly turns: number;
  /** How many a strict walk may make, not counting one in its ending. */
  readonly maxTurns?: number;
  /** May begin and end in the middle of a message, as a haiku must and a few long texts need. */
  readonly cuts?: boolean;
}

/** Each standard holds until so many attempts have failed. The last holds to the end. */
export function standardAfter<Kind extends Standard>(
  failures: number,
  standards: readonly (Kind & { readonly until: number })[],
): Kind {
  return standards.find(({ until }) => failures < until) ?? standards[standards.length - 1];
}
