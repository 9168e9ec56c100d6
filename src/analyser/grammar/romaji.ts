import { toRomaji } from 'wanakana';
import { Memo } from '../../support/memo.js';
import { toHiragana } from '../kana.js';
import type { Token } from '../token.js';
import { opens } from './boundary-rules.js';
import { standardSpelling } from './contractions.js';
import { isPredicate } from './set-phrases.js';
import { isSpoken } from './spellings.js';

import { setOf, type Word, wordsOf } from './words.js';

const MACRON = '\u0304';
/** What modified Hepburn writes otherwise than wanakana does. */
const HEPBURN = {
  customRomajiMapping: Object.fromEntries(
    `ー:${MACRON} を:o ふぁ:fa ふぃ:fi ふぇ:fe ふぉ:fo ふゅ:fyu てぃ:ti でぃ:di とぅ:tu どぅ:du てゅ:tyu でゅ:dyu うぃ:wi
    うぇ:we うぉ:wo いぇ:ye つぁ:tsa つぃ:tsi つぇ:tse つぉ:tso ゔぁ:va ゔぃ:vi ゔぇ:ve ゔぉ:vo くぁ:kwa くぉ:kwo
    っふぁ:ffa っふぃ:ffi っふぇ:ffe っふぉ:ffo ってぃ:tti っでぃ:ddi っどぅ:ddu `
      .split(/\s+/)
      .map((pair) => pair.split(':')),
  ),
};
const PUNCTUATION = new Map(
  ['。.', '、,', '「“', '」”', '『“', '』”', '・ '].map(([from, to]) => [from, to]),
);
const LONG_I = /(?<=[いきぎしじちにひびぴみり])ー/g;
const IN_LATIN = /^\p{sc=Latin}[^\p{sc=Han}ぁ-ヺ]*$/u;
const MAX_REMEMBERED = 50_000;
const INFLECTING_PARTICLES = setOf('て で ば たり だり ちゃ じゃ ながら つつ たって');
const SEPARATE_AUXILIARIES = /^特殊・(ダ|デス|ヤ|ジャ)$|^(形容詞・イ段|五段|文語・ベシ)/;
const TITLES = setOf('さん ちゃん くん 君 様 さま 氏');
/** wanakana recurses on each kana, so a long run goes to it in pieces. */
const KANA = /[ぁ-ゖー]{1,200}[ゃゅょー]?/g;

/** Modified Hepburn, with a space between words. A verb is one word with its endings. */
export function romajiOf(text: string, tokens: readonly Token[]): string {
  const words = wordsOf(tokens);
  const sounds = words.map(
    (word, at) =>
      (at > 0 ? spaceBetween(words[at - 1], word, text) : '') + soundOf(word, words[at - 1]),
  );
  return sounds.join('').replace(KANA, romanise).replace(/ {2,}/g, ' ');
}

const romanised = new Memo<string>(MAX_REMEMBERED);

function romanise(kana: string): string {
  const known = romanised.get(kana);
  if (known !== undefined) return known;
  // However far a vowel is stretched, it has one macron.
  const romaji = toRomaji(kana, HEPBURN).replace(
    /([aiueo]?)\u0304+/g,
    (_, vowel) => vowel && vowel + MACRON,
  );
  return romanised.set(kana, romaji.normalize());
}

/** In hiragana, or as written where there is nothing to romanise. */
function soundOf({ surface, kind, reading, token }: Word, before: Word | undefined): string {
  if (isSpoken(token, before?.token) && !IN_LATIN.test(surface)) {
    const sound = toHiragana((surface === token.surface && token.pronunciation) || reading);
    // A long i is written twice, except in a word that spells it with a bar.
    return surface.includes('ー') ? sound : sound.replace(LONG_I, 'い');
  }
  if (kind !== 'symbol') return toHiragana(surface.normalize('NFKC'));
  // A face keeps its wide and narrow characters.
  const sign = surface.length === 1 ? surface.normalize('NFKC') : surface;
  return PUNCTUATION.get(sign) ?? sign;
}

function spaceBetween(left: Word, right: Word, text: string): string {
  const gap = text.slice(left.end, right.start);
  if (gap !== '') return gap.includes('\n') ? '\n' : ' ';
  if (opens(left) || /^[@#]$/.test(left.surface)) return '';
  if (right.kind === 'symbol') return opens(right) ? ' ' : '';
  if (left.kind === 'symbol') return ' ';
  // A doubled consonant or a long vowel cannot be written across a space.
  const sharesSound =
    right.surface.startsWith('ー') || (left.reading.endsWith('ッ') && left.kind !== 'interjection');
  return sharesSound || left.kind === 'prefix' || isEnding(left, right) ? '' : ' ';
}

/** Whether a word is written as part of the one before it. */
function isEnding(left: Word, right: Word): boolean {
  switch (right.kind) {
    case 'number':
      return left.kind === 'number';
    case 'suffix':
    case 'counter':
      return !TITLES.has(right.surface);
    case 'verbSuffix':
      return true;
    case 'auxiliary':
      return isPredicate(left) && !SEPARATE_AUXILIARIES.test(right.type);
    case 'auxiliaryStem':
      return /^(連用形|ガル接続)$/.test(left.form);
    case 'helperVerb':
    case 'helperAdjective':
      return isPredicate(left) || standardSpelling(right) !== undefined || right.lemma === 'っぽい';
    default:
      return isPredicate(left) && left.form !== '基本形' && INFLECTING_PARTICLES.has(right.surface);
  }
}
