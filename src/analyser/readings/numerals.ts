import { type Counter, count, type Numeral, parseCounter } from './counters.js';

const DIGITS = '〇一二三四五六七八九';
const GROUPS = ['', '万', '億', '兆'];
const MAX_DIGITS = 4 * GROUPS.length;

const SOUNDS: Readonly<Record<string, string>> = {
  〇: 'ゼロ',
  零: 'レイ',
  一: 'イチ',
  二: 'ニ',
  三: 'サン',
  四: 'ヨン',
  五: 'ゴ',
  六: 'ロク',
  七: 'ナナ',
  八: 'ハチ',
  九: 'キュウ',
  何: 'ナン',
  数: 'スウ',
  幾: 'イク',
};

/** Units change the sound of the digit before them just as counters do. */
const UNITS: Readonly<Record<string, Counter>> = {
  十: parseCounter('ジュウ', false),
  百: parseCounter('ヒャク voiced=三何 clips=六八', false),
  千: parseCounter('セン voiced=三何 clips=一八', false),
  万: parseCounter('マン', false),
  億: parseCounter('オク', false),
  兆: parseCounter('チョウ', false),
  点: parseCounter('テン ~〇=レイ', false),
};

const OLD_FORMS: Readonly<Record<string, string>> = {
  壱: '一',
  弐: '二',
  参: '三',
  拾: '十',
  萬: '万',
};
const DIGIT = '[0-9０-９]';
export const NUMERAL = new RegExp(
  `^(?:${DIGIT}+(?:[,，]${DIGIT}{3})*(?:[.．]${DIGIT}+)*|[${DIGITS}零十百千万億兆何数幾壱弐萬])+$`,
);

/** Each digit alone, as in a phone number. */
export const digitByDigit = (digits: string): string =>
  digits.replace(/\d/g, (digit) => DIGITS[Number(digit)]);

/** Spells a numeral in the kanji that are spoken: 1,203.5 as 千二百三点五. */
export function inKanji(numeral: string): string {
  return numeral.replace(/[壱弐参拾萬]|(\.)?([\d,]+)/g, (old, point, digits) => {
    if (!digits) return OLD_FORMS[old];
    return point ? `点${digitByDigit(digits)}` : wholeInKanji(digits.replaceAll(',', ''));
  });
}

function wholeInKanji(digits: string): string {
  if (digits.startsWith('0') || digits.length > MAX_DIGITS) return digitByDigit(digits);
  let kanji = '';
  for (let at = 0; at < digits.length; at++) {
    const place = digits.length - 1 - at;
    const digit = Number(digits[at]);
    const unit = ['', '十', '百', '千'][place % 4];
    // 1000 is 千, but 11000 is 一万一千 and 10000000 is 一千万.
    const saysOne = unit === '' || (unit === '千' && digits.length > 4);
    if (digit > 0) kanji += (digit > 1 || saysOne ? DIGITS[digit] : '') + unit;
    if (unit === '' && Number(digits.slice(Math.max(0, at - 3), at + 1)) > 0) {
      kanji += GROUPS[place / 4];
    }
  }
  return kanji;
}

/** Kanji used as digits, as in 二〇二四, in Arabic digits. Undefined for others, and for 二三, "a few". */
function asDigits(numeral: string): string | undefined {
  if (numeral.length < 2 || !/^[〇一二三四五六七八九]+$/.test(numeral)) return undefined;
  if (numeral.length === 2 && DIGITS.includes(numeral)) return undefined;
  return Array.from(numeral, (kanji) => DIGITS.indexOf(kanji)).join('');
}

/** The kanji that are spoken for each token of a numeral. */
export function spell(written: readonly string[], isCounted: boolean): string[] {
  const joined = written.join('');
  const whole =
    asDigits(joined) ?? (written.length === 1 || /^\d+$/.test(joined) ? joined : undefined);
  // 1000万 is いっせんまん.
  if (whole === undefined)
    return written.map((part, n) =>
      part === '1000' && n + 1 < written.length ? '一千' : inKanji(part),
    );
  const isCode = !isCounted && /^\d{10,}$/.test(whole);
  const kanji = isCode
    ? digitByDigit(whole)
    : inKanji(isCounted ? whole.replace(/^0(?=\d$)/, '') : whole);
  return written.map((_, n) => kanji.slice(n, n + 1 < written.length ? n + 1 : undefined));
}

export function spoken(kanji: string): Numeral {
  const sounds: string[] = [];
  for (const character of kanji) {
    const unit = UNITS[character];
    if (!unit || sounds.length === 0) sounds.push(unit?.reading ?? SOUNDS[character]);
    else sounds.push(count({ kanji: kanji.slice(0, sounds.length), sounds }, unit));
  }
  // "Four or five" is しご.
  if (kanji === '四五') sounds[0] = 'シ';
  return { kanji, sounds };
}

const WIDE = /[！-～]/;

/** Full-width digits, letters and marks as ASCII. */
export const narrow = (text: string): string =>
  WIDE.test(text)
    ? text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    : text;
