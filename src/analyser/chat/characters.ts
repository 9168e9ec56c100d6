/** What the rules for chat know of each UTF-16 unit. It is worked out once, at build time. */
export interface ChatCharacters {
  /** The unit that the dictionary has in this one's place: ｶ is looked up as カ. */
  readonly folds: Uint16Array;
  /** The script in the low bits, and flags above. */
  readonly traits: Uint8Array;
}

export const enum Script {
  /** White space and control characters, which belong to no token. */
  Blank,
  Hiragana,
  Katakana,
  Kanji,
  Letter,
  Symbol,
}

export const enum Trait {
  /** The bits that hold the script. */
  Script = 7,
  /** Is looked up as another unit, or is part of the character before it. */
  Respelled = 8,
  /** May begin something that stays whole: see atoms.ts. */
  OpensAtom = 16,
  /** So common that it opens an atom only where another of its kind, or a symbol, follows. */
  Punctuation = 32,
  /** Belongs to the Japanese character before it: ゃ, ァ, ー, 々. */
  Clings = 64,

  /** May lengthen the sound before it: see stretch.ts. */
  MayStretch = 128,

  // A unit has the rest by its place in a text.
  /** No word begins or ends just before it. */
  Inside = 256,
  /** A word that begins here may be stretched. */
  NearStretch = 512,
  /** An atom begins here. */
  Atom = 1024,
}

/** Forms of kanji that names use and IPADIC lacks, each before its usual form. */
const VARIANT_KANJI = '髙高﨑崎德徳剝剥頰頬塡填𠮷吉𠮟叱𡈽土𠀋丈瀨瀬栁柳槗橋嚙噛摑掴瘦痩醬醤麵麺';
export const usualKanji = new Map(
  Array.from(VARIANT_KANJI.matchAll(/(.)(.)/gu), ([, variant, usual]) => [variant, usual]),
);

/** Combining marks, variation selectors, joiners and half-width voicing marks. */
export const isMark = (character: string): boolean => /[\p{M}\p{Join_Control}ﾞﾟ]/u.test(character);

export function chatCharacters(): ChatCharacters {
  const folds = new Uint16Array(0x10000);
  const traits = new Uint8Array(0x10000);
  for (let unit = 0; unit <= 0xffff; unit++) {
    const character = String.fromCharCode(unit);
    const folded = foldCharacter(character);
    const script = scriptOf(folded);
    const isRespelled = folded !== character || isMark(character) || /\p{Cs}/u.test(character);
    const opensAtom =
      script === Script.Letter ||
      script === Script.Symbol ||
      /[笑草ヽヾ〇一二三四五六七八九]/.test(folded);
    folds[unit] = folded.charCodeAt(0);
    traits[unit] =
      script |
      (isRespelled ? Trait.Respelled : 0) |
      (/[。、！？「」]/.test(folded) ? Trait.Punctuation : opensAtom ? Trait.OpensAtom : 0) |
      (/[ゃゅょャュョァィゥェォー々]/.test(folded) ? Trait.Clings : 0) |
      (/[ー〜ぁぃぅぇぉ]/.test(folded) ? Trait.MayStretch : 0);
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
  if (/[\p{White_Space}\p{Cc}]/u.test(character)) return Script.Blank;
  if (/[ぁ-ゖゝゞ]/.test(character)) return Script.Hiragana;
  if (/[ァ-ヺー-ヾㇰ-ㇿ]/.test(character)) return Script.Katakana;
  if (/[\p{sc=Han}〆]/u.test(character)) return Script.Kanji;
  return /[\p{L}\p{Nd}]/u.test(character) && !/[ﾞﾟ]/.test(character)
    ? Script.Letter
    : Script.Symbol;
}
