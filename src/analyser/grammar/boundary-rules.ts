import { continuesPredicate, isPredicate, makesAVerb } from './set-phrases.js';
import { KINDS, type Kind } from './word-classes.js';
import { setOf, type Word } from './words.js';

const OPENING = /^[\p{Ps}\p{Pi}＜]$/u;
const SENTENCE_END = /[。！？!?]$/;
const HIRAGANA = /[ぁ-ゖ]/;
const COMMA = /^[、，,]$/;
/** Symbols that may stand inside a compound, unlike an emoji or an ellipsis. */
const JOINER = /^[\p{Pe}\p{Pf}\p{Pd}\p{Sc}\p{Sm}・･/／&＆:：;；.．'"%％°℃#＃*＊_〜～\s]$/u;
const AFTER_QUOTATION = /^(と|って|など|なんて|の|か|っ|み|で[しす]|だ)/;
const ENDINGS = setOf<Kind>(`particle caseParticle conjunctiveParticle finalParticle auxiliary
  auxiliaryStem verbSuffix`);
const SUFFIXES = setOf<Kind>('suffix counter');
const APART = setOf<Kind>('adnominal interjection filler');
/** Between two items, one of these belongs to the first: 蒸気圧、あるいは|平衡蒸気圧. */
const LISTING = setOf(
  'また または 又は あるいは および 及び もしくは ないし かつ ならびに 並びに そして すなわち つまり',
);
/** Words for the speaker's own time and for amounts. Talk is full of them, and Wikipedia is not. */
const STANDS_ALONE =
  setOf(`今日 きょう 本日 明日 あした 昨日 きのう 今朝 今夜 今晩 昨夜 一昨日 明後日 先日 今 いま
  さっき 最近 今回 前回 次回 今度 今週 先週 来週 今月 先月 来月 今年 去年 昨年 来年 毎日 毎朝 毎晩 毎週 毎月 毎年
  毎回 普段 今後 当時 結局 実際 全部 全て すべて みんな 皆 皆さん みなさん たくさん 沢山 いっぱい 一番 いちばん 多分
  結構 大変 色々 いろいろ 正直 昔 ほとんど 是非 一度 早速 あと ただいま 只今 ほんま 本当 ほんと 心から 心より`);

/**
 * Whether a phrase begins at a word, where grammar settles it. Undefined where it is a matter of
 * usage, as between two nouns.
 */
export function boundaryByRule(words: readonly Word[], at: number): boolean | undefined {
  const left = words[at - 1];
  const right = words[at];
  if (right.kind === 'symbol') return opens(right) && beforeBracket(words, at);
  if (left.kind === 'symbol') return afterSymbol(words, at);
  if (ENDINGS.has(right.kind)) return isWordInDisguise(words, at);
  if (right.kind === 'formalNoun' && (right.lemma === 'の' || right.lemma === 'ん')) return false;
  if (continuesPredicate(words, at)) return false;
  if (SUFFIXES.has(right.kind)) return isFinished(left) && undefined;
  if (left.kind === 'prefix') return !isHonorific(left) && undefined;
  if (right.start > left.end && HIRAGANA.test(left.surface + right.surface)) return true;
  if (isFinished(left)) return true;
  if (right.kind === 'conjunction') return isPredicate(left) || undefined;
  if (APART.has(left.kind) || APART.has(right.kind)) return true;
  if (right.kind === 'formalNoun') return undefined;
  if (STANDS_ALONE.has(left.surface)) return !continuesTime(left, right);
  if (left.kind === 'pronoun' && right.kind !== 'number' && left.lemma !== 'その他') return true;
  if (STANDS_ALONE.has(right.surface) || isHonorific(right) || right.kind === 'adverb') return true;
  if (left.kind === 'counter' && right.kind === 'naAdjective') return true;
  // Talk drops particles, as in 足痛い, so a predicate after a noun is its own phrase.
  return (KINDS[left.kind] === 'noun' && isFullPredicate(words, at)) || undefined;
}

export function opens({ surface }: Pick<Word, 'surface'>): boolean {
  return OPENING.test(surface);
}

function beforeBracket(words: readonly Word[], at: number): boolean | undefined {
  const left = words[at - 1];
  const isFace = words.slice(at + 1, at + 3).every(({ kind }) => kind === 'symbol');
  if (opens(left) || isFace) return false;
  if (left.kind === 'symbol') return SENTENCE_END.test(left.surface) || undefined;
  return KINDS[left.kind] !== 'noun' || undefined;
}

function afterSymbol(words: readonly Word[], at: number): boolean | undefined {
  const { surface } = words[at - 1];
  const right = words[at];
  if (opens(words[at - 1])) return false;
  if (SENTENCE_END.test(surface))
    return !(ENDINGS.has(right.kind) && AFTER_QUOTATION.test(right.surface));
  if (ENDINGS.has(right.kind)) return false;
  const before: Word | undefined = words[at - 2];
  if (!before || APART.has(before.kind)) return true;
  const mayJoin = COMMA.test(surface)
    ? right.kind === 'number' || LISTING.has(right.surface)
    : JOINER.test(surface) && !isFinished(before) && before.surface !== surface;
  return !mayJoin || undefined;
}

function isFinished({ kind, form }: Word): boolean {
  return (
    KINDS[kind] === 'particle' || kind === 'adnominal' || form === '基本形' || form === '体言接続'
  );
}

function isHonorific({ kind, surface }: Word): boolean {
  return kind === 'prefix' && /^[おご御]$/.test(surface);
}

/** A verb or an adjective that is not the tail of a compound noun, as 生まれ and 入り often are. */
function isFullPredicate(words: readonly Word[], at: number): boolean {
  const word = words[at];
  if ((word.kind !== 'verb' && word.kind !== 'adjective') || makesAVerb(word)) return false;
  if (word.surface.startsWith('づ')) return false;
  const next = words[at + 1]?.kind;
  return (
    (word.form !== '連用形' && word.surface.length > 1) ||
    next === 'auxiliary' ||
    next === 'conjunctiveParticle' ||
    next === 'helperVerb'
  );
}

/** Tagged as endings, but words of their own: 時間が|ない, ある|ものの, 泣く|ほど, 行く|よう|頼む. */
function isWordInDisguise(words: readonly Word[], at: number): boolean {
  const left = words[at - 1];
  switch (words[at].lemma) {
    case 'ない':
    case '無い':
    case 'ござる':
      return KINDS[left.kind] === 'particle' && !continuesPredicate(words, at);
    case 'ものの':
    case 'ほど':
    case 'くらい':
    case 'ぐらい':
      return isPredicate(left);
    case 'よう':
      return (
        words[at].kind === 'auxiliaryStem' &&
        isPredicate(left) &&
        at + 1 < words.length &&
        !ENDINGS.has(words[at + 1].kind) &&
        !SENTENCE_END.test(words[at + 1].surface)
      );
    default:
      return false;
  }
}

/** 今年4月 and 毎週日曜日 are one phrase each. */
function continuesTime(left: Word, right: Word): boolean {
  if (!/^[今昨去来先毎本明][年月週]|^本日/.test(left.surface)) return false;
  return right.kind === 'number' || /^(午[前後]|[春夏秋冬末]|.曜日?)$/.test(right.surface);
}
