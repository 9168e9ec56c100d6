import { ENDING_RULES, type Place } from './ending-rules.js';
import { FORMS, type Form, type Meaning } from './meanings.js';
import { setOf, type Word } from './words.js';

/** One or more words that add one thing to a phrase: られ, ている, なければならない. */
export interface Ending {
  readonly words: readonly Word[];
  readonly before: Word;
  /** Usually one. なきゃ is both a negative and a condition, and an ending unknown to us has none. */
  readonly meanings: readonly Meaning[];
}

interface Pattern {
  readonly rank: number;
  readonly steps: readonly { choices: ReadonlySet<string>; isOptional: boolean }[];
  readonly meaning: Meaning;
  readonly applies?: (place: Place) => boolean;
}

const FORM_NAMES: ReadonlySet<string> = new Set(Object.keys(FORMS));
/** Their last word's own form adds nothing: なさい is already a command, and なきゃ a duty. */
const COMPLETE = setOf<Meaning>('obligation request imperative');
const NONE: readonly Pattern[] = [];

/** By each word that a rule can begin with, in the order of the rules. */
const patterns = new Map<string, Pattern[]>();
for (const [rank, [words, meaning, applies]] of ENDING_RULES.entries()) {
  const steps = words.split(' ').map((step) => ({
    choices: new Set(step.replace('?', '').split('|')),
    isOptional: step.endsWith('?'),
  }));
  for (const word of steps
    .slice(0, steps[0].isOptional ? 2 : 1)
    .flatMap(({ choices }) => [...choices])) {
    patterns.set(word, [...(patterns.get(word) ?? []), { rank, steps, meaning, applies }]);
  }
}

/** The ending that begins at a word, if a rule knows one. It stops before the word at `end`. */
export function endingAt(words: readonly Word[], at: number, end: number): Ending | undefined {
  const word = words[at];
  const before = words[at - 1];
  for (const { steps, meaning, applies } of candidates(word)) {
    const stop = matchEnd(steps, words, at, end);
    if (stop === undefined) continue;
    if (applies && !applies({ word, before, after: words[stop], isLast: endsClause(words, stop) }))
      continue;
    const taken = stop === at + 1 ? [word] : words.slice(at, stop);
    const meanings = [meaning];
    if (meaning === 'conjecture' && isPolite(word)) meanings.unshift('polite');
    else if (stop > at + 1 && meaning !== 'polite' && meaning !== 'past' && taken.some(isPolite))
      meanings.push('polite');
    const own = inflectionOf(words, stop - 1);
    if (own && !COMPLETE.has(meaning)) meanings.push(own);
    return { words: taken, before, meanings };
  }
  return undefined;
}

/** What a word says by its own form, with no ending after it: 見ろ, 行きゃ, 行こ. */
export function inflectionOf(words: readonly Word[], at: number): Form | undefined {
  const { form, kind, lemma } = words[at];
  if (form === '' || form === '基本形') return undefined;
  if (form.startsWith('仮定縮約')) return 'conditional';
  if (form.startsWith('命令'))
    return lemma === 'ます' || words[at + 1]?.kind === 'auxiliary' ? undefined : 'imperative';
  const isClipped = form === '未然ウ接続' && words[at + 1]?.lemma !== 'う';
  return isClipped && (kind !== 'auxiliary' || lemma === 'ます') ? 'volitional' : undefined;
}

export function isForm(meaning: Meaning): meaning is Form {
  return FORM_NAMES.has(meaning);
}

function candidates({ surface, lemma }: Word): readonly Pattern[] {
  const bySurface = patterns.get(surface) ?? NONE;
  const byLemma = (lemma !== surface && patterns.get(lemma)) || NONE;
  if (bySurface === NONE || byLemma === NONE) return bySurface === NONE ? byLemma : bySurface;
  return [...bySurface, ...byLemma].sort((a, b) => a.rank - b.rank);
}

function matchEnd(
  steps: Pattern['steps'],
  words: readonly Word[],
  from: number,
  end: number,
): number | undefined {
  // Most endings stand last in their phrase, where only a rule of one word can fit.
  if (from + 1 === end && steps.length > 1 && !steps[0].isOptional && !steps[1].isOptional)
    return undefined;
  let at = from;
  for (const { choices, isOptional } of steps) {
    if (at < end && (choices.has(words[at].surface) || choices.has(words[at].lemma))) at++;
    else if (!isOptional) return undefined;
  }
  return at;
}

function endsClause(words: readonly Word[], at: number): boolean {
  const next: Word | undefined = words[at];
  if (!next || next.kind === 'finalParticle' || next.start > words[at - 1].end) return true;
  return next.kind === 'symbol'
    ? !/[、，,]/.test(next.surface)
    : /^(と|って|ませ)$/.test(next.surface);
}

function isPolite({ lemma }: Word): boolean {
  return lemma === 'ます' || lemma === 'です' || lemma === 'っす';
}
