import { toKatakana } from '../../kana.js';
import { vowelOf } from '../../readings/sounds.js';
import { opens } from '../boundary-rules.js';
import { KINDS } from '../word-classes.js';
import { setOf, type Word } from '../words.js';

export type SchoolForm = '未然形' | '連用形' | '終止形' | '連体形' | '仮定形' | '命令形';

const AFTER_IRREALIS = setOf('ない ぬ う よう れる られる せる させる へん ひん');
const AFTER_CONTINUATIVE = setOf('ます た たい たがる て で ても でも たり だり ながら つつ');
const AFTER_ATTRIBUTIVE =
  setOf(`の ん ので んで のに ものの ようだ よう だけ ばかり ほど くらい ぐらい まで のみ より
  に を`);

/** 活用の種類, which schools name for verbs alone. */
export function verbType({ type, lemma, surface, token }: Word): string | undefined {
  if (/^(五段|四段)/.test(type)) return '五段活用';
  if (type.startsWith('カ変')) return 'カ行変格活用';
  if (type.startsWith('サ変')) return 'サ行変格活用';
  if (!type.startsWith('一段')) return undefined;
  // The vowel before る decides. In 見る and 寝る only the reading shows it.
  const last = lemma[lemma.length - 2];
  const okurigana = /[ぁ-ゖ]*$/.exec(token.surface)?.[0] ?? surface;
  const kana = /[ぁ-ヺ]/.test(last) ? toKatakana(last) : token.reading.at(-1 - okurigana.length);
  return vowelOf(kana) === 'イ' ? '上一段活用' : '下一段活用';
}

/** 活用形. Undefined for a bare stem, as in 高そうだ. Forms that look alike are told by what follows. */
export function formOf(word: Word, next: Word | undefined): SchoolForm | undefined {
  const { form } = word;
  const follower = next && next.start === word.end ? next : undefined;
  const ending =
    follower && /^(particle|auxiliary)$/.test(KINDS[follower.kind]) ? follower.lemma : '';
  if (/^(未然|連用|命令)/.test(form)) {
    if (AFTER_IRREALIS.has(ending)) return '未然形';
    if (AFTER_CONTINUATIVE.has(ending)) return '連用形';
    return `${form.slice(0, 2)}形` as SchoolForm;
  }
  if (form.startsWith('仮定')) return '仮定形';
  if (form === '体言接続') return '連体形';
  if (form === '' || form === 'ガル接続') return undefined;
  return follower && modifies(follower) ? '連体形' : '終止形';
}

/** A sentence does not run on from a 終止形 into another word, so a form that does is 連体形. */
function modifies(next: Word): boolean {
  switch (KINDS[next.kind]) {
    case 'particle':
    case 'auxiliary':
      return AFTER_ATTRIBUTIVE.has(next.lemma);
    case 'symbol':
      return opens(next) && next.surface !== '(' && next.surface !== '（';
    default:
      return next.kind !== 'conjunction' && KINDS[next.kind] !== 'interjection';
  }
}
