import { isOneEditApart } from '../../support/strings.js';
import type { Work } from '../../support/work.js';
import type { BarredWords } from '../barred.js';
import { fold } from '../fold.js';
import { Lexemes, listedOf } from '../lexemes.js';
import { hashOf } from '../mix.js';
import { IntegerCache } from '../number-cache.js';
import { cached, type Vocabulary } from '../vocabulary.js';
import type { MarkovChain } from './chain.js';
import { rolesIn } from './roles.js';

const NEAR_WORDS = 5;
/** Among shorter words, one changed letter is another word and not a slip. */
const MIN_LENGTH_FOR_SLIP = 4;
const KANJI = /\p{sc=Han}/u;

/** An IntegerCache keeps 31 bits. */
const hashOfName = (name: string): number => hashOf(fold(name)) >> 1;

/** By form, a hash of a name that someone might type for it. Strings would take ten times the memory. */
const hashesOf = (nameOf: (vocabulary: Vocabulary, form: number) => string) =>
  cached((vocabulary) => new IntegerCache((form) => hashOfName(nameOf(vocabulary, form))));

const surfaceHashes = hashesOf((vocabulary, form) => vocabulary.surfaceOf(form));
const lemmaHashes = hashesOf((vocabulary, form) => Lexemes.of(vocabulary).lemmaOf(form));
const readingHashes = hashesOf(readingOf);

/** As the model lists it, which spares making a morpheme of every form. */
function readingOf(vocabulary: Vocabulary, form: number): string {
  return listedOf(vocabulary, form).reading;
}

/** The chain's words that are `name` in another width, kana or conjugation, in a fixed order. */
export function* variantsOf(chain: MarkovChain, name: string): Work<number[]> {
  const { vocabulary } = chain.stream;
  const [surface, lemma] = [surfaceHashes(vocabulary), lemmaHashes(vocabulary)];
  const hash = hashOfName(name);
  const live: number[] = [];
  yield* vocabulary.eachForm((form) => {
    if (
      vocabulary.formCount(form) === 0 ||
      (surface.get(form) !== hash && lemma.get(form) !== hash)
    )
      return;
    const names = [vocabulary.surfaceOf(form), Lexemes.of(vocabulary).lemmaOf(form)];
    if (names.map(fold).includes(fold(name))) live.push(form);
  });
  return [...new Set(live.map((form) => vocabulary.wordOf(form)))]
    .filter((word) => chain.find([word]).count > 0)
    .sort((a, b) => (vocabulary.surfaces.get(a) < vocabulary.surfaces.get(b) ? -1 : 1));
}

/** The chain's words that look or sound most like one it lacks. */
export function* nearWords(chain: MarkovChain, barred: BarredWords, typed: string): Work<string[]> {
  const { vocabulary } = chain.stream;
  const reading = readingHashes(vocabulary);
  const roles = rolesIn(vocabulary);
  const spelling = fold(typed);
  const tokens = vocabulary.analyser.tokenize(typed);
  const sound = fold(tokens.map((token) => token.reading || token.surface).join(''));
  const soundHash = hashOfName(sound);
  const near = new Map<string, { likeness: Likeness; count: number }>();
  yield* vocabulary.eachForm((form) => {
    if (vocabulary.formCount(form) === 0) return;
    const soundsSame =
      reading.get(form) === soundHash && fold(readingOf(vocabulary, form)) === sound;
    const likeness = soundsSame
      ? Likeness.SameSound
      : likenessOf(spelling, fold(vocabulary.surfaceOf(form)));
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
