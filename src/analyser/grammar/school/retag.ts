import { isPredicate } from '../set-phrases.js';
import { KINDS } from '../word-classes.js';
import { setOf, type Word } from '../words.js';

const EXISTS = setOf('ある ない 無い ござる いらっしゃる');
/** IPADIC calls these nouns. Schools call them adverbs where they modify the next word. */
const ADVERBS =
  setOf(`たくさん 沢山 いちばん 一番 全然 大変 たいへん 結構 けっこう ほとんど いっぱい 多少 絶対 当然 突然
  是非 随分 少々 時々 ときどき 色々 いろいろ 十分 じゅうぶん 偶然 案外 意外 確か たしか 多分 たぶん 結局 実際 一体 相当
  大体 だいたい 一生懸命 あまり ただ また 早速 少し すっかり`);
const COPULA = { kind: 'auxiliary', lemma: 'だ', type: '特殊・ダ', form: '連用形' } as const;

/** Cuts a word as schools do: 食べよ|う as 食べ|よう, and かも as か|も. */
export function recut(words: readonly Word[], at: number): Word[] {
  const word = words[at];
  const { surface, lemma, start, end } = word;
  if (hasYo(word) && words[at + 1]?.lemma === 'う')
    return [{ ...word, surface: surface.slice(0, -1), end: end - 1 }];
  if (lemma === 'う' && at > 0 && hasYo(words[at - 1]))
    return [{ ...word, surface: `よ${surface}`, lemma: 'よう', start: start - 1 }];
  if (surface !== 'かも' || KINDS[word.kind] !== 'particle') return [word];
  return [...surface].map((kana, n) => ({
    ...word,
    surface: kana,
    lemma: kana,
    start: start + n,
    end: start + n + 1,
  }));
}

function hasYo({ form, surface }: Word): boolean {
  return form === '未然ウ接続' && surface.length > 1 && surface.endsWith('よ');
}

/** Where schools class a word otherwise than IPADIC does, how. */
export function retag(words: readonly Word[], at: number): Partial<Word> | undefined {
  const { surface, lemma, kind, form, type } = words[at];
  const before: Word | undefined = words[at - 1];
  const after: Word | undefined = words[at + 1];
  const follower = after ? KINDS[after.kind] : 'symbol';
  const endsSentence = before?.form === '基本形' && follower !== 'auxiliary';

  if (lemma === 'ない' || lemma === '無い') return { kind: kindOfNai(words, at) };
  if (isCopula(words, at)) return COPULA;
  if (type === '特殊・タ') return { lemma: 'た' };
  if (kind === 'verbSuffix' && /^(ら?れる|さ?せる|しめる)$/.test(lemma))
    return { kind: 'auxiliary' };
  if (kind === 'auxiliary' && type.startsWith('五段')) return { kind: 'helperVerb' };
  if (kind === 'auxiliary' && lemma === 'ん') return { lemma: 'ぬ' };
  if (kind === 'formalNoun' && (lemma === 'の' || lemma === 'ん'))
    return { kind: follower === 'symbol' ? 'finalParticle' : 'caseParticle' };
  if (kind === 'formalNoun' && lemma === 'もん' && endsSentence) return { kind: 'finalParticle' };
  if (kind === 'caseParticle' && /^(が|から)$/.test(surface) && endsSentence)
    return { kind: 'conjunctiveParticle' };
  if (
    ADVERBS.has(surface) &&
    !/^(particle|auxiliary|symbol)$/.test(follower) &&
    after?.kind !== 'suffix'
  )
    return { kind: 'adverb' };
  // A verb's stem with a case particle after it is a noun: 帰りが遅い.
  const isNoun =
    kind === 'verb' &&
    form === '連用形' &&
    after?.kind === 'caseParticle' &&
    /^[がをの]$/.test(after.surface);
  return isNoun ? { kind: 'noun', type: '', form: '', lemma: surface } : undefined;
}

/** Only after a verb is ない an auxiliary. In 高くない and 本ではない it is an adjective that helps. */
function kindOfNai(words: readonly Word[], at: number): Word['kind'] {
  const before: Word | undefined = words[at - 1];
  if (!before) return 'adjective';
  if (KINDS[before.kind] === 'verb') return 'auxiliary';
  const spelling = (words[at - 2]?.surface ?? '') + before.surface;
  return isPredicate(before) || /([てでく][はも]?|じゃ)$/.test(spelling)
    ? 'helperAdjective'
    : 'adjective';
}

/** The で of である and ではない, and that of 父は医者で、母は教師だ. */
function isCopula(words: readonly Word[], at: number): boolean {
  const { surface, kind } = words[at];
  if ((surface !== 'で' && surface !== 'じゃ') || kind === 'conjunctiveParticle') return false;
  const [next, ...rest] = words.slice(at + 1, at + 5);
  const verb = next && /^[はも]$/.test(next.surface) ? rest[0] : next;
  if (verb && EXISTS.has(verb.lemma)) return true;
  const hasTopic = (near: readonly Word[]): boolean =>
    near.some((word) => /^[はも]$/.test(word.surface));
  return next?.surface === '、' && hasTopic(rest) && hasTopic(words.slice(Math.max(0, at - 4), at));
}
