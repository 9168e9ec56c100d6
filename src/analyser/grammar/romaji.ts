import { toRomaji } from 'wanakana';
import { toHiragana } from '../kana.js';
import type { Token } from '../token.js';
import { opens } from './boundary-rules.js';
import { standardSpelling } from './contractions.js';
import { isPredicate } from './set-phrases.js';
import { isSpoken } from './spellings.js';
import { KINDS } from './word-classes.js';
import { setOf, type Word, wordsOf } from './words.js';

const MACRON = '\u0304';
/** What modified Hepburn writes otherwise than wanakana does. */
const HEPBURN = {
  customRomajiMapping: Object.fromEntries(
    `ー:${MACRON} を:o ふぁ:fa ふぃ:fi ふぇ:fe ふぉ:fo ふゅ:fyu てぃ:ti でぃ:di とぅ:tu どぅ:du てゅ:tyu でゅ:dyu うぃ:wi
    うぇ:we うぉ:wo いぇ:ye つぁ:tsa つぃ:tsi つぇ:tse つぉ:tso ゔぁ:va ゔぃ:vi ゔぇ:ve ゔぉ:vo くぁ:kwa くぉ:kwo
    っふぁ:ffa っふぃ:ffi っふぇ:ffe っふぉ:ffo ってぃ:tti っでぃ:ddi っどぅ:ddu ・:·`
      .split(/\s+/)
      .map((pair) => pair.split(':')),
  ),
};
const PUNCTUATION: Record<string, string> = {
  '。': '.',
  '、': ',',
  '「': '“',
  '」': '”',
  '『': '“',
  '』': '”',
  '・': ' ',
};
const INFLECTING_PARTICLES = setOf('て で ば たり だり ちゃ じゃ ながら つつ たって');
const SEPARATE_AUXILIARIES = /^特殊・(ダ|デス|ヤ|ジャ)$|^(形容詞・イ段|五段|文語・ベシ)/;
const TITLES = setOf('さん ちゃん くん 君 様 さま 氏');
const KANA = /[ぁ-ゖー]+/g;

/** Modified Hepburn, with a space between words. A verb is one word with its endings. */
export function romajiOf(text: string, tokens: readonly Token[]): string {
  const words = wordsOf(tokens);
  const sounds = words.map((word, at) => {
    const gap = at === 0 ? '' : text.slice(words[at - 1].end, word.start);
    const space = gap.includes('\n')
      ? '\n'
      : gap !== '' || (at > 0 && isApart(words[at - 1], word))
        ? ' '
        : '';
    return space + soundOf(word, words[at - 1]);
  });
  return sounds.join('').replace(KANA, romanise).replace(/ {2,}/g, ' ');
}

const romanised = new Map<string, string>();

function romanise(kana: string): string {
  let romaji = romanised.get(kana);
  if (romaji === undefined) {
    // However far a vowel is stretched, it has one macron.
    romaji = toRomaji(kana, HEPBURN)
      .replace(/([aiueo]?)\u0304+/g, (_, vowel) => vowel && vowel + MACRON)
      .normalize();
    if (romanised.size === 50_000) romanised.clear();
    if (kana.length <= 12) romanised.set(kana, romaji);
  }
  return romaji;
}

/** In hiragana, or as written where there is nothing to romanise. */
function soundOf(word: Word, before: Word | undefined): string {
  const { surface, token } = word;
  if (
    !isSpoken(token, before?.token) ||
    (/^[\p{sc=Latin}]/u.test(surface) && !/[\p{sc=Han}ぁ-ヺ]/u.test(surface))
  ) {
    const written =
      word.kind === 'symbol' && surface.length > 1 ? surface : surface.normalize('NFKC');
    return PUNCTUATION[written] ?? (word.kind === 'symbol' ? written : toHiragana(written));
  }
  if (surface === 'は' || surface === 'へ')
    return KINDS[word.kind] === 'particle' ? (surface === 'は' ? 'わ' : 'え') : surface;
  return toHiragana((surface === token.surface && token.pronunciation) || word.reading);
}

function isApart(left: Word, right: Word): boolean {
  if (right.kind === 'symbol' && !isSpoken(right.token, left.token))
    return opens(right) && !opens(left);
  if (left.kind === 'symbol') return !opens(left);
  if (
    left.kind === 'prefix' ||
    (left.reading.endsWith('ッ') && left.kind !== 'interjection') ||
    /^[ーっ]/.test(right.surface)
  )
    return false;
  switch (right.kind) {
    case 'number':
      return left.kind !== 'number';
    case 'suffix':
    case 'counter':
      return TITLES.has(right.surface);
    case 'verbSuffix':
      return false;
    case 'auxiliary':
      return (
        !isPredicate(left) ||
        SEPARATE_AUXILIARIES.test(right.type) ||
        (right.lemma === 'ない' && left.surface.endsWith('く') && left.kind === 'adjective')
      );
    case 'auxiliaryStem':
      return !/^(連用形|ガル接続)$/.test(left.form);
    case 'helperVerb':
    case 'helperAdjective':
      return !isPredicate(left) && !standardSpelling(right) && right.lemma !== 'っぽい';
    default:
      return !(
        KINDS[right.kind] === 'particle' &&
        isPredicate(left) &&
        left.form !== '基本形' &&
        INFLECTING_PARTICLES.has(right.surface)
      );
  }
}
