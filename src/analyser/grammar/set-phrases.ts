import { setOf, type Word } from './words.js';

/** The verbs and adjectives that only add a shade to the verb before て: 食べている, 見てほしい. */
const AFTER_TE =
  setOf(`いる 居る おる ある おく しまう みる くる いく ゆく くれる もらう もらえる あげる
  いただく いただける 頂く 頂ける くださる 下さる 貰う 貰える いらっしゃる まいる 参る みせる いける おける
  ほしい 欲しい ない ござる 仕舞う ごらん ちょうだい はる く`);
/** These are verbs in their own right too, so the analyser's tag decides. */
const SOMETIMES_AFTER_TE = setOf('行く 来る 見る 置く 行ける 上げる やる');
const MAKES_A_VERB =
  setOf(`する 為る できる 出来る いたす 致す なさる くださる 下さる いただく いただける 頂く
  頂ける 申す 申し上げる 申しあげる もうしあげる 願う 願える`);
const CHANGES = setOf('なる 成る なれる する');
const EXISTS = setOf('ある 有る ない 無い ござる なくなる');
/** ゆっくり, ドキドキ, ほっと. */
const MIMETIC = /^(.[っんッン].[りリ]|([ぁ-ヺ].)\2|.+[っんッ]と)と?$/;

/** Set expressions: a word's lemmas, and the spelling before it. */
const EXPRESSIONS = byLemma([
  ['しれる 知れる', /かも$/],
  [
    'なる いける あかん',
    /(なければ|ねば|なきゃ|なけりゃ|ないと|なくちゃ|ては|んでは|ちゃ|んじゃ)$/,
  ],
  ['なる 成る なれる', /(ように[もは]?|のみ)$/],
  ['あかん', /[^ん]な$/],
  ['かまう 構う', /[てで]も$/],
  ['える 得る', /ざるを$/],
  ['違いない', /に$/],
  ['する', /[ただ]り[もは]?$/],
  ['ある', /つつ$/],
  ['いく ゆく', /(わけ|訳)に[はも]$/],
  ['限る かぎる', /と[はも]$/],
  ['かかわる 関わる', /にも$/],
  ['どう 否', /か$/],
  ['同時に 同時 共に ともに', /と$/],
  ['以来 以降', /[てで]$/],
  ['まま', /[こそあ]の$/],
  ['自体 自身', /[^のるたいな]$/],
  ['ない 無い', /(関係|問題|間違い)$/],
]);

/** What makes こと an ending of the predicate before it: a particle, and a word after that. */
const AFTER_KOTO: readonly [particle: RegExp, lemmas: ReadonlySet<string>][] = [
  [/^[がはも]$/, setOf('できる 出来る ある ござる ない 無い 可能 不可能')],
  [/^[にと]$/, setOf('なる する')],
];
const KOTO = setOf('こと 事');
/** Nouns that make an auxiliary with だ. */
const BEFORE_COPULA = setOf('わけ 訳 はず 筈 つもり');
const GOOD = setOf('いい よい 良い ええ');

/**
 * Whether a word that could begin a phrase only carries on the predicate before it, as in
 * 食べて・いる, 高く・なる, 行く・ことが・できる and 行かなければ・ならない.
 */
export function continuesPredicate(words: readonly Word[], at: number): boolean {
  if (isPredicate(words[at]) ? helps(words, at) : isAuxiliaryNoun(words, at)) return true;
  if (isKotoEnding(words, at - 2)) return true;
  if (words[at].surface === 'なく' && KOTO.has(words[at - 1].lemma)) return true;
  const expressions = EXPRESSIONS.get(words[at].lemma);
  if (!expressions) return false;
  const before = words.slice(Math.max(0, at - 3), at).map(({ surface }) => surface);
  return expressions.some((pattern) => pattern.test(before.join('')));
}

/** Whether a word is the て or で that links a predicate to what follows. */
export function isTe({ kind, lemma }: Word): boolean {
  return kind === 'conjunctiveParticle' && (lemma === 'て' || lemma === 'で');
}

export function isMimetic({ surface }: Word): boolean {
  return MIMETIC.test(surface);
}

export function makesAVerb({ lemma }: Word): boolean {
  return MAKES_A_VERB.has(lemma);
}

export function isPredicate({ kind, form }: Word): boolean {
  return (
    form !== '' ||
    kind === 'verb' ||
    kind === 'helperVerb' ||
    kind === 'adjective' ||
    kind === 'auxiliary'
  );
}

function helps(words: readonly Word[], at: number): boolean {
  const { lemma, kind, surface } = words[at];
  // は and も may come between: 高くはない, 見てもいない.
  const hasGap = at > 1 && (words[at - 1].surface === 'は' || words[at - 1].surface === 'も');
  const host = words[hasGap ? at - 2 : at - 1];
  const beforeHost: Word | undefined = words[hasGap ? at - 3 : at - 2];
  if (isTe(host)) {
    // 見ていい gives leave, but 見てよかった is two statements.
    if (GOOD.has(lemma)) return hasGap || !surface.endsWith('かっ');
    return AFTER_TE.has(lemma) || (kind === 'helperVerb' && SOMETIMES_AFTER_TE.has(lemma));
  }
  if (host.surface.endsWith('く') && host.form.startsWith('連用')) {
    return CHANGES.has(lemma) || EXISTS.has(lemma);
  }
  if (host.form === '未然形') return lemma === 'ない';
  switch (host.surface) {
    case 'に':
      return (
        CHANGES.has(lemma) &&
        (beforeHost?.kind === 'naAdjective' || /^(的|そう|がち)$/.test(beforeHost?.surface ?? ''))
      );
    case 'と':
      return lemma === 'する' && !!beforeHost && (isPredicate(beforeHost) || isMimetic(beforeHost));
    case 'でも':
      return EXISTS.has(lemma) && beforeHost?.kind !== 'pronoun';
    case 'で':
    case 'じゃ':
    case 'や':
      return EXISTS.has(lemma);
  }
  if (hasGap || !MAKES_A_VERB.has(lemma)) return false;
  const isHonorific = beforeHost?.kind === 'prefix' || /^[おご御]\p{sc=Han}/u.test(host.surface);
  return host.kind === 'verbalNoun' || isHonorific || isMimetic(host);
}

/** 行く・はずだ, 行くに・違いない, そうです・もんね, 行く・ことができる. */
function isAuxiliaryNoun(words: readonly Word[], at: number): boolean {
  const { lemma } = words[at];
  const before = words[at - 1];
  const next: Word | undefined = words[at + 1];
  if (lemma === '違い') return before.surface === 'に' && EXISTS.has(next?.lemma ?? '');
  if (!isPredicate(before)) return false;
  if (BEFORE_COPULA.has(lemma)) return !/^[がはも]$/.test(next?.surface ?? '');
  if (lemma === 'もん' && next?.kind === 'finalParticle') return true;
  if (lemma === 'もん' || lemma === 'もの')
    return before.form === '基本形' && /^特殊・(デス|マス|ダ)$/.test(before.type);
  return isKotoEnding(words, at) || (KOTO.has(lemma) && next?.surface === 'なく');
}

function isKotoEnding(words: readonly Word[], at: number): boolean {
  if (at < 1 || at + 2 >= words.length || !KOTO.has(words[at].lemma)) return false;
  const fits = ([particle, lemmas]: (typeof AFTER_KOTO)[number]): boolean =>
    particle.test(words[at + 1].surface) && lemmas.has(words[at + 2].lemma);
  return isPredicate(words[at - 1]) && AFTER_KOTO.some(fits);
}

function byLemma(rows: readonly [lemmas: string, before: RegExp][]): Map<string, RegExp[]> {
  const patterns = new Map<string, RegExp[]>();
  for (const [lemmas, before] of rows) {
    for (const lemma of setOf(lemmas))
      patterns.set(lemma, [...(patterns.get(lemma) ?? []), before]);
  }
  return patterns;
}
