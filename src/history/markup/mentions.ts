/** Mentions, and the honorifics and particles that mean nothing once the name is gone. */

const raw = String.raw;

/** Stands for a mention that an export has written out as a name. */
export const SOME_MENTION = '<@0>';

const HONORIFIC = 'さん|ちゃん|くん|さま|様|先生|先輩';
const NAME_LETTER = raw`[\p{L}\p{N}\p{M}_・]`;

/** Words that often begin what is said after a name, and that names seldom hold. */
const OPENING_WORDS = [
  'そう(?=です|でし|だ[ねよなっ]|な[んの]|いえば|かも)|どう(?=で[すし]|し[てたよま]|いう|や[らっ]|ぞ|なん)',
  '(?:[こそ]れ|わたし|あたし|私|僕|俺|自分|今日|明日|昨日)(?=[はがもを]|って)|どこ(?=[にでへかがと])',
  'なるほど|たしかに|確かに|ほんと|本当|やっぱ|いい(?=ね|です|なあ|なぁ)|(?:わ|分)か(?=りま|る)|すごい|了解',
  'ありがと|おはよ|おやすみ|おめでと|こんにちは|こんばんは|はじめまして|初めまして|よろしく|ごめん|すみません',
].join('|');
/** Before a noun or an honorific, such a word is part of a nickname: ありがとう侍, なるほどくん. */
const OPENING = `お疲れ|おつかれ|(?:${OPENING_WORDS})(?!う?ー?[ァ-ヺ一-鿿]|${NAME_LETTER}{0,4}(?:${HONORIFIC}))`;

const MENTION = new RegExp(
  [
    raw`<(?:@[!&$]?|#)\w+(?:\|[^<>\n]*)?>`,
    raw`<(?:![a-z]|t:|id:|sound:)[^<>\n]*>`,
    raw`</[^<>:\n]+:\d+>`,
    raw`@(?:everyone|here|channel)\b`,
    // @2 counts the players still wanted, and (@o@) is a face.
    raw`(?<![a-z\d])[@＠](?!\d{1,3}(?![\w.-])|.[@＠])[_.]{0,4}[a-zａ-ｚ\d][\wａ-ｚ０-９.-]*`,
    // After a noun, @ means "at", as in ランチ@渋谷, unless a person's name plainly follows.
    raw`(?:(?<![a-z\dァ-ヺ一-鿿々]ー?)[@＠]|[@＠](?=[ぁ-ゖ]|${NAME_LETTER}{1,12}(?:${HONORIFIC})))` +
      // A name in Japanese has no clear end but an honorific, a space, punctuation or such a word.
      raw`(?!.[@＠])(?:(?=${OPENING})|[ぁ-ゖァ-ヺ一-鿿ｦ-ｯｱ-ﾝ](?:(?!${HONORIFIC}|${OPENING})${NAME_LETTER})*)`,
  ].join('|'),
  'giu',
);

/** Follows a name directly, or after the space that the apps put there. */
const TITLE =
  /^(?:(?:ちゃん|君|先生|先輩|殿|たん(?![ぁ-ゖ]{2}))| ?(?:さん(?!ぽ|ま(?![たでじだ])|きゅ|ざん|せい)|ちゃん(?!と|こ(?![んれの])|ぽん|ねる)|くん(?!くん|れん)|さま(?!ざま)|様(?![子々式])|氏(?!名)))(?:たち|達|ら(?=[がはもの]))?/;
const PARTICLE = /^(?:[がはをにのともへでや]|から|より|まで|って|[にとで][はも]|[とへ]の)$/;
const PARTICLE_PHRASE =
  /^(?:(?:とか|として|について|にとって|と一緒に|みたい[にな]|的に|宛て?に?|だけ[がに]?|なんて|こそ)(?:[はもの](?![ぁ-ゖ]))?|という|によると|からしたら|[だや](?:から|けど|と)|なら)/;
const COPULA = /^(?:です|でした|でしょ|[だや](?:った|よ|ね|ろ)|じゃない|かな|だ(?![ぁ-ゖー]))/;
const SENTENCE_END = /[。！？!?\n]/;
const REST_OF_SENTENCE = /^[^。！？!?\n]*[。！？!?]*/;
/** Enough to tell a particle from the start of a word. */
const LOOKAHEAD = 12;

let segmenter: Intl.Segmenter | undefined;

/** Puts a space in the place of each mention: さんが昨日来た is no sentence, but 昨日来た is. */
export function withoutMentions(text: string): string {
  const [first, ...rests] = text.split(MENTION);
  const kept = [first];
  for (const rest of rests) {
    const before = kept.pop() ?? '';
    const sentenceStart = lastSentenceStart(before);
    const isMidSentence = before.slice(sentenceStart).trim() !== '';
    const title = TITLE.exec(rest)?.[0] ?? '';
    // Otherwise the mention only says whom the message is for, and a sentence begins after it.
    const isNoun = isMidSentence || title !== '' || !rest.startsWith(' ');
    const words = rest.slice(title.length).replace(/^ /, '');
    if (isNoun && COPULA.test(words)) {
      // The name was all that the sentence said.
      kept.push(before.slice(0, sentenceStart), words.replace(REST_OF_SENTENCE, ''));
    } else {
      const stump = (isNoun && PARTICLE_PHRASE.exec(words)?.[0].length) || particles(words, isNoun);
      const punctuation = isMidSentence
        ? /^[、，,]/
        : /^[ 　]*(?:[、，,：。]|[！？](?=[^！？])|:(?=\s))+/;
      const after = words.slice(stump).replace(punctuation, '');
      kept.push(SENTENCE_END.test(after[0] ?? '\n') ? before.replace(/、 ?$/, '') : before, after);
    }
  }
  return kept.join(' ');
}

function lastSentenceStart(text: string): number {
  let start = text.length;
  while (start > 0 && !SENTENCE_END.test(text[start - 1])) start--;
  return start;
}

/** The length of the particles that a text begins with. ICU's word list tells が来た from がんばれ. */
function particles(text: string, afterNoun: boolean): number {
  if (!/^[がはをにのともへでやかよまっ]/.test(text)) return 0;
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  const words = Array.from(segmenter.segment(text.slice(0, LOOKAHEAD)), (word) => word.segment);
  const [first, next = ''] = words;
  // No word begins with a small kana, ん or a long mark.
  if (!PARTICLE.test(first) || /^[ぁぃぅぇぉっゃゅょんー〜～]/.test(next)) return 0;
  // ICU breaks up words in kana that it lacks, such as はまって.
  const mayOpenSentence =
    /^(?:で[ぁ-ゖ、]|[やへ]|とは|より|って)/.test(text) ||
    /^(?:[ぁ-ゖ]ー?|やく|いう.*)$/.test(next);
  if (!afterNoun && mayOpenSentence && first !== 'が' && first !== 'を') return 0;
  return first.length + (/^[はもの]$/.test(next) ? 1 : 0);
}
