import type { Classifier, Sentence } from './classifier.js';
import type { Counters, CounterUse } from './counter-uses.js';
import { count, type Numeral, regularCounter } from './counters.js';
import type { Homographs } from './homographs.js';
import { readNotation } from './notations.js';
import { narrow, spell, spoken } from './numerals.js';
import { lengthened } from './sounds.js';
import { type Draft, Needs } from './word.js';

/** A longer run of numerals is read in parts. */
const MAX_TOKENS = 32;
/** Vertical writing parts thousands with 、, as in １、５００. */
const THOUSANDS = /^(?:[０-９]{1,2}、[０-９]|[\d０-９]{1,3}、[0０])[\d０-９]{2}$/;
/** Signs that are written before an amount and spoken after it. */
const CURRENCIES = new Map(
  Object.entries({ $: 'ドル', '＄': 'ドル', '¥': '円', '￥': '円', '€': 'ユーロ', '£': 'ポンド' }),
);

/** Reads numbers together with their counters. */
export class Numbers {
  constructor(
    private readonly counters: Counters,
    private readonly homographs: Homographs,
    private readonly classifier: Classifier,
  ) {}

  /** Reads the number that begins at a token. Returns how many tokens that has settled. */
  read(sentence: Sentence, first: number): number {
    const { tokens } = sentence;
    const notation = readNotation(tokens, first, this.counters);
    for (const [n, reading] of notation?.entries() ?? []) setReading(tokens[first + n], reading);
    const length = notation?.length ?? this.readAmount(sentence, first);
    if (length > 0 && first > 0) readSign(sentence, first, length);
    return length;
  }

  private readAmount(sentence: Sentence, first: number): number {
    const { tokens, words } = sentence;
    const places = numeralAt(sentence, first);
    const end = places[places.length - 1] + 1;
    const use = this.counterAt(sentence, end);
    // With no counter, a lone 何, 数 or 一 is an ordinary word.
    const isCounted = use && (use.isListed || words[first].pos[1] === '数');
    if (end === first + 1 && !isCounted && words[first].reading !== '') return 0;

    const written = places.map((at) => narrow(tokens[at].surface));
    const parts = spell(written, use !== undefined);
    const numeral = spoken(parts.join('') + (use?.numeral ?? ''));
    const sign = first > 0 ? CURRENCIES.get(tokens[first - 1].surface) : undefined;
    const currency = sign && this.counters.named(sign);
    const ending = use
      ? this.readCounter(sentence, first, end, use, numeral) + use.rest
      : currency && count(numeral, currency);

    const readings = parts.map(({ length }) => numeral.sounds.splice(0, length).join(''));
    if (use) readings.push(numeral.sounds.join(''));
    readings[readings.length - 1] += ending ?? '';
    for (const [n, reading] of sharedOut(readings).entries()) {
      setReading(tokens[places[n] ?? end], reading);
    }
    return end - first + (use ? 1 : 0);
  }

  /** Returns the sound of the counter at a token, and changes the numeral's sounds to suit it. */
  private readCounter(
    sentence: Sentence,
    first: number,
    at: number,
    use: CounterUse,
    numeral: Numeral,
  ): string {
    const { homographs, classifier } = this;
    let written = '';
    for (let n = first; n < at; n++) written += sentence.tokens[n].surface;
    // Some pairs have a reading of their own in some contexts, as 一日 has ツイ.タチ.
    const pair = homographs.named(narrow(written) + use.numeral + use.text);
    const [number, unit] = pair
      ? classifier.choose(pair, sentence, first, at).reading.split('.')
      : [];
    if (unit) {
      numeral.sounds.fill('')[0] = number;
      return unit;
    }
    const homograph = homographs.named(`#${use.text}`);
    const choice = homograph && classifier.choose(homograph, sentence, at, at);
    if (!choice?.index) return count(numeral, use.counter);
    const other = this.counters.named(`${use.text}:${choice.reading}`);
    return count(numeral, other ?? regularCounter(choice.reading));
  }

  private counterAt({ tokens, words }: Sentence, at: number): CounterUse | undefined {
    if (at === tokens.length) return undefined;
    const word = words[at];
    if (word.counter === undefined) word.counter = this.counters.useOf(word);
    const use = word.counter;
    if (!use) return undefined;
    const isJoined = tokens[at - 1].end === tokens[at].start;
    if (use.numeral)
      return isJoined && mayFollow(tokens[at - 1].surface, use.numeral) ? use : undefined;
    // 第一志望 keeps its イチ.
    const isOrdinal = tokens[at - 2]?.surface === '第' && use.text.length > 1;
    return use.isListed || (isJoined && !isOrdinal) ? use : undefined;
  }
}

function setReading(token: Draft, reading: string): void {
  token.reading = reading;
  token.pronunciation = lengthened(reading).replace(/^トオ/, 'トー');
}

/** The tokens of the numeral that begins at `first`. */
function numeralAt({ tokens, words }: Sentence, first: number): number[] {
  const places = [first];
  const joins = (at: number): boolean =>
    words[at]?.needs === Needs.Number && tokens[at - 1].end === tokens[at].start;
  for (let at = first + 1; places.length < MAX_TOKENS; at++) {
    const before = tokens[at - 1].surface;
    if (
      tokens[at]?.surface === '、' &&
      joins(at + 1) &&
      THOUSANDS.test(`${before}、${tokens[at + 1].surface}`)
    )
      at++;
    else if (!joins(at) || !mayFollow(before, tokens[at].surface)) break;
    places.push(at);
  }
  return places;
}

/** Anything may stand beside a unit, but only kanji digits beside each other. */
const mayFollow = (before: string, after: string): boolean =>
  /[十百千万億兆] |^[^:：]* [十百千万億兆萬]|[〇一二三四五六七八九] [〇一二三四五六七八九]/.test(
    `${before} ${after}`,
  );

/** A token with no reading would count as unread, so each takes a share of one like ハタチ. */
function sharedOut(readings: string[]): string[] {
  if (!readings.includes('')) return readings;
  const morae = readings.join('').match(/.[ャュョ]?/g) ?? [];
  return readings.map((_, n) =>
    morae.slice(n, n + 1 < readings.length ? n + 1 : undefined).join(''),
  );
}

/** The 〜 of a range, and a minus sign. */
function readSign({ tokens, words }: Sentence, first: number, length: number): void {
  const sign = tokens[first - 1];
  if (sign.surface.length > 1) return;
  const followsNumber = words[first - 2]?.needs === Needs.Number;
  if ('〜~～'.includes(sign.surface)) {
    if (followsNumber || words[first - 3]?.needs === Needs.Number) setReading(sign, 'カラ');
  } else if ('-−－'.includes(sign.surface) && !followsNumber && length > 1) {
    if (/^(度|℃|°|点|%|％|円)/.test(tokens[first + length - 1].surface))
      setReading(sign, 'マイナス');
  }
}
