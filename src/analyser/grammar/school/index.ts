import type { Token } from '../../token.js';
import { grouped } from '../boundaries.js';
import { opens } from '../boundary-rules.js';
import { standardSpelling } from '../contractions.js';
import { plainVerb } from '../phrases.js';
import { isTe } from '../set-phrases.js';
import { KINDS, type Kind, WORD_CLASSES, type WordClass } from '../word-classes.js';
import { type Word, wordsOf } from '../words.js';
import { formOf, type SchoolForm, verbType } from './conjugation.js';
import { particleType, senseOf } from './function-words.js';
import { schoolUnits } from './units.js';

/** A word (単語) as Japanese schools parse it. */
export interface SchoolWord {
  readonly surface: string;
  /** One of the ten parts of speech, or 記号. */
  readonly class: string;
  /** The dictionary form: 静かだ for 静かな. */
  readonly base: string;
  /** A verb's 活用の種類, or which of the four kinds a particle is. */
  readonly type?: string;
  /** Absent from a word that does not conjugate, and from a bare stem. */
  readonly form?: SchoolForm;
  /** What an auxiliary means here. */
  readonly meaning?: string;
  /** Its other senses, where only the context can tell and `meaning` is the likeliest. */
  readonly otherMeanings?: readonly string[];
  /** 補助動詞, 可能動詞, 代名詞, 語幹 and the like. */
  readonly note?: string;
}

const NOTES: Partial<Record<Kind, string>> = {
  pronoun: '代名詞',
  name: '固有名詞',
  number: '数詞',
  formalNoun: '形式名詞',
  helperAdjective: '補助形容詞',
};

/** 品詞分解: the school's own phrases (文節), each a list of its words. */
export function schoolPhrases(text: string, tokens: readonly Token[]): SchoolWord[][] {
  const units = schoolUnits(text, wordsOf(tokens));
  let at = 0;
  return grouped(units, text, (n) => beginsPhrase(units[n])).map((phrase) =>
    phrase.map(() => describe(units, at++)),
  );
}

/** Every word that can stand alone begins one, so 食べて|いる is two. */
function beginsPhrase(right: Word): boolean {
  if (right.kind === 'symbol') return opens(right);
  const wordClass = KINDS[right.kind];
  const isContracted = right.kind === 'helperVerb' && standardSpelling(right) !== undefined;
  return wordClass !== 'particle' && wordClass !== 'auxiliary' && !isContracted;
}

function describe(units: readonly Word[], at: number): SchoolWord {
  const word = units[at];
  const next: Word | undefined = units[at + 1];
  const wordClass = classAtSchool(word, next);
  const conjugates = /^(verb|adjective|naAdjective|auxiliary)$/.test(wordClass);
  const form = conjugates ? formOf(word, next) : undefined;
  const isBareStem =
    conjugates && word.form === '' && /^(naAdjective|auxiliaryStem)$/.test(word.kind);
  const sense = wordClass === 'auxiliary' ? senseOf(units, at) : undefined;
  const facts = {
    type:
      wordClass === 'particle' ? particleType(word, next) : wordClass === 'verb' && verbType(word),
    form,
    meaning: sense?.meaning,
    otherMeanings: sense?.others,
    note: conjugates && !form ? '語幹' : noteOn(word, units[at - 1]),
  };
  return {
    surface: word.surface,
    class: WORD_CLASSES[wordClass].ja,
    base: conjugates ? word.lemma + (isBareStem ? 'だ' : '') : word.surface,
    ...Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact)),
  };
}

function classAtSchool({ kind, form }: Word, next: Word | undefined): WordClass {
  if (kind === 'prefix' || (kind === 'helperVerb' && form === '')) return 'noun';
  if (kind === 'other') return 'interjection';
  // 健康 in 健康が大切だ.
  const isNoun =
    kind === 'naAdjective' &&
    form === '' &&
    (next?.kind === 'caseParticle' || next?.kind === 'particle');
  return isNoun ? 'noun' : KINDS[kind];
}

function noteOn(word: Word, before: Word | undefined): string | undefined {
  const isEnding = word.kind === 'helperVerb' || /^(particle|auxiliary)$/.test(KINDS[word.kind]);
  const standard = isEnding && standardSpelling(word);
  if (standard) return `「${standard}」のくだけた形`;
  if (word.kind === 'helperVerb' && before && (isTe(before) || /^[ではも]$/.test(before.surface)))
    return '補助動詞';
  return plainVerb(word) ? '可能動詞' : NOTES[word.kind];
}
