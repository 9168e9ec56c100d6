import { ENDING_RULES, type Place, STANDARD_SPELLINGS } from './ending-rules.js';
import { FORMS, type Form, type Meaning } from './meanings.js';
import { isPredicate } from './set-phrases.js';
import { KINDS } from './word-classes.js';
import type { Word } from './words.js';

/** One or more words that add one thing to a phrase: られ, ている, なければならない. */
export interface Ending {
  readonly words: readonly Word[];
  /** Usually one. なきゃ is both a negative and a condition, and an ending unknown to us has none. */
  readonly meanings: readonly Meaning[];
}

interface Pattern {
  readonly steps: readonly { choices: ReadonlySet<string>; isOptional: boolean }[];
  readonly meaning: Meaning;
  readonly applies?: (place: Place) => boolean;
}

/** By each word that a rule can begin with, in the order of the rules. */
const patterns = new Map<string, number[]>();
const compiled = ENDING_RULES.map(([words, meaning, applies], index): Pattern => {
  const steps = words.split(' ').map((step) => ({
    choices: new Set(step.replace('?', '').split('|')),
    isOptional: step.endsWith('?'),
  }));
  for (const { choices } of steps.slice(0, steps[0].isOptional ? 2 : 1)) {
    for (const word of choices) patterns.set(word, [...(patterns.get(word) ?? []), index]);
  }
  return { steps, meaning, applies };
});

/** The ending that begins at a word, if a rule knows one. It stays within `words[..end]`. */
export function endingAt(words: readonly Word[], at: number, end: number): Ending | undefined {
  const word = words[at];
  for (const index of candidates(word)) {
    const { steps, meaning, applies } = compiled[index];
    const stop = matchEnd(steps, words, at, end);
    if (stop === undefined) continue;
    if (applies && !applies({ word, before: words[at - 1], isLast: endsClause(words, stop) }))
      continue;
    const taken = words.slice(at, stop);
    const meanings = [isExplaining(meaning, words[stop]) ? 'explanation' : meaning];
    if (meaning !== 'polite' && taken.some(isPolite)) meanings.push('polite');
    if (meaning === 'conjecture' && isPolite(word)) meanings.reverse();
    const own =
      meaning === 'obligation' || meaning === 'request' || meaning === 'imperative'
        ? undefined
        : inflectionOf(words, stop - 1);
    if (own) meanings.push(own);
    return { words: taken, meanings };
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
  return meaning in FORMS;
}

/** The ending as standard written Japanese has it, if it is a contraction or dialect. */
export function standardOf({ words, meanings }: Ending): string | undefined {
  const spellings = words.map((word) => standardSpelling(word, meanings[0]));
  if (spellings.every((spelling) => spelling === undefined)) return undefined;
  const standard = spellings.map((spelling, n) => spelling ?? words[n].surface).join('');
  return standard.replace('うう', 'う');
}

export function standardSpelling(word: Word, meaning?: Meaning): string | undefined {
  const { surface, lemma, kind } = word;
  if (lemma === 'ん')
    return kind === 'auxiliary' ? (meaning === 'negative' ? 'ない' : undefined) : 'の';
  if (/^(や|ねえ|ねー)$/.test(surface) && KINDS[kind] === 'particle') return undefined;
  return (
    STANDARD_SPELLINGS.get(surface) ??
    (isPredicate(word) ? STANDARD_SPELLINGS.get(lemma) : undefined)
  );
}

function candidates({ surface, lemma }: Word): readonly number[] {
  const bySurface = patterns.get(surface) ?? [];
  if (lemma === surface) return bySurface;
  const byLemma = patterns.get(lemma) ?? [];
  return bySurface.length === 0 ? byLemma : [...bySurface, ...byLemma].sort((a, b) => a - b);
}

function matchEnd(
  steps: Pattern['steps'],
  words: readonly Word[],
  from: number,
  end: number,
): number | undefined {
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

/** The の of のだ and のです. */
function isExplaining(meaning: Meaning, next: Word | undefined): boolean {
  return meaning === 'nominal' && next?.kind === 'auxiliary';
}
