import { inPhrases } from '../boundaries.js';
import { standardSpelling } from '../contractions.js';
import { isMimetic, isPredicate, isTe } from '../set-phrases.js';
import { KINDS, type Kind } from '../word-classes.js';
import {
  isAdjectivalSuffix,
  isAdverbialParticle,
  makesAdjectiveWithNai,
  setOf,
  type Word,
} from '../words.js';
import { recut, retag } from './retag.js';

const NOMINALISER = /^(の|ん|ので|んで|のに)$/;
/** The forms of だ and です that a 形容動詞, そうだ or ようだ ends in. */
const COPULA_FORMS = new Map(
  Object.entries({
    だろ: '未然形',
    でしょ: '未然形',
    だっ: '連用形',
    でし: '連用形',
    で: '連用形',
    に: '連用形',
    だ: '基本形',
    です: '基本形',
    な: '体言接続',
    なら: '仮定形',
  }),
);
const ADVERBS_WITH_NI = setOf(
  '一緒 いっしょ 本当 ほんとう 非常 次第 しだい 互い お互い 同時 絶対 徐々',
);
const HONORIFIC_HELPERS = setOf('なさる くださる 下さる いただく いただける 頂く');
const PLACE = /([校場所園館室店家国町市村駅中上下外内地界]|[こそあ]こ)$/;

/** Recuts and retags an analysis into the words (単語) of school grammar. */
export function schoolUnits(text: string, words: readonly Word[]): Word[] {
  const phraseStarts = new Set(inPhrases(words, text).map(([first]) => first.start));
  const cut = words.flatMap((_, at) => recut(words, at));
  const retagged = cut.map((word, at) => ({ ...word, ...retag(cut, at) }));
  const units: Word[] = [];
  for (const [at, right] of retagged.entries()) {
    const left = units.at(-1);
    const place = {
      before: units.at(-2),
      after: retagged[at + 1],
      isApart: phraseStarts.has(right.start),
    };
    const changes = left?.end === right.start && joined(left, right, place);
    if (!changes) {
      units.push(right);
      continue;
    }
    const surface = left.surface + right.surface;
    const lemma = left.surface + (isPredicate(right) ? right.lemma : right.surface);
    units[units.length - 1] = { ...right, surface, lemma, start: left.start, ...changes };
  }
  return units;
}

interface Place {
  readonly before: Word | undefined;
  readonly after: Word | undefined;
  /** The two words are in different phrases, so they make no compound. */
  readonly isApart: boolean;
}

/** If two words are one at school: how that differs from the second, with the first before it. */
function joined(left: Word, right: Word, place: Place): Partial<Word> | undefined {
  if (place.isApart || left.kind === 'symbol' || right.kind === 'symbol') return undefined;
  const form = COPULA_FORMS.get(right.surface);
  if (form && right.kind !== 'finalParticle' && takesCopula(left, right, place)) {
    const kind = left.kind === 'auxiliaryStem' ? 'auxiliary' : 'naAdjective';
    return { kind, lemma: `${left.surface}だ`, type: '', form };
  }
  // The さ of よさそうだ belongs to the stem.
  if (right.lemma === 'さ' && place.after?.lemma === 'そう')
    return { ...left, surface: `${left.surface}さ`, end: right.end };
  const kind =
    KINDS[right.kind] === 'particle' ? withParticle(left, right, place) : compound(left, right);
  return kind && { kind };
}

/** すぐに, ゆっくりと, ても and でも. */
function withParticle(left: Word, right: Word, { before, after }: Place): Kind | undefined {
  if (right.surface === 'と' && isMimetic(left) && !/^(いう|言う|思う)$/.test(after?.lemma ?? ''))
    return 'adverb';
  const isAdverb = left.kind === 'adverb' || ADVERBS_WITH_NI.has(left.surface);
  if (isAdverb && (right.surface === 'に' || isAdverbialParticle(right))) return 'adverb';
  if (right.surface !== 'も') return undefined;
  if (isTe(left)) return 'conjunctiveParticle';
  // After a place, でも is で and も: 東京でも.
  const isPlace = before?.kind === 'name' || PLACE.test(before?.surface ?? '');
  return left.surface === 'で' && left.kind === 'caseParticle' && !isPlace ? 'particle' : undefined;
}

/** Compounds, and words with a prefix or a suffix: 食べ始める, 勉強する, お茶, 高さ, 科学的. */
function compound(left: Word, right: Word): Kind | undefined {
  const [first, second] = [KINDS[left.kind], KINDS[right.kind]];
  if (left.kind === 'prefix')
    return second === 'noun' && right.kind !== 'verbalNoun' ? 'noun' : right.kind;
  if (left.lemma === 'たい' && right.lemma === 'がる') return 'auxiliary';
  if (right.lemma === 'ない') return makesAdjectiveWithNai(left) ? 'adjective' : undefined;
  const isNoun = first === 'noun' || (first === 'naAdjective' && left.form === '');
  const isStem =
    /^(連用形|ガル接続)$/.test(left.form) &&
    (first === 'verb' ||
      first === 'adjective' ||
      (first === 'auxiliary' && right.kind === 'suffix'));
  if (!isNoun && !isStem) return undefined;
  if (isAdjectivalSuffix(right)) return 'naAdjective';
  if (second === 'noun') {
    if (right.kind === 'formalNoun' && isStem) return undefined;
    return /^(name|pronoun|number)$/.test(left.kind) && right.kind !== 'noun' ? left.kind : 'noun';
  }
  if (standardSpelling(right) || HONORIFIC_HELPERS.has(right.lemma)) return undefined;
  return second === 'verb' || second === 'adjective' || second === 'naAdjective'
    ? second
    : undefined;
}

/** Whether a word and the form of だ after it are one 形容動詞, or one auxiliary such as ようだ. */
function takesCopula(left: Word, right: Word, { before, after }: Place): boolean {
  if (left.form !== '') return false;
  if (left.kind === 'auxiliaryStem') return true;
  // In 体の健康に, the word is a noun.
  if (left.kind === 'naAdjective')
    return (
      right.kind !== 'caseParticle' || !(before?.surface === 'の' || before?.form === '体言接続')
    );
  if (/^([こそあど]んな|同じ)$/.test(left.lemma)) return true;
  const modifies = right.surface === 'な' && !NOMINALISER.test(after?.surface ?? 'の');
  return (
    (modifies || isAdverbialParticle(right)) &&
    (KINDS[left.kind] === 'noun' || (modifies && left.kind === 'adverb'))
  );
}
