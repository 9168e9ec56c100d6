import { inPhrases } from '../boundaries.js';
import { standardSpelling } from '../endings.js';
import { isPredicate, isTe } from '../set-phrases.js';
import { KINDS } from '../word-classes.js';
import { setOf, type Word } from '../words.js';

const EXISTS = setOf('ある ない 無い ござる いらっしゃる');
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
const NOUN_FORM = { kind: 'noun', type: '', form: '' } as const;

/** Recuts and retags an analysis into the words (単語) of school grammar. */
export function schoolUnits(text: string, words: readonly Word[]): Word[] {
  const phraseStarts = new Set(inPhrases(words, text).map(([first]) => first.start));
  const retagged = words.flatMap((_, at) => retag(words, at));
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

function retag(words: readonly Word[], at: number): Word[] {
  const word = words[at];
  const { surface, lemma, kind, form, type, start, end } = word;
  const [before, after, afterNext]: (Word | undefined)[] = [
    words[at - 1],
    words[at + 1],
    words[at + 2],
  ];
  const as = (changes: Partial<Word>): Word[] => [{ ...word, ...changes }];

  // IPADIC cuts 食べよう as 食べよ and う, and schools as 食べ and よう.
  if (hasYo(word) && after?.lemma === 'う')
    return as({ surface: surface.slice(0, -1), end: end - 1 });
  if (lemma === 'う' && before && hasYo(before))
    return as({ surface: `よ${surface}`, lemma: 'よう', start: start - 1 });
  if (surface === 'かも' && KINDS[kind] === 'particle') {
    return [
      ...as({ surface: 'か', lemma: 'か', end: start + 1 }),
      ...as({ surface: 'も', lemma: 'も', start: start + 1 }),
    ];
  }
  if (kind === 'verbSuffix' && /^(ら?れる|さ?せる|しめる)$/.test(lemma))
    return as({ kind: 'auxiliary' });
  if (kind === 'auxiliary' && (lemma === 'ある' || type === '五段・ラ行特殊'))
    return as({ kind: 'helperVerb' });
  if (lemma === 'ない' || lemma === '無い') {
    if (before && /^(verb|helperVerb|verbSuffix)$/.test(before.kind))
      return as({ kind: 'auxiliary' });
    const helps =
      before &&
      (isPredicate(before) ||
        /^(て|で|じゃ)$/.test(before.surface) ||
        (/^[はも]$/.test(before.surface) && /[でくて]$/.test(words[at - 2]?.surface ?? '')));
    return as({ kind: helps ? 'helperAdjective' : 'adjective' });
  }
  if (kind === 'formalNoun' && (lemma === 'の' || lemma === 'ん')) {
    return as({ kind: !after || after.kind === 'symbol' ? 'finalParticle' : 'caseParticle' });
  }
  if ((surface === 'で' || surface === 'じゃ') && kind !== 'conjunctiveParticle') {
    const verb = after && /^[はも]$/.test(after.surface) ? afterNext : after;
    if (verb && EXISTS.has(verb.lemma))
      return as({ kind: 'auxiliary', lemma: 'だ', type: '特殊・ダ', form: '連用形' });
  }
  if (type === '特殊・タ') return as({ lemma: 'た' });
  if (kind === 'auxiliary' && lemma === 'ん') return as({ lemma: 'ぬ' });
  // A verb's stem with a case particle after it is a noun: 帰りが遅い.
  if (
    kind === 'verb' &&
    form === '連用形' &&
    after?.kind === 'caseParticle' &&
    /^[がをの]$/.test(after.surface)
  ) {
    return as({ ...NOUN_FORM, lemma: surface });
  }
  return [word];
}

function hasYo({ form, surface }: Word): boolean {
  return form === '未然ウ接続' && surface.length > 1 && surface.endsWith('よ');
}

interface Place {
  readonly before: Word | undefined;
  readonly after: Word | undefined;
  /** The two words are in different phrases, so they make no compound. */
  readonly isApart: boolean;
}

/** If two words are one at school: how that differs from the second, with the first before it. */
function joined(left: Word, right: Word, place: Place): Partial<Word> | undefined {
  const [first, second] = [KINDS[left.kind], KINDS[right.kind]];
  if (place.isApart || first === 'symbol') return undefined;
  if (left.kind === 'prefix')
    return second === 'noun'
      ? { kind: right.kind === 'verbalNoun' ? right.kind : 'noun' }
      : second === 'particle' || second === 'symbol'
        ? undefined
        : {};
  const form = COPULA_FORMS.get(right.surface);
  if (form && right.kind !== 'finalParticle' && takesCopula(left, right, place)) {
    const kind = left.kind === 'auxiliaryStem' ? 'auxiliary' : 'naAdjective';
    return { kind, lemma: `${left.surface}だ`, type: '', form };
  }
  if (first === 'adverb' && right.token.pos[1] === '副詞化') return { kind: 'adverb' };
  if (isTe(left) && right.surface === 'も') return { kind: 'conjunctiveParticle' };
  if (left.lemma === 'たい' && right.lemma === 'がる') return { kind: 'auxiliary' };
  if (
    left.token.pos[1] === 'ナイ形容詞語幹' &&
    right.lemma === 'ない' &&
    !/^(問題|間?違い)$/.test(left.lemma)
  )
    return { kind: 'adjective' };
  if (right.lemma === 'さ' && place.after?.lemma === 'そう')
    return { ...left, surface: `${left.surface}さ`, end: right.end };

  const isNoun = first === 'noun' || (first === 'naAdjective' && left.form === '');
  const isStem =
    /^(連用形|ガル接続)$/.test(left.form) &&
    left.kind !== 'naAdjective' &&
    (first !== 'auxiliary' || (/れる|せる|たい/.test(left.lemma) && right.kind === 'suffix'));
  if (!isNoun && !isStem) return undefined;
  if (right.token.pos[2] === '形容動詞語幹' && right.kind === 'suffix')
    return { kind: 'naAdjective' };
  if (second === 'noun')
    return right.kind === 'formalNoun' && isStem
      ? undefined
      : {
          kind:
            left.kind === 'name' || left.kind === 'pronoun' || left.kind === 'number'
              ? left.kind
              : 'noun',
        };
  if (second === 'naAdjective') return {};
  if (
    standardSpelling(right) ||
    /^(なさる|くださる|下さる|いただく|いただける|頂く)$/.test(right.lemma)
  )
    return undefined;
  if (second === 'verb') return { kind: 'verb' };
  return second === 'adjective' && right.lemma !== 'ない' ? { kind: 'adjective' } : undefined;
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
    (modifies || right.token.pos[1] === '副詞化') &&
    (KINDS[left.kind] === 'noun' || (modifies && left.kind === 'adverb'))
  );
}
