const raw = String.raw;

/** Kana and kanji that serve as mouths, hands and cheeks. Any other shows that it is a word. */
const JAPANESE_PARTS = 'ーｰノﾉシｼツﾂヮワﾜロﾛエｴェｪへヘﾍつっヽヾゞゝ人皿益艸口罒灬〃ﾞﾟ';
const FACE_PART = raw`(?:[${JAPANESE_PARTS}]|[^()（）\p{Cc}\p{Emoji_Presentation}ぁ-ゖァ-ヺｦ-ﾝ\p{sc=Han}])`;
const ARMS = raw`\\＼/／_＿¯⊂⊃┌┐┘└┏┓┗┛╭╮╯╰٩۶وงวᕕᕗᕙᕤლщψΨσφ☞☜`;
const LEFT_ARM = raw`(?:\({1,4}(?=o\()|[｡。]?[ﾟ゜]｡?(?=\()|ε[=＝≡]|[${ARMS}ヽヾΣ∑≡]){0,6}[bdmopqvｍ]?`;
const RIGHT_ARM = [
  raw`[ノﾉ][シｼ]?[ﾞ゛]?(?![ァ-ーｦ-ﾟ])`,
  '[つっ](?![ぁ-ゖ])',
  raw`o\){1,4}|[ﾟ゜]｡`,
  '[bdmopqvｍ](?![a-zａ-ｚ])',
  raw`[${ARMS}ゞゝ]{1,4}(?:︵ ?┻━+┻)?`,
].join('|');

const BRACKETED = new RegExp(
  raw`${LEFT_ARM}(?:[(（]{1,4}(${FACE_PART}{1,20})[)）]{1,4}|ʕ(${FACE_PART}{3,9})ʔ)(?:${RIGHT_ARM})?`,
  'uy',
);
const BARE =
  /[\^＾][_＿\-oω▽∇.]?[\^＾]+[;；]?|[>＞][_＿.]?[<＜][;；]?|([T;；\-=@xXoO0])_+\1(?!\w)|(?:orz|[:;]-?[)(DP])(?![\w(])/y;

/** What eyes and mouths are drawn with, and plain remarks in brackets seldom hold. */
const FEATURE =
  /[\^＾´`｀_＿ﾟ゜°･・•∀∇∠」≧≦><＞＜;；'￣¯꒳\p{So}\p{Sk}\p{M}]|[^\P{L}a-zA-Zａ-ｚＡ-Ｚぁ-ー\p{sc=Han}]/gu;

/** Where the kaomoji that begins at `start` ends, or 0 if none does. */
export function kaomojiEnd(text: string, start: number): number {
  BARE.lastIndex = start;
  if (BARE.test(text)) return BARE.lastIndex;
  BRACKETED.lastIndex = start;
  const match = BRACKETED.exec(text);
  return match && isFace(match[1] ?? match[2]) ? BRACKETED.lastIndex : 0;
}

function isFace(inside: string): boolean {
  if (/^(?:ツ|([TOU0])[owAQ]\1|([-=+*@])[.oω]\2)$/.test(inside)) return true;
  const plain = inside.normalize('NFKC');
  if (inside.length < 2 || /[a-z]{3}|\d\d/i.test(plain)) return false;
  const features = inside.match(FEATURE)?.length ?? 0;
  const letters = new Set(plain.match(/[a-z\d]/gi)).size;
  // (T_T) repeats one letter; (x>0) and (A・B) have more letters than features.
  return features >= Math.max(/\d/.test(plain) ? 2 : 1, letters);
}
