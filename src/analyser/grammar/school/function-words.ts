import { isPredicate } from '../set-phrases.js';
import { KINDS } from '../word-classes.js';
import { isSupposing, setOf, type Word } from '../words.js';

/** What an auxiliary means here. Where only the context can tell, `others` are its other senses. */
export interface Sense {
  readonly meaning: string;
  readonly others?: readonly string[];
}

const ONE_SENSE = new Map(
  Object.entries({
    せる: '使役',
    させる: '使役',
    しめる: '使役',
    ない: '打ち消し',
    ぬ: '打ち消し',
    へん: '打ち消し',
    ひん: '打ち消し',
    たい: '希望',
    たがる: '希望',
    ます: '丁寧',
    らしい: '推定',
    だ: '断定',
    や: '断定',
    じゃ: '断定',
    なり: '断定',
    です: '丁寧な断定',
    っす: '丁寧な断定',
    べし: '当然',
    ごとし: 'たとえ',
    じゃん: '確認',
    やん: '確認',
  }),
);
const FEELINGS = setOf('思い出す 思う 感じる 案じる しのぶ 偲ぶ 悔やむ 待つ 思いやる 惜しむ');
const RESPECTED = /(先生|様|さま|社長|部長|校長|教授|陛下|市長|お客さん)$/;
const STATES =
  setOf(`曲がる とがる 尖る ぬれる 濡れる 澄む 似る 優れる すぐれる 乾く 晴れる 太る やせる 汚れる 壊れる 割れる
  さびる 枯れる 冷える 凍る 澄みきる 澄み切る かかる 掛かる 飾る 変わる 違う 満ちる 面する`);
const JUST_NOW = setOf('今 いま たった今 ちょうど もう やっと ようやく すでに ついに');

const ONESELF = setOf('私 わたし 僕 ぼく 俺');
const TOGETHER = setOf('一緒に いっしょに みんな さあ');
const NEVER = setOf('二度と 決して もう');
const AS_IF = setOf('まるで あたかも');
const SEEMS = setOf('見える みえる 思う 思える 感じる');

/** One of the four kinds of particle. */
export function particleType(word: Word, next: Word | undefined): string {
  const { lemma, kind } = word;
  if (kind === 'conjunctiveParticle' || lemma === 'たり' || lemma === 'だり') return '接続助詞';
  if (lemma === 'か') {
    const closes =
      !next || next.start > word.end || next.kind === 'finalParticle' || next.surface === 'と';
    return closes || (next.kind === 'symbol' && next.surface !== '、') ? '終助詞' : '副助詞';
  }
  if (kind === 'finalParticle') return '終助詞';
  return kind === 'caseParticle' || /^[とやに]$/.test(lemma) ? '格助詞' : '副助詞';
}

export function senseOf(units: readonly Word[], at: number): Sense | undefined {
  const word = units[at];
  const lemma = word.lemma + (word.kind === 'auxiliaryStem' ? 'だ' : '');
  const only = ONE_SENSE.get(lemma);
  if (only) return { meaning: only };
  const clause = clauseBefore(units, at);
  const before: Word | undefined = units[at - 1];
  const after: Word | undefined = units[at + 1];
  const has = (cues: ReadonlySet<string>): boolean =>
    clause.some(({ surface }) => cues.has(surface));
  switch (lemma) {
    case 'れる':
    case 'られる':
      return among('受け身 可能 自発 尊敬', voiceOf(clause, lemma, after));
    case 'た': {
      const modifies = after !== undefined && KINDS[after.kind] === 'noun';
      if (after?.lemma === 'まま' || (modifies && STATES.has(before?.lemma ?? '')))
        return { meaning: '存続' };
      const isDone = word.form === '仮定形' || /^(ばかり|ところ)$/.test(after?.lemma ?? '');
      return { meaning: isDone || has(JUST_NOW) ? '完了' : '過去' };
    }
    case 'う':
    case 'よう': {
      if (before && isSupposing(before)) return { meaning: '推量' };
      const invites = (before?.lemma === 'ます' && !has(ONESELF)) || after?.surface === 'よ';
      return among('意志 勧誘', invites || has(TOGETHER) ? '勧誘' : '意志');
    }
    case 'まい': {
      const isResolve = has(ONESELF) || has(NEVER) || after?.surface === 'と';
      return among(
        '打ち消しの意志 打ち消しの推量',
        isResolve ? '打ち消しの意志' : '打ち消しの推量',
      );
    }
    case 'そうだ':
      return { meaning: before?.form === '基本形' ? '伝聞' : '様態' };
    case 'ようだ':
    case 'みたいだ': {
      const describes =
        word.form === '連用形'
          ? !SEEMS.has(after?.lemma ?? '')
          : word.form !== '基本形' && !(before && isPredicate(before));
      return among('推定 たとえ 例示', describes || has(AS_IF) ? 'たとえ' : '推定');
    }
  }
  return undefined;
}

function among(senses: string, meaning: string): Sense {
  return { meaning, others: senses.split(' ').filter((sense) => sense !== meaning) };
}

/** The likeliest sense of れる or られる, from who does what in its clause. */
function voiceOf(clause: readonly Word[], lemma: string, after: Word | undefined): string {
  const verb = clause.at(-1)?.lemma ?? '';
  const markedBy = (particles: RegExp): Word[] =>
    clause.filter(
      (_, at) =>
        particles.test(clause[at + 1]?.surface ?? '') && KINDS[clause[at + 1].kind] === 'particle',
    );
  const agents = markedBy(/^(に|から)$/).filter(
    ({ kind }) => kind !== 'adverbialNoun' && kind !== 'number',
  );
  if (/^さ?せる$/.test(verb)) return '受け身';
  if (FEELINGS.has(verb) && agents.length === 0) return '自発';
  if (markedBy(/^[がはも]$/).some(({ surface }) => RESPECTED.test(surface))) return '尊敬';
  const isDenied = after?.lemma === 'ない' || after?.surface === 'ませ';
  const mayBeAble =
    lemma === 'られる' &&
    after?.surface !== 'て' &&
    (isDenied ||
      (agents.length === 0 && after?.lemma !== 'た') ||
      /^(起きる|来る|寝る|出る)$/.test(verb));
  return mayBeAble ? '可能' : '受け身';
}

/** The words back to the start of the sentence, as far as a clause is likely to reach. */
function clauseBefore(units: readonly Word[], at: number): Word[] {
  const recent = units.slice(Math.max(0, at - 12), at);
  return recent.slice(recent.findLastIndex(({ surface }) => /[。！？!?]/.test(surface)) + 1);
}
