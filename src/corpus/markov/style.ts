import type { BarredWords } from '../barred.js';
import type { Stream } from '../stream.js';
import type { Random } from './random.js';
import { Part } from './roles.js';
import type { Standard } from './standards.js';
import type { Leg, Steering } from './steered-walk.js';
import { Gap, type Syntax } from './syntax.js';
import type { Piece } from './walk.js';

/** What a style works with. */
export interface Materials {
  readonly stream: Stream;
  readonly syntax: Syntax;
  readonly barred: BarredWords;
  readonly random: Random;
}

export interface Style {
  /** A count and not a time, so that a seed gives the same on a busy machine. */
  readonly attempts: number;
  /** Skips some of the first attempts, the most demanding, given how many messages a walk can start in. */
  firstAttempt?(choices: number): number;
  /** `start` holds the words asked for, if any; `tried` counts the attempts that failed. */
  begin(materials: Materials, start: readonly Piece[], tried: number): Steering<unknown>;
}

/** What every style asks of a leg: harmless words, and a proper start and end to the sentence. */
export function isUsable(materials: Materials, leg: Leg, standard: Standard): boolean {
  const { stream, syntax, barred } = materials;
  const { from, to, side, ends } = leg;
  for (let at = to; at !== from; at -= side) {
    if (syntax.roleAt(at).unsafe || barred.hasForm(stream.formAt(at))) return false;
  }
  if (standard.grammar === 'none') return true;
  if (!ends) return true;
  if (side < 0) return syntax.canOpenAt(to);
  return endsWell(syntax, to, standard);
}

/** A sentence ends in a predicate, with any final particles and marks after it. */
function endsWell(syntax: Syntax, end: number, { grammar, endsInNouns }: Standard): boolean {
  let at = end;
  while (syntax.roleAt(at).part === Part.Mark && syntax.gapBefore(at) !== Gap.Edge) at--;
  const last = at;
  while (syntax.roleAt(at).kind === 'finalParticle') at--;
  const { closing, part, kind } = syntax.roleAt(at);
  if ((endsInNouns || grammar === 'loose') && part === Part.Thing) return true;
  return (
    closing ||
    (at < last && (part === Part.Thing || kind === 'naAdjective' || kind === 'formalNoun'))
  );
}
