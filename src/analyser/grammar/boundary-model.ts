import { oncePer } from '../../support/memo.js';
import weights from './boundary-weights.json' with { type: 'json' };
import type { Word } from './words.js';

/** One thing to ask about the words around a place. `at` is the word after it. */
type Cue = (words: readonly Word[], at: number) => string;

const SCRIPTS = [...'0aあア字'];
/** Made once, since a string that is joined anew must be hashed anew. */
const SCRIPT_PAIRS = SCRIPTS.map((first) => SCRIPTS.map((last) => first + last));

/** By a word's first and last characters: 0 for digits, a for Latin, あ, ア and 字, as in 字あ for 食べ. */
function scriptsOf({ surface }: Word): string {
  const first = scriptOf(surface.charCodeAt(0));
  if (surface.length === 1) return SCRIPTS[first];
  return SCRIPT_PAIRS[first][scriptOf(surface.charCodeAt(surface.length - 1))];
}

/** Its place in `SCRIPTS`. */
function scriptOf(code: number): number {
  const narrow = code > 0xff00 && code < 0xff5f ? code - 0xfee0 : code;
  if (narrow < 0x3041) return narrow >= 0x30 && narrow <= 0x39 ? 0 : 1;
  return narrow < 0x30a1 ? 2 : narrow < 0x3100 ? 3 : 4;
}

const subclassOf = oncePer((pos: readonly string[]) => pos.slice(1, 3).join());

function tagOf({ token: { pos }, form, kind }: Word): string {
  if (form !== '') return form;
  if (kind === 'symbol' || pos.length < 3) return kind;
  return subclassOf(pos);
}

const of =
  (offset: number, property: (word: Word) => string): Cue =>
  (words, at) =>
    at + offset >= 0 && at + offset < words.length ? property(words[at + offset]) : '';
const kind = (offset: number): Cue => of(offset, (word) => word.kind);
const tag = (offset: number): Cue => of(offset, tagOf);
const lemma = (offset: number): Cue =>
  of(offset, (word) => (word.kind === 'number' ? '0' : word.lemma));
const script = (offset: number): Cue => of(offset, scriptsOf);

const CUES = {
  none: () => '',
  space: (words, at) => (words[at].start > words[at - 1].end ? 'space' : ''),
  kind2: kind(-2),
  kind1: kind(-1),
  kindA: kind(0),
  kindB: kind(1),
  tag1: tag(-1),
  tagA: tag(0),
  word2: lemma(-2),
  word1: lemma(-1),
  wordA: lemma(0),
  wordB: lemma(1),
  script1: script(-1),
  scriptA: script(0),
  last: of(-1, ({ surface }) => surface[surface.length - 1]),
} satisfies Record<string, Cue>;

/** A feature is a pair of cues. Words before the place count 2, 1, and those after it A, B. */
export const FEATURES =
  `kind1,kindA tag1,tagA word1,none wordA,none word1,kindA kind1,wordA word1,wordA
  kind2,kind1 word2,word1 kindA,kindB wordA,wordB kindA,wordB script1,scriptA last,none space,scriptA`.split(
    /\s+/,
  );

const cues = Object.values<Cue>(CUES);
const pairs = FEATURES.map((feature) =>
  feature.split(',').map((cue) => Object.keys(CUES).indexOf(cue)),
);

/** By feature, then by the answers to its two cues: how much that speaks for a boundary. */
export type Weights = Record<string, Record<string, Record<string, number>>>;

let tables: Map<string, Map<string, number>>[] | undefined;

/** The answers to each feature's cues, in the order of FEATURES. */
export function featuresAt(words: readonly Word[], at: number): string[][] {
  const answers = cues.map((cue) => cue(words, at));
  return pairs.map(([first, second]) => [answers[first], answers[second]]);
}

/** A logistic regression's verdict on a place that the rules leave open. */
export function boundaryByUsage(words: readonly Word[], at: number): boolean {
  tables ??= FEATURES.map((feature) => {
    const rows = Object.entries((weights as Weights)[feature] ?? {});
    return new Map(rows.map(([answer, row]) => [answer, new Map(Object.entries(row))]));
  });
  const answers = cues.map((cue) => cue(words, at));
  let sum = 0;
  for (let n = 0; n < pairs.length; n++) {
    sum += tables[n].get(answers[pairs[n][0]])?.get(answers[pairs[n][1]]) ?? 0;
  }
  return sum > 0;
}
