import { toKatakana } from '../kana.js';
import type { Token } from '../token.js';
import { kindOf } from './tag-sets.js';
import { KINDS, type Kind } from './word-classes.js';

/** A token as grammar sees it, with its tag translated. */
export interface Word extends Pick<Token, 'surface' | 'start' | 'end' | 'lemma' | 'reading'> {
  readonly kind: Kind;
  /** The paradigm and the form as the model names them, or empty. */
  readonly type: string;
  readonly form: string;
  /** The token that it is, or is part of. */
  readonly token: Token;
}

export const LETTER = /[\p{L}\p{N}]/u;

/** IPADIC lists について and という as particles. Grammars see a particle, a verb and its endings. */
const COMPOUND_PARTICLE = /^(とか|って|[とにをて])(.+?)(ます|まし)?(て|たら|た)?$/;
const VERBS_IN_PARTICLES: readonly [forms: RegExp, ending: string, type: string][] = [
  [/^(い|従)[うふいっ]$/, 'う', '五段・ワ行促音便'],
  [/^(つ|お)[きい]$/, 'く', '五段・カ行イ音便'],
  [/^(と|よ|あた|当た|わた|めぐ|まつわ)[りるっ]$/, 'る', '五段・ラ行'],
  [/^(も)[ちっ]$/, 'つ', '五段・タ行'],
  [/^(通)し$/, 'す', '五段・サ行'],
  [/^(かけ|つけ|つれ|通じ|おけ)る?$/, 'る', '一段'],
  [/^(|対|たい|関|際)(?:し|する)$/, 'する', 'サ変・スル'],
];

export function wordsOf(tokens: readonly Token[]): Word[] {
  const words: Word[] = [];
  for (const token of tokens) {
    const word = wordOf(token);
    if (word.kind === 'caseParticle' && word.surface.length > 2) words.push(...takeApart(word));
    else
      words.push(isKansaiNot(word, words) ? { ...word, kind: 'auxiliary', form: '基本形' } : word);
  }
  return words;
}

function wordOf(token: Token): Word {
  const { surface, start, end, lemma, reading, conjugation, known } = token;
  // MeCab's dictionaries guess that an unknown symbol is a noun.
  const kind = known || LETTER.test(surface) ? kindOf(token) : 'symbol';
  const type = conjugation.length > 0 ? conjugation[0] : '';
  const form = conjugation.length > 1 ? conjugation[1] : '';
  return { surface, start, end, lemma, reading, kind, type, form, token };
}

/** The dictionary has no way from て to へん, so in 終わってへん it finds a noun. */
function isKansaiNot({ surface, kind }: Word, earlier: readonly Word[]): boolean {
  return (
    surface === 'へん' && kind !== 'auxiliary' && earlier.at(-1)?.kind === 'conjunctiveParticle'
  );
}

function takeApart(whole: Word): Word[] {
  const [, particle, verb = '', polite = '', link = ''] =
    COMPOUND_PARTICLE.exec(whole.surface) ?? [];
  const paradigm = VERBS_IN_PARTICLES.find(([forms]) => forms.test(verb));
  if (!paradigm) return [whole];
  const [forms, ending, type] = paradigm;
  const lemma = verb.replace(forms, '$1') + ending;
  const after = polite + link;
  const reading = whole.reading.slice(particle.length, whole.reading.length - after.length);

  const words: Word[] = [];
  const add = (surface: string, kind: Kind, rest?: Partial<Word>): void => {
    const start = words.at(-1)?.end ?? whole.start;
    const span = { surface, start, end: start + surface.length };
    if (surface === '') return;
    words.push({ ...whole, ...span, lemma: surface, reading: toKatakana(surface), kind, ...rest });
  };
  add(particle, 'caseParticle');
  add(verb, 'verb', { lemma, reading, type, form: /[うふる]$/.test(verb) ? '基本形' : '連用形' });
  add(polite, 'auxiliary', { lemma: 'ます', type: '特殊・マス', form: link ? '連用形' : '基本形' });
  if (link === 'て') add(link, 'conjunctiveParticle');
  else
    add(link, 'auxiliary', {
      lemma: 'た',
      type: '特殊・タ',
      form: link === 'た' ? '基本形' : '仮定形',
    });
  return words;
}

/** The に of 静かに and the と of ゆっくりと. */
export function isAdverbialParticle({ token }: Word): boolean {
  return token.pos[1] === '副詞化';
}

/** 的 and がち. */
export function isAdjectivalSuffix({ kind, token }: Word): boolean {
  return kind === 'suffix' && token.pos[2] === '形容動詞語幹';
}

/** The 仕方 of 仕方ない. IPADIC gives 問題 and 違い the same tag, but they are nouns on their own. */
export function makesAdjectiveWithNai({ token, lemma }: Word): boolean {
  return token.pos[1] === 'ナイ形容詞語幹' && !/^(問題|間?違い|限り)$/.test(lemma);
}

/** Whether う after this word is a guess and not a wish: 高かろう, だろう, あろう. */
export function isSupposing({ kind, surface }: Word): boolean {
  return (
    surface === 'あろ' ||
    (KINDS[kind] !== 'verb' && /(ろ|しょ)$/.test(surface) && surface !== 'ましょ')
  );
}

/** A set of words, written with spaces between them. */
export function setOf<Member extends string = string>(words: string): ReadonlySet<Member> {
  return new Set(words.trim().split(/\s+/) as Member[]);
}
