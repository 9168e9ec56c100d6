import { isOneEditApart } from '../../support/strings.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { fold } from '../fold.js';
import { NumberCache } from '../number-cache.js';
import type { Vocabulary } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { rolesIn } from './roles.js';

const NEAR_WORDS = 5;
/** Among shorter words, one changed letter is another word and not a slip. */
const MIN_LENGTH_FOR_SLIP = 4;
const KANJI = /\p{sc=Han}/u;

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
    yield* this.vocabulary.eachForm((form) => {
      // Another reader may have got here first.
      if (form < this.listed) return;
      this.listed++;
      const [surface, lemma] = this.names.get(form);
      for (const key of new Set([surface, lemma])) {
        const forms = this.formsByName.get(key);
        if (forms) forms.push(form);
        else this.formsByName.set(key, [form]);
      }
    }, this.listed);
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
  const near = new Map<string, { likeness: Likeness; count: number }>();
  yield* vocabulary.eachForm((form) => {
    if (vocabulary.formCount(form) === 0) return;
    const [surface, , reading] = names.get(form);
    const likeness = sound === reading ? Likeness.SameSound : likenessOf(spelling, surface);
    if (likeness === Likeness.None || barred.hasForm(form)) return;
    if (roles.get(form).unsafe || !roles.get(form).independent) return;
    const { count } = chain.find([vocabulary.wordOf(form)]);
    const word = vocabulary.surfaceOf(form);
    if (count > 0 && likeness > (near.get(word)?.likeness ?? 0))
      near.set(word, { likeness, count });
  });
  return [...near]
    .sort(([a, x], [b, y]) => y.likeness - x.likeness || y.count - x.count || (a < b ? -1 : 1))
    .slice(0, NEAR_WORDS)
    .map(([word]) => word);
}

/** The ways in which one word can be what was meant by another, from the weakest up. */
const enum Likeness {
  None,
  /** ラーメン and 味噌ラーメン. */
  Part,
  /** マイクラ and マインクラフト. */
  Abbreviation,
  /** ラーメソ and ラーメン. */
  Slip,
  /** ねこ and 猫. */
  SameSound,
}

function likenessOf(a: string, b: string): Likeness {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  // A kanji says as much as two kana do.
  const weight = short.length + (KANJI.test(short) ? 1 : 0);
  if (weight < 3 || long.length > 3 * short.length) return Likeness.None;
  if (weight >= MIN_LENGTH_FOR_SLIP && isOneEditApart(short, long)) return Likeness.Slip;
  if (long.includes(short)) {
    // A few kana turn up inside other words by chance, and a long word's first three are as often another word.
    const isTyped = short === a && long.startsWith(short);
    return weight >= MIN_LENGTH_FOR_SLIP || KANJI.test(short) || isTyped
      ? Likeness.Part
      : Likeness.None;
  }
  const isShortened =
    weight >= MIN_LENGTH_FOR_SLIP &&
    /^[ぁ-ゖー]+$/.test(short) &&
    long.startsWith(short.slice(0, 2));
  return isShortened && long.includes(short.slice(2), 2) ? Likeness.Abbreviation : Likeness.None;
}
