/** What the rules for chat know of each UTF-16 unit. It is worked out once, at build time. */
export interface ChatCharacters {
  /** The unit that the dictionary has in this one's place: ｶ is looked up as カ. */
  readonly folds: Uint16Array;
  /** The script in the low bits, and flags above. */
  readonly traits: Uint8Array;
}

/** Scripts. White space and control characters are BLANK, and belong to no token. */
export const SCRIPT = 7;
export const BLANK = 0;
export const HIRAGANA = 1;
export const KATAKANA = 2;
export const KANJI = 3;
export const LETTER = 4;
export const SYMBOL = 5;

/** Is looked up as another unit, or is part of the character before it. */
export const RESPELLED = 8;
/** May begin something that stays whole: see atoms.ts. */
export const OPENS_ATOM = 16;
/** A mark so common that it is tried as an atom only where another opener follows. */
export const PUNCTUATION = 32;
/** After kana, it belongs to the same syllable: ゃ, ァ, ー. */
export const CLINGS = 64;

/** Forms of kanji that names use and IPADIC lacks, each before its usual form. */
const VARIANT_KANJI = '髙高﨑崎德徳剝剥頰頬塡填𠮷吉𠮟叱𡈽土𠀋丈瀨瀬栁柳槗橋嚙噛摑掴瘦痩醬醤麵麺';
export const usualKanji = new Map(
  Array.from(VARIANT_KANJI.matchAll(/(.)(.)/gu), ([, variant, usual]) => [variant, usual]),
);

/** Combining marks, variation selectors, joiners and half-width voicing marks. */
export const isMark = (character: string): boolean => /[\p{M}\u200c\u200dﾞﾟ]/u.test(character);

export function chatCharacters(): ChatCharacters {
  const folds = new Uint16Array(0x10000);
  const traits = new Uint8Array(0x10000);
  for (let unit = 0; unit <= 0xffff; unit++) {
    const character = String.fromCharCode(unit);
    const folded = foldCharacter(character);
    const script = scriptOf(folded);
    const isRespelled = folded !== character || isMark(character) || /\p{Cs}/u.test(character);
    const opensAtom = script === LETTER || script === SYMBOL || /[笑草ヽヾ]/.test(folded);
    folds[unit] = folded.charCodeAt(0);
    traits[unit] =
      script |
      (isRespelled ? RESPELLED : 0) |
      (opensAtom ? OPENS_ATOM : 0) |
      (/[。、！？「」]/.test(folded) ? PUNCTUATION : 0) |
      (/[ゃゅょャュョァィゥェォー]/.test(folded) ? CLINGS : 0);
  }
  return { folds, traits };
}

function foldCharacter(character: string): string {
  if (/[０-９Ａ-Ｚａ-ｚ｡-ﾝ]/.test(character)) return character.normalize('NFKC');
  if (/[～~]/.test(character)) return '〜';
  const folded = usualKanji.get(character) ?? character.normalize('NFC');
  return folded.length === 1 ? folded : character;
}

export function scriptOf(character: string): number {
  if (/[\p{White_Space}\p{Cc}]/u.test(character)) return BLANK;
  if (/[ぁ-ゖゝゞ]/.test(character)) return HIRAGANA;
  if (/[ァ-ヺー-ヾㇰ-ㇿ]/.test(character)) return KATAKANA;
  if (/[\p{sc=Han}〆]/u.test(character)) return KANJI;
  return /[\p{L}\p{Nd}]/u.test(character) && !/[ﾞﾟ]/.test(character) ? LETTER : SYMBOL;
}
