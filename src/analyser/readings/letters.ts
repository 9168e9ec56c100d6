const NAMES =
  'エー ビー シー ディー イー エフ ジー エイチ アイ ジェー ケー エル エム エヌ オー ピー キュー アール エス ティー ユー ブイ ダブリュー エックス ワイ ゼット'.split(
    ' ',
  );

/** Up to three capitals, or more with no vowel but at one end. */
const SPELT_OUT =
  /^(?:[a-z]|[A-Z]{1,3}|[AEIOU]?[B-DF-HJ-NP-TV-XZ]{3,6}|[B-DF-HJ-NP-TV-XZ]{3,6}[AEIOU])$/;
/** Capitals that are as likely to be said as a word. */
const WORD_LIKE =
  /^(?:[^AEIOU]{1,2}[AEIOU]{1,2}[^AEIOU]{1,2}|THE|ONE|TWO|YOU|ARE|AND|ALL|END|OFF|OUT|AIR|ACE|ART|ICE|SEA|PRO|GYM|FLY|DRY|CRY|SPY|WHY|SKY|TRY|NO|GO|ON|IN|OF|TO|UP|MY|BY|WE|OH|II|III)$/;

/**
 * A word in Latin letters, where it is certain to be spelt out: a lone letter, or capitals that
 * cannot be said as a word (NHK, USB). The answer is empty for any other.
 */
export function spellOut(word: string): string {
  if (!SPELT_OUT.test(word) || WORD_LIKE.test(word)) return '';
  return Array.from(word.toUpperCase(), (letter) => NAMES[letter.charCodeAt(0) - 0x41]).join('');
}
