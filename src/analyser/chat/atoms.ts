import { Script, Trait } from './characters.js';
import { kaomojiEnd } from './kaomoji.js';
import type { Sentence } from './sentence.js';

/** An atom is a stretch of text that stays whole: a word may hold one, but none may cut it. */
export interface Atom {
  readonly end: number;
  readonly kind: 'SYMBOL' | 'LINK' | 'NUMBER' | 'FOREIGN';
}

type Rule = readonly [kind: Atom['kind'], end: (text: string, start: number) => number];

const raw = String.raw;

function matching(source: string, flags = 'u'): Rule[1] {
  let pattern: RegExp | undefined;
  return (text, start) => {
    pattern ??= new RegExp(source, `${flags}y`);
    pattern.lastIndex = start;
    return pattern.test(text) ? pattern.lastIndex : 0;
  };
}

// Every repetition is bounded, so that no text makes a pattern slow or overflows its stack.
const PICTURE = raw`\p{Extended_Pictographic}[\ufe0e\ufe0f\p{Emoji_Modifier}\u{e0020}-\u{e007f}]{0,9}`;
const EMOJI = raw`${PICTURE}(?:\u200d${PICTURE}){0,9}|\p{RI}{2}|[#*\d]\ufe0f?\u20e3`;
/** Slack allows Japanese names. After a letter, colons part fields instead: 時間:未定:要相談. */
const JAPANESE_EMOJI = raw`(?<![ァ-ー一-龠々\w]):(?=[\w+-]{0,31}[ぁ-ー一-龠])[\wぁ-ゖァ-ヺー一-龠々+-]{1,32}:|:[ぁ-ゖァ-ヺー一-龠々][\wぁ-ゖァ-ヺー一-龠々+-]{0,31}:(?![ァ-ー一-龠\d])`;
export const CUSTOM_EMOJI = raw`<a?:\w{1,64}:\d{1,20}>|(?::(?:(?=\d*[a-z_])[\w+-]{1,64}|[+-]1|100):)(?::skin-tone-\d:)?|${JAPANESE_EMOJI}`;
const MENTION = raw`<(?:[@#][!&]?\w|![a-z]|t:-?\d|id:|/[^\s<>:][^<>:\n]{0,99}:\d|https?://|mailto:)[^<>\n]{0,4000}>|@(?:everyone|here|channel)\b`;
const URL_PART = raw`[\w\-.~:/?#@!$&*+,;=%']|\([\w\-.%,]{0,200}\)|\[\w{0,20}\]`;
/** Japanese is part of a link only as a name deep in it: /wiki/日本語. Elsewhere the text goes on. */
const JAPANESE_NAME = raw`(?<=\w/[\w.-]{1,63}/|[=#])[ァ-ヺー一-龠々]{1,100}`;
const HOST = raw`(?:[a-z\d-]{1,63}\.){1,8}(?:com|net|org|jp|io|gg|dev|be|tv|me)(?=/)`;
const URL = raw`(?:https?://|www\.(?=[a-z\d-]{1,63}\.[a-z])|${HOST})(?:${URL_PART}|${JAPANESE_NAME}){1,4000}(?<![.,;:!?'*~])`;
const EMAIL = raw`[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}`;
const LAUGHTER = raw`[wｗWＷ]{20,2000}|(?:[wｗ]{1,20}|[WＷ]{2,20})(?![a-zA-Zａ-ｚＡ-Ｚ]|/[a-z])|[(（](?:笑{1,9}|爆笑?|苦笑)[)）]|草{2,2000}|笑{2,2000}|笑(?![わいうえおっみむまめん\p{sc=Han}])`;

const DIGIT = '[0-9０-９]';
const NUMBER = [
  raw`${DIGIT}{1,2}(?:[:：]${DIGIT}{2}){1,2}(?!${DIGIT})`,
  raw`${DIGIT}{4}([-/／])${DIGIT}{1,2}\1${DIGIT}{1,2}(?!${DIGIT})`,
  raw`${DIGIT}{1,2000}(?:[,，]${DIGIT}{3}(?!${DIGIT})){0,9}(?:[.．]${DIGIT}{1,2000}){0,3}`,
].join('|');

/** Kanji used as digits are: 二〇二四. Two alone are a range, as in 二三日. */
const KANJI_DIGITS =
  '[一二三四五六七八九](?:[〇一二三四五六七八九]{2,2000}|〇)|〇[一二三四五六七八九][〇一二三四五六七八九]{0,2000}';

const LATIN = raw`[\p{sc=Latin}\p{M}]`;
/** Laughter straight after a word is not part of it: OKww. */
const LATIN_RUN = raw`(?:(?![wｗ]{20}|[wｗ]{2,20}(?!${LATIN}))${LATIN}|${DIGIT}){1,2000}`;
const LATIN_WORD = raw`(?=${LATIN})${LATIN_RUN}(?:(?:['’_&-]|\.(?![A-Z][a-z]))${LATIN_RUN}){0,20}(?:\+\+|(?<=\b[A-G])#)?`;
const NUMBERED_WORD = raw`(?:\d{1,3}(?:st|nd|rd|th)|[23]D|[48]K|[345]G)(?![a-zA-Z\d])`;
const OTHER_WORD = raw`(?:(?![ぁ-ーｦ-ﾟ\p{sc=Han}〆])[\p{L}\p{M}\p{Nd}]){1,2000}`;

/** !? and …… are one token each; brackets and emoji are never run together. */
const SYMBOLS = raw`[!?！？]{1,2000}|[\p{Ps}\p{Pe}\p{Pi}\p{Pf}<>]|([^\p{L}\p{Nd}])(?:\1(?![\p{M}^_]|[\wぁ-ー一-龠々]{1,64}:)){0,2000}`;

/** The first rule that matches decides. */
const AT_LETTER: readonly Rule[] = [
  ['SYMBOL', matching(raw`\d\ufe0f?\u20e3`)],
  ['LINK', matching(`${URL}|${EMAIL}`, 'i')],
  ['SYMBOL', kaomojiEnd],
  ['SYMBOL', matching(LAUGHTER)],
  ['FOREIGN', matching(NUMBERED_WORD)],
  ['NUMBER', matching(NUMBER)],
  ['FOREIGN', matching(`${LATIN_WORD}|${OTHER_WORD}`)],
];
const AT_KANJI: readonly Rule[] = [
  ['NUMBER', matching(KANJI_DIGITS)],
  ['SYMBOL', matching(LAUGHTER)],
];
const AT_SYMBOL: readonly Rule[] = [
  ['SYMBOL', matching(`${EMOJI}|${CUSTOM_EMOJI}|${LAUGHTER}`)],
  ['LINK', matching(MENTION)],
  ['SYMBOL', kaomojiEnd],
  ['SYMBOL', matching(SYMBOLS)],
];

const rulesAt = (script: number): readonly Rule[] =>
  script === Script.Letter ? AT_LETTER : script === Script.Kanji ? AT_KANJI : AT_SYMBOL;

/** Marks the atoms of a sentence, and lists them from left to right. */
export function findAtoms(sentence: Sentence): Atom[] {
  const atoms: Atom[] = [];
  const { text, traits } = sentence;
  for (let start = 0; start < text.length; start++) {
    const trait = traits[start];
    if ((trait & (Trait.OpensAtom | Trait.Inside)) !== Trait.OpensAtom) continue;
    for (const [kind, match] of rulesAt(trait & Trait.Script)) {
      const matchEnd = match(text, start);
      if (matchEnd === 0) continue;
      const end = sentence.nextBoundary(matchEnd - 1);
      traits[start] |= Trait.Atom;
      sentence.close(start + 1, end);
      atoms.push({ end, kind });
      start = end - 1;
      break;
    }
  }
  return atoms;
}
