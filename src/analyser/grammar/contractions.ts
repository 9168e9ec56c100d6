import type { Ending } from './endings.js';
import { isPredicate } from './set-phrases.js';
import { KINDS } from './word-classes.js';
import type { Word } from './words.js';

/** Contractions and dialect by lemma, or by surface where only one form is short. */
const STANDARD_SPELLINGS = new Map(
  `ちゃう=てしまう じゃう=でしまう ちまう=てしまう じまう=でしまう てる=ている てん=ている でる=でいる とる=ている どる=でいる
  とく=ておく どく=でおく てく=ていく でく=でいく く=いく たげる=てあげる たる=てやる らっしゃる=いらっしゃる
  はる=いらっしゃる なきゃ=なければ なけりゃ=なければ ちゃ=ては じゃ=では へん=ない ひん=ない ねえ=ない ねー=ない
  っす=です どす=です っしょ=でしょう やろ=だろう や=だ ねん=のだ じゃん=ではないか やん=ではないか って=と
  たって=ても んで=ので さかい=から もん=もの ばっか=ばかり あかん=いけない ええ=いい`
    .split(/\s+/)
    .map((pair) => pair.split('=') as [string, string]),
);

/** A particle, an auxiliary or a helper verb as standard written Japanese has it, if that differs. */
export function standardSpelling(word: Word): string | undefined {
  const { surface, lemma, kind } = word;
  if (lemma === 'ん') return kind === 'auxiliary' ? undefined : 'の';
  if (/^(や|ねえ|ねー)$/.test(surface) && KINDS[kind] === 'particle') return undefined;
  return (
    STANDARD_SPELLINGS.get(surface) ??
    (isPredicate(word) ? STANDARD_SPELLINGS.get(lemma) : undefined)
  );
}

/** A whole ending spelt out, if it is a contraction or dialect: なければいけない for なきゃいけない. */
export function standardOf({ words, before, meanings: [meaning] }: Ending): string | undefined {
  const written = words.map(({ surface }) => surface).join('');
  // These are short only in this sense: 見てます, 行かん, 行かなあかん, 飲んじゃう.
  if (meaning === 'progressive' && written.length === 1) return `${written}いる`;
  if (meaning === 'negative' && written.startsWith('ん') && before.lemma !== 'ます') return 'ない';
  if (meaning === 'obligation' && written.startsWith('なあかん')) return 'なければいけない';
  if (meaning === 'completion' && /^[ちじ]ゃ/.test(written))
    return written[0] === 'ち' ? 'てしまう' : 'でしまう';
  const standard = words.map((word) => standardSpelling(word) ?? word.surface).join('');
  return standard === written ? undefined : standard.replace('うう', 'う');
}
