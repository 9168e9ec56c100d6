import type { Classifier, Sentence } from './classifier.js';
import type { Counters, CounterUse } from './counter-uses.js';
import { count, regularCounter } from './counters.js';
import type { Homographs } from './homographs.js';
import { readNotation } from './notations.js';
import { asDigits, digitByDigit, inKanji, narrow, soundsOf } from './numerals.js';
import { lengthened } from './sounds.js';
import { type Draft, Needs } from './word.js';

/** A longer run of numerals is read in parts. */
const MAX_TOKENS = 32;
/** Signs that are written before an amount and spoken after it. */
const CURRENCIES = new Map(
  Object.entries({ $: 'ドル', '¥': '円', '￥': '円', '€': 'ユーロ', '£': 'ポンド' }),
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
    let end = first + 1;
    while (end - first < MAX_TOKENS && continuesNumeral(sentence, end)) end++;
    const use = this.counterAt(sentence, end);
    // With no counter, a lone 何, 数 or 一 is an ordinary word.
    const isCounted = use && (use.isListed || words[first].pos[1] === '数');
    if (end === first + 1 && !isCounted && words[first].reading !== '') return 0;

    const written = tokens.slice(first, end).map(({ surface }) => narrow(surface));
    const parts = spell(written, use !== undefined);
    const numeral = parts.join('') + (use?.numeral ?? '');
    const sounds = soundsOf(numeral);
    const currency = first > 0 && CURRENCIES.get(narrow(tokens[first - 1].surface));
    const unit = currency && this.counters.named(currency);
    let ending = unit && !use ? count(numeral, sounds, unit) : '';
    if (use)
      ending = this.readCounter(sentence, first, end, use, written.join(''), numeral, sounds);

    const readings = parts.map(({ length }) => sounds.splice(0, length).join(''));
    if (use) readings.push(sounds.join('') + ending + use.rest);
    else readings[readings.length - 1] += ending;
    for (const [n, reading] of sharedOut(readings).entries())
      setReading(tokens[first + n], reading);
    return readings.length;
  }

  /** Returns the counter's sound, and changes the numeral's `sounds` to suit it. */
  private readCounter(
    sentence: Sentence,
    first: number,
    at: number,
    { text, counter, numeral: own }: CounterUse,
    written: string,
    numeral: string,
    sounds: string[],
  ): string {
    // Some pairs have a reading of their own in some contexts, as 一日 has ツイ.タチ.
    const pair = this.homographs.named(written + own + text);
    const [number, unit] = pair
      ? this.classifier.choose(pair, sentence, first, at).reading.split('.')
      : [];
    if (unit) {
      sounds.fill('')[0] = number;
      return unit;
    }
    const homograph = this.homographs.named(`#${text}`);
    const choice = homograph && this.classifier.choose(homograph, sentence, at, at);
    if (!choice?.index) return count(numeral, sounds, counter);
    const other = this.counters.named(`${text}:${choice.reading}`);
    return count(numeral, sounds, other ?? regularCounter(choice.reading));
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

function continuesNumeral({ tokens, words }: Sentence, at: number): boolean {
  if (words[at]?.needs !== Needs.Number || tokens[at - 1].end < tokens[at].start) return false;
  return mayFollow(tokens[at - 1].surface, tokens[at].surface);
}

/** Anything may stand beside a unit, but only kanji digits beside each other. */
const mayFollow = (before: string, after: string): boolean =>
  /[十百千万億兆] |^[^:：]* [十百千万億兆萬]|[〇一二三四五六七八九] [〇一二三四五六七八九]/.test(
    `${before} ${after}`,
  );

/** The kanji that are spoken for each token of a numeral. */
function spell(written: readonly string[], isCounted: boolean): string[] {
  const whole = asDigits(written.join('')) ?? (written.length === 1 ? written[0] : undefined);
  if (whole === undefined) return written.map(inKanji);
  const isCode = !isCounted && /^\d{10,}$/.test(whole);
  const kanji = isCode
    ? digitByDigit(whole)
    : inKanji(isCounted ? whole.replace(/^0(?=\d$)/, '') : whole);
  return written.map((_, n) => kanji.slice(n, n + 1 < written.length ? n + 1 : undefined));
}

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
