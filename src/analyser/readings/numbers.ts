import { Memo } from '../../support/memo.js';
import type { Classifier, Sentence } from './classifier.js';
import type { Counters, CounterUse } from './counter-uses.js';
import { count, regularCounter } from './counters.js';
import type { Homographs } from './homographs.js';
import { readNotation } from './notations.js';
import { NUMERAL, narrow, spell, spoken } from './numerals.js';
import { lengthened } from './sounds.js';
import { type Draft, Needs } from './word.js';

/** A longer run of numerals is read in parts. */
const MAX_TOKENS = 32;
/** The same few amounts make up most of any text, so their sounds are kept. */
const MAX_REMEMBERED = 10_000;
const MAX_REMEMBERED_LENGTH = 24;
/** Vertical writing parts thousands with 、, as in １、５００. */
const THOUSANDS = /^(?:[０-９]{1,2}、[０-９]|[\d０-９]{1,3}、[0０])[\d０-９]{2}$/;
/** Signs that are written before an amount and spoken after it. */
const CURRENCIES = new Map(
  Object.entries({ $: 'ドル', '＄': 'ドル', '¥': '円', '￥': '円', '€': 'ユーロ', '£': 'ポンド' }),
);

/** Reads numbers together with their counters. */
export class Numbers {
  private readonly said = new Memo<readonly Sound[]>(MAX_REMEMBERED, MAX_REMEMBERED_LENGTH);

  constructor(
    private readonly counters: Counters,
    private readonly homographs: Homographs,
    private readonly classifier: Classifier,
  ) {}

  /** Reads the number that begins at a token. Returns how many tokens that has settled. */
  read(sentence: Sentence, first: number): number {
    const { tokens } = sentence;
    const hasMark = tokens[first].surface.length > 3 || tokens[first + 1]?.pos[0] === '記号';
    const notation = hasMark ? readNotation(tokens, first, this.counters) : undefined;
    for (const [n, reading] of notation?.entries() ?? [])
      setSound(tokens[first + n], soundOf(reading));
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

    let written = narrow(tokens[first].surface);
    for (let n = 1; n < places.length; n++) written += ` ${narrow(tokens[places[n]].surface)}`;
    const sign = first > 0 ? CURRENCIES.get(tokens[first - 1].surface) : undefined;
    const variant = use ? this.variantOf(sentence, first, end, written, use) : '';
    const key = `${written}|${use ? tokens[end].surface + words[end].reading + variant : sign}`;
    const sounds =
      this.said.get(key) ??
      this.said.set(key, this.say(written.split(' '), use, variant, sign).map(soundOf));
    for (let n = 0; n < sounds.length; n++)
      setSound(tokens[n < places.length ? places[n] : end], sounds[n]);
    return end - first + (use ? 1 : 0);
  }

  /** A reading that the context gives to the whole (ツイ.タチ) or to the counter (ブン), if any. */
  private variantOf(
    sentence: Sentence,
    first: number,
    at: number,
    written: string,
    use: CounterUse,
  ): string {
    const { homographs, classifier } = this;
    const pair = homographs.named(
      (written.includes(' ') ? written.replaceAll(' ', '') : written) + use.numeral + use.text,
    );
    const whole = pair && classifier.choose(pair, sentence, first, at).reading;
    if (whole?.includes('.')) return whole;
    const homograph = homographs.named(`#${use.text}`);
    const choice = homograph && classifier.choose(homograph, sentence, at, at);
    return choice?.index ? choice.reading : '';
  }

  /** A reading for each token of a numeral, and then for its counter. */
  private say(
    written: string[],
    use: CounterUse | undefined,
    variant: string,
    sign = '',
  ): string[] {
    const parts = spell(written, use !== undefined);
    const numeral = spoken(parts.join('') + (use?.numeral ?? ''));
    let ending = '';
    if (variant.includes('.')) [numeral.sounds.fill('')[0], ending] = variant.split('.');
    else {
      const other =
        variant && (this.counters.named(`${use?.text}:${variant}`) ?? regularCounter(variant));
      const counter = other || (use?.counter ?? this.counters.named(sign));
      if (counter) ending = count(numeral, counter);
    }
    const readings = parts.map(({ length }) => numeral.sounds.splice(0, length).join(''));
    if (use) readings.push(numeral.sounds.join(''));
    readings[readings.length - 1] += ending + (use?.rest ?? '');
    return sharedOut(readings);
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
    // 第一志望 and 一都市 keep their イチ.
    const isOneOfMany = tokens[at - 2]?.surface === '第' || tokens[at - 1].surface === '一';
    const keepsSound = isOneOfMany && use.text.length > 1;
    return use.isListed || (isJoined && !keepsSound) ? use : undefined;
  }
}

type Sound = Pick<Draft, 'reading' | 'pronunciation'>;

const soundOf = (reading: string): Sound => ({
  reading,
  pronunciation: lengthened(reading).replace(/^トオ/, 'トー'),
});

function setSound(token: Draft, { reading, pronunciation }: Sound): void {
  token.reading = reading;
  token.pronunciation = pronunciation;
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

/** Any numeral may stand beside a unit, but only kanji digits beside each other. */
function mayFollow(before: string, after: string): boolean {
  const pair = before.slice(-1) + after[0];
  return (
    /[十百千万億兆萬]|[〇一二三四五六七八九]{2}/.test(pair) &&
    NUMERAL.test(before) &&
    NUMERAL.test(after)
  );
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
    if (followsNumber || words[first - 3]?.needs === Needs.Number) setSound(sign, soundOf('カラ'));
  } else if ('-−－'.includes(sign.surface) && !followsNumber && length > 1) {
    if (/^(度|℃|°|点|%|％|円)/.test(tokens[first + length - 1].surface))
      setSound(sign, soundOf('マイナス'));
  }
}
