import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { fold } from '../fold.js';
import { NumberCache } from '../number-cache.js';
import type { Vocabulary } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { rolesIn } from './roles.js';

const NEAR_WORDS = 5;
/** Below this, two words have too little in common for one to be what was meant by the other. */
const MIN_LIKENESS = 0.4;
/** Beside a close match, a distant one is only noise. */
const MIN_SHARE_OF_BEST = 0.75;
const FORMS_PER_PAUSE = 256;

/** A form's surface, lemma and reading, folded. */
type Names = readonly [surface: string, lemma: string, reading: string];

/** Finds a vocabulary's forms by the names that someone might type for them. It grows with them. */
class Directory {
  private readonly formsByName = new Map<string, number[]>();
  private listed = 1;
  readonly names: NumberCache<Names>;

  constructor(private readonly vocabulary: Vocabulary) {
    this.names = new NumberCache((form) => {
      const { lemma, reading } = vocabulary.morphemeOf(form);
      return [fold(vocabulary.surfaceOf(form)), fold(lemma), fold(reading)];
    });
  }

  *formsNamed(name: string): Work<readonly number[]> {
    while (this.listed < this.vocabulary.spellings.length) {
      const form = this.listed++;
      const [surface, lemma] = this.names.get(form);
      for (const key of new Set([surface, lemma])) {
        const forms = this.formsByName.get(key);
        if (forms) forms.push(form);
        else this.formsByName.set(key, [form]);
      }
      if (form % FORMS_PER_PAUSE === 0) yield;
    }
    return this.formsByName.get(fold(name)) ?? [];
  }
}

const directories = new WeakMap<Vocabulary, Directory>();

function directoryOf(vocabulary: Vocabulary): Directory {
  const directory = directories.get(vocabulary) ?? new Directory(vocabulary);
  directories.set(vocabulary, directory);
  return directory;
}

/** The chain's words that are `name` in another width, kana or conjugation, in a fixed order. */
export function* variantsOf(chain: MarkovChain, name: string): Work<number[]> {
  const { vocabulary } = chain.stream;
  const forms = yield* directoryOf(vocabulary).formsNamed(name);
  const live = forms.filter((form) => vocabulary.formCount(form) > 0);
  return [...new Set(live.map((form) => vocabulary.wordOf(form)))]
    .filter((word) => chain.find([word]).count > 0)
    .sort((a, b) => (vocabulary.surfaces[a] < vocabulary.surfaces[b] ? -1 : 1));
}

/** The chain's words that look or sound most like one it lacks. */
export function* nearWords(chain: MarkovChain, barred: BarredWords, typed: string): Work<string[]> {
  const { vocabulary } = chain.stream;
  const { names } = directoryOf(vocabulary);
  const roles = rolesIn(vocabulary);
  const spelling = fold(typed);
  const tokens = vocabulary.analyser.tokenize(typed);
  const sound = fold(tokens.map((token) => token.reading || token.surface).join(''));
  const near = new Map<string, { likeness: number; count: number }>();
  for (let form = 1; form < vocabulary.spellings.length; form++) {
    if (form % FORMS_PER_PAUSE === 0) yield;
    if (vocabulary.formCount(form) === 0) continue;
    const [surface, , reading] = names.get(form);
    // Short readings resemble each other by chance, so a likeness in sound counts for less.
    const likeness = Math.max(likenessOf(spelling, surface), likenessOf(sound, reading) ** 2);
    if (likeness < MIN_LIKENESS || barred.hasForm(form)) continue;
    if (roles.get(form).unsafe || !roles.get(form).independent) continue;
    const { count } = chain.find([vocabulary.wordOf(form)]);
    const word = vocabulary.surfaceOf(form);
    if (count > 0 && likeness > (near.get(word)?.likeness ?? 0))
      near.set(word, { likeness, count });
  }
  const best = [...near.values()].reduce((most, { likeness }) => Math.max(most, likeness), 0);
  return [...near]
    .filter(([, { likeness }]) => likeness >= MIN_SHARE_OF_BEST * best)
    .sort(([a, x], [b, y]) => y.likeness - x.likeness || y.count - x.count || (a < b ? -1 : 1))
    .slice(0, NEAR_WORDS)
    .map(([word]) => word);
}

/** From 0 to 1: the share of two spellings that is their longest common subsequence. */
function likenessOf(a: string, b: string): number {
  if (3 * a.length < b.length || 3 * b.length < a.length || a === '') return 0;
  const row = new Array<number>(b.length + 1).fill(0);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0, diagonal = 0; j < b.length; j++) {
      const above = row[j + 1];
      row[j + 1] = a[i] === b[j] ? diagonal + 1 : Math.max(above, row[j]);
      diagonal = above;
    }
  }
  return (2 * row[b.length]) / (a.length + b.length);
}
