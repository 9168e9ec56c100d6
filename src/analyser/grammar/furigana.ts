import { Memo, oncePer } from '../../support/memo.js';
import type { Analyser } from '../analyser.js';
import { toHiragana } from '../kana.js';
import { KANJI } from '../readings/kanji.js';
import type { Token } from '../token.js';
import { kindOf } from './tag-sets.js';

/** A piece of a word. Only kanji have a reading, which is in hiragana. */
export interface Ruby {
  readonly text: string;
  readonly reading?: string;
}

type Spelt = Pick<Token, 'surface' | 'reading'>;

/** The small ケ of 一ヶ月 is a kanji in all but shape. */
const KANA_RUN = /((?:(?![ヵヶ])[ぁ-ゖァ-ヺー]|[^\p{L}\p{N}\p{M}])+)/u;
/** Finding the share of each run of kanji backtracks, so it is kept to words of a usual length. */
const MAX_RUNS = 15;
const MAX_REMEMBERED = 50_000;
const [FIRST_KANA, LAST_KANA] = [0x3041, 0x30ff];

/** By its first kanji: how a word begins only where it shares its reading with the number before it. */
const SHARED_WITH_NUMBER = new Map([
  ['日', /^(タチ|カ)/],
  ['人', /^リ/],
  ['歳', /^チ/],
  ['才', /^チ/],
  ['十', /^[ツタ]$/],
]);

/** Whether a number and the word after it have one reading between them, as 1日間 and 20歳 do. */
export function isReadAsOne(number: Token, next: Token | undefined): boolean {
  if (next?.start !== number.end || kindOf(number) !== 'number') return false;
  return !!SHARED_WITH_NUMBER.get(next.surface[0])?.test(next.reading);
}

/** The tokens, with each such number joined to its counter, so that one ruby spans both. */
export function rubyUnits(tokens: readonly Token[]): Token[] {
  const units: Token[] = [];
  for (const token of tokens) {
    const last = units.length > 0 && units[units.length - 1];
    if (!last || !isReadAsOne(last, token)) units.push(token);
    else
      units[units.length - 1] = {
        ...token,
        start: last.start,
        surface: last.surface + token.surface,
        reading: last.reading + token.reading,
      };
  }
  return units;
}

/** What was made of a word with this reading, and with any other that has been met. */
interface Made<Value> {
  readonly reading: string;
  readonly value: Value;
  readonly other: Made<Value> | undefined;
}

/** Gives what `make` makes of a word's furigana. It remembers that, for the analysers of one model. */
export function fromFurigana<Value>(
  make: (rubies: Ruby[]) => Value,
): (analyser: Analyser) => (word: Spelt) => Value {
  const makerFor = oncePer((analyser: Analyser) => {
    const bySurface = new Memo<Made<Value>>(MAX_REMEMBERED);
    return (word: Spelt): Value => {
      const { surface, reading } = word;
      const other = bySurface.get(surface);
      for (let known = other; known; known = known.other) {
        if (known.reading === reading) return known.value;
      }
      const value = make(furiganaOf(word, analyser));
      return bySurface.set(surface, { reading, value, other }).value;
    };
  });
  return (analyser) => makerFor(analyser.base ?? analyser);
}

/** A quick test that spares most tokens a look-up. */
export function mayHaveFurigana({ surface, reading }: Spelt): boolean {
  for (let at = 0; at < surface.length; at++) {
    const unit = surface.charCodeAt(at);
    if (unit < FIRST_KANA || unit > LAST_KANA) return reading !== '';
  }
  return false;
}

/** Puts a word's reading over its kanji alone: 食（た）べ物（もの）. */
export function furiganaOf(word: Spelt, analyser: Analyser): Ruby[] {
  const { surface } = word;
  if (word.reading === '' || !KANJI.test(surface)) return [{ text: surface }];
  const reading = toHiragana(word.reading);
  // Kanji stand at the even places and kana at the odd ones.
  const runs = surface.split(KANA_RUN);
  if (runs.length === 1 || runs.length > MAX_RUNS) return [{ text: surface, reading }];
  const okurigana = runs.length === 3 && runs[2] === '' ? toHiragana(runs[1]) : '';
  if (okurigana && reading.length > okurigana.length && reading.endsWith(okurigana)) {
    return [{ text: runs[0], reading: reading.slice(0, -okurigana.length) }, { text: runs[1] }];
  }
  const shares =
    sharesByKanji(word, runs, analyser) ??
    sharesByKana(runs, reading, exactly) ??
    sharesByKana(runs, reading, loosely);
  if (!shares) return [{ text: surface, reading }];
  return runs.flatMap((text, n) => {
    if (text === '') return [];
    return n % 2 === 0 && KANJI.test(text) ? { text, reading: shares[n] } : { text };
  });
}

/** In 物の怪 the の could be either of もののけ, and only the kanji's own readings tell which. */
function sharesByKanji(
  { surface, reading }: Spelt,
  runs: readonly string[],
  analyser: Analyser,
): string[] | undefined {
  const pieces = analyser.splitReading(surface, reading);
  if (!pieces) return undefined;
  const shares = runs.map((run) => {
    let [text, share] = ['', ''];
    while (text.length < run.length && pieces.length > 0) {
      text += pieces[0].text;
      share += pieces.shift()?.reading;
    }
    return text === run ? toHiragana(share) : undefined;
  });
  return shares.every((share) => share !== undefined) ? shares : undefined;
}

function sharesByKana(
  runs: readonly string[],
  reading: string,
  match: (kana: string) => string,
): string[] | undefined {
  const groups = runs.map((run, n) => `(${n % 2 === 1 ? match(toHiragana(run)) : run && '.+?'})`);
  return new RegExp(`^${groups.join('')}$`).exec(reading)?.slice(1);
}

/** A symbol inside a word may or may not be in its reading. */
const exactly = (kana: string): string => kana.replace(/[^ぁ-ゖー]/gu, '[^ぁ-ゖー]?');

/** 眠ーい is read ねむい, and 青ケ島 あおがしま. */
const loosely = (kana: string): string =>
  kana.replace(/./gu, (one) =>
    /[ーぁぃぅぇぉっ]|[^ぁ-ゖ]/.test(one)
      ? `(?:${exactly(one)})??`
      : one === 'け'
        ? '[けがか]'
        : one,
  );
