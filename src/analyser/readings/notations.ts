import type { Counters } from './counter-uses.js';
import { count } from './counters.js';
import { digitByDigit, inKanji, narrow, spoken } from './numerals.js';
import type { Draft } from './word.js';

/** Numbers written with marks: times, dates, fractions and phone numbers. */

const HYPHEN = /^[-−ー‐－]$/;
const USUAL_FRACTIONS = ['1/2', '1/3', '2/3', '1/4', '3/4'];
/** After these, 1/2 is a day. */
const AFTER_DATE = /^(は|に|から|まで|[(（〜~～]|以降|以来|頃|発売|開催|予定)$/;

/**
 * A reading for each token of the notation that begins at `first`, with none for a silent mark.
 * Undefined where there is no such notation.
 */
export function readNotation(
  tokens: readonly Draft[],
  first: number,
  counters: Counters,
): string[] | undefined {
  const say = (digits: string, unit = ''): string => {
    const numeral = spoken(inKanji(digits.replace(/^0(?=\d)/, '')));
    const counter = counters.named(unit);
    const ending = counter ? count(numeral, counter) : '';
    return numeral.sounds.join('') + ending;
  };
  const day = (digits: string): string => (Number(digits) === 1 ? 'ツイタチ' : say(digits, '日'));
  const textAt = (at: number): string =>
    at < tokens.length && (at === first || tokens[at - 1].end === tokens[at].start)
      ? narrow(tokens[at].surface)
      : '';

  const text = textAt(first);
  const [a, b, c] = text.split(/[-/:]/);
  if (text.includes(':')) {
    return [say(a, '時') + (Number(b) ? say(b, '分') : '') + (Number(c) ? say(c, '秒') : '')];
  }
  if (c) return [say(a, '年') + say(b, '月') + day(c)];

  const mark = textAt(first + 1);
  if (mark.length !== 1 || !/^\d+$/.test(text)) return undefined;
  const second = textAt(first + 2);
  if (mark === '/' && /^\d+$/.test(second)) {
    const isFraction =
      USUAL_FRACTIONS.includes(`${text}/${second}`) && !AFTER_DATE.test(textAt(first + 3));
    const isDate = /^(0?[1-9]|1[0-2])\/(0?[1-9]|[12]\d|3[01])$/.test(`${text}/${second}`);
    if (isDate && !isFraction) return [say(text, '月'), '', day(second)];
    // The denominator is spoken first.
    return Number(text) < Number(second) ? [`${say(second)}ブン`, 'ノ', say(text)] : undefined;
  }
  const groups = [text];
  for (
    let at = first + 1;
    groups.length < 5 && HYPHEN.test(textAt(at)) && /^\d+$/.test(textAt(at + 1));
    at += 2
  ) {
    groups.push(textAt(at + 1));
  }
  if (!/^(0\d+-\d+-\d+|\d{2,4}-\d{2,4}-\d{4}.*|0?\d{3}-\d{4})$/.test(groups.join('-')))
    return undefined;
  return groups.flatMap((digits) => ['', spoken(digitByDigit(digits)).sounds.join('')]).slice(1);
}
