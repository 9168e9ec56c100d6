import type { Meaning } from './meanings.js';
import { isPredicate, isTe } from './set-phrases.js';
import { isSupposing, type Word } from './words.js';

/** The first word of an ending, and what stands around it. */
export interface Place {
  readonly word: Word;
  readonly before: Word;
  /** The word after the whole ending. */
  readonly after: Word | undefined;
  /** No word follows the ending in its clause, final particles aside. */
  readonly isLast: boolean;
}

/**
 * The words of an ending, by lemma or surface, with `|` between choices and `?` after a word that
 * may be missing; what it means; and where it applies. Of those that begin alike, the first counts.
 */
type Rule = readonly [words: string, meaning: Meaning, applies?: (place: Place) => boolean];

const TE = 'て|で';
const NOT = 'ます? ない|ん|ぬ|へん';
const NO_GOOD = `なる|いける|行ける ${NOT}`;
const BAD = 'だめ|ダメ|駄目|あかん';

const te = ({ word }: Place): boolean => isTe(word);
const last = ({ isLast }: Place): boolean => isLast;
const afterPredicate = ({ before }: Place): boolean => isPredicate(before);
const afterStem = ({ before }: Place): boolean => before.form !== '基本形';
const afterVerb = ({ before }: Place): boolean => /^(一段|五段|.変)/.test(before.type);
const is = (kind: Word['kind']) => (place: Place) => place.word.kind === kind;
const inflects = ({ word }: Place): boolean => isPredicate(word);
const follows = (kinds: RegExp) => (place: Place) => kinds.test(place.before.kind);
const precedes = (lemmas: RegExp) => (place: Place) => lemmas.test(place.after?.lemma ?? '');
/** きれいに and 大きく. */
const afterAdverbial = ({ word, before }: Place): boolean =>
  word.surface === 'に' || (isPredicate(before) && before.surface.endsWith('く'));
/** 行くな, but not いるな, which is more often a sigh. */
const forbids = ({ word, before, after }: Place): boolean =>
  word.kind === 'finalParticle' &&
  before.kind === 'verb' &&
  before.form === '基本形' &&
  !/^(ある|いる|できる|わかる|分かる|なる)$/.test(before.lemma) &&
  !/^(と|って)$/.test(after?.surface ?? '');
const beforeEnding = precedes(/^(ます|た|ない|ん|へん)$/);

export const ENDING_RULES: readonly Rule[] = [
  [`なけれ|ね ば ${NO_GOOD}`, 'obligation'],
  [`なきゃ|なけりゃ ${NO_GOOD}`, 'obligation'],
  [`なく て は ${NO_GOOD}`, 'obligation'],
  [`なく|ない ちゃ|と ${NO_GOOD}`, 'obligation'],
  [`なきゃ|な ${BAD}`, 'obligation'],
  ['なきゃ', 'obligation', last],
  ['なく|ない ちゃ|と', 'obligation', last],
  ['なけれ ば', 'obligation', last],
  ['ざる を 得る|える ます? ない|ん', 'obligation'],
  ['べし', 'obligation'],
  [`${TE} は ${NO_GOOD}`, 'prohibition', te],
  [`ちゃ|じゃ ${NO_GOOD}`, 'prohibition'],
  ['な', 'prohibition', forbids],
  [`${TE} も? いい|よい|良い|ええ`, 'permission', te],
  [`${TE} も かまう|構う ${NOT}`, 'permission', te],
  [`かも しれる|知れる ${NOT}`, 'conjecture'],
  [`に 違い ある? ${NOT}`, 'conjecture'],
  ['だろ|でしょ|やろ|じゃろ|っしょ う?', 'conjecture'],
  ['かも|らしい|はず|筈', 'conjecture'],
  ['こと|事 が|は|も できる|出来る', 'potential'],
  ['こと|事 が|は|も ある', 'experience'],
  ['こと|事 が|は|も', 'experience', ({ before }) => before.type === '特殊・タ'],
  ['こと|事 に|と する', 'intention'],
  ['こと|事 に|と なる', 'change'],
  ['よう に なる', 'change'],
  ['つもり', 'intention'],
  ['う と する', 'attempt'],

  [`${TE} は|も? いる|居る|おる`, 'progressive', te],
  ['てる|でる|とる|どる', 'progressive', inflects],
  [
    TE,
    'progressive',
    (place) => te(place) && place.after?.kind === 'auxiliary' && beforeEnding(place),
  ],
  ['てん', 'progressive', afterVerb],
  ['つつ ある', 'progressive'],
  [`${TE} しまう|仕舞う`, 'completion', te],
  ['ちゃう|じゃう|ちまう|じまう', 'completion'],
  ['ちゃ|じゃ う|い', 'completion', afterVerb],
  [`${TE} おく|置く|おける`, 'preparation', te],
  ['とく|どく', 'preparation', inflects],
  [`${TE} みる|見る`, 'attempt', te],
  [`${TE} ある`, 'result', te],
  [`${TE} くる|来る|まいる|参る`, 'coming', te],
  [`${TE} いく|行く|ゆく|く|いける`, 'going', te],
  ['てく|でく', 'going'],
  [`${TE} ください|下さい|ちょうだい|くれ`, 'request', (place) => te(place) && place.isLast],
  ['ください|下さい', 'request', last],
  [`${TE} あげる|上げる|やる`, 'giving', te],
  ['たげる|たる', 'giving', inflects],
  [
    `${TE}? くれる|くださる|下さる|もらう|貰う|もらえる|いただく|頂く|いただける|頂ける`,
    'receiving',
  ],
  [`${TE} ほしい|欲しい`, 'wish', te],
  [`${TE}? いらっしゃる|らっしゃる|はる`, 'honorific'],
  ['なさい', 'imperative', last],
  ['なさる', 'honorific'],
  ['いたす|致す|申し上げる|申す', 'humble'],
  [`${TE} も`, 'concession', te],
  ['たって', 'concession'],
  [TE, 'request', (place) => te(place) && place.before.surface === 'ない' && place.isLast],
  [TE, 'connective', te],

  ['せる|させる|す|さす|しめる', 'causative', is('verbSuffix')],
  ['れる|られる', 'passive'],
  ['できる|出来る|得る|うる', 'potential'],
  ['たい がる?', 'desire'],
  ['ます|ござる', 'polite'],
  ['ある ます', 'polite'],
  ['でし た', 'past', ({ before }) => before.surface === 'ん' && before.kind === 'auxiliary'],
  ['です|っす|どす', 'polite'],
  ['たら|だら|なら ば?', 'conditional', is('auxiliary')],
  ['ば|ちゃ', 'conditional'],
  ['と', 'conditional', is('conjunctiveParticle')],
  ['た|だ', 'past', ({ word }) => word.type === '特殊・タ'],
  ['ない|無い|ぬ|へん|ひん|まい', 'negative'],
  ['ん', 'negative', is('auxiliary')],
  ['う', 'conjecture', ({ before }) => isSupposing(before)],
  ['う', 'volitional'],
  ['さ? そう', 'appearance', afterStem],
  ['そう', 'hearsay'],
  ['の? よう|様|みたい', 'likeness'],
  ['っぽい|ぽい', 'likeness', afterPredicate],
  ['すぎる|過ぎる', 'excess'],
  ['やすい|易い', 'ease', afterVerb],
  ['にくい|づらい|がたい|難い', 'difficulty', afterVerb],
  ['に? なる|なれる', 'change', afterAdverbial],
  ['に? する', 'making', afterAdverbial],
  ['ながら|つつ', 'simultaneous'],
  ['たり|だり する?', 'listing'],
  ['わけ|訳', 'explanation'],
  ['ん', 'explanation'],
  [
    'の',
    'explanation',
    ({ word, after }) => word.kind === 'formalNoun' && after?.kind === 'auxiliary',
  ],

  [
    'な',
    'modifier',
    (place) => is('auxiliary')(place) && !/^[のん]/.test(place.after?.surface ?? ''),
  ],
  ['で|じゃ は|も? ある', 'copula'],
  ['で は|も', 'copula', precedes(/^(ない|無い)$/)],
  ['だ|や', 'copula', is('auxiliary')],
  ['じゃ', 'copula'],
  ['に', 'manner', follows(/^(naAdjective|auxiliaryStem|adverb|auxiliary)$/)],
  ['と', 'manner', follows(/^adverb$/)],
  ['と', 'role', precedes(/^(する|なる)$/)],
  ['と', 'quotation', follows(/^(symbol|finalParticle|verb|helperVerb|adjective|auxiliary)$/)],
  ['と', 'quotation', precedes(/^(いう|言う|思う|呼ぶ|書く|考える)$/)],
  ['から', 'origin', ({ before }) => isTe(before)],
  ['から|ので|んで|さかい|し|もん|もの', 'reason', afterPredicate],
  ['が|けど|けれど|けれども|けども|のに|ものの', 'contrast', afterPredicate],
  ['の|か|かい|かしら|っけ', 'question', is('finalParticle')],
  ['ね|ねえ|ねー|な|なあ|なぁ|なー|じゃん|やん', 'agreement'],
  ['よ|ぞ|ぜ|わ|さ|ねん|で', 'assertion', is('finalParticle')],
  ['の|こと|事', 'nominal', is('formalNoun')],
  ['の', 'possession'],
  ['は', 'topic'],
  ['が', 'subject'],
  ['を', 'object'],
  ['に', 'target'],
  ['で|にて', 'means'],
  ['へ', 'direction'],
  ['と', 'companion'],
  ['って|て', 'quotation'],
  ['から', 'origin'],
  ['まで', 'limit'],
  ['より', 'comparison'],
  ['も|さえ|すら|だって', 'addition'],
  ['だけ|しか|のみ|ばかり|ばっか|ばっかり', 'only'],
  ['や|など|とか|なんか|なんて|でも', 'example'],
  ['くらい|ぐらい|ほど', 'degree'],
  ['こそ', 'emphasis'],
];
