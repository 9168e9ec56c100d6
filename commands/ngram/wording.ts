import { WORD_CLASSES } from '../../src/analyser/grammar/word-classes.js';
import { whole } from '../../src/bot/wording/numbers.js';
import { type NgramOptions, type Settled, SHORT_LENGTH } from '../../src/corpus/ngram/options.js';
import type { NgramRow } from '../../src/corpus/ngram/table.js';
import type { Unit } from '../../src/corpus/ngram/units.js';
import type { Wording } from '../../src/support/wording.js';
import { periodNames } from '../period-option.js';

const unitNames: Record<Unit, Wording> = {
  char: { ja: '文字', en: 'Character' },
  word: { ja: '単語', en: 'Word' },
  lemma: { ja: '基本形', en: 'Lemma' },
  reading: { ja: '読み', en: 'Reading' },
  pos: { ja: '品詞', en: 'Part-of-speech' },
};

export const descriptions = {
  ngram: {
    ja: 'n-gram の回数と割合を数えます。テキストを省くとこのチャンネルの会話から',
    en: "Count the n-grams of a text, or of this channel's history",
  },
  n: {
    ja: 'いくつ続きで数えるか。省くと 3、品詞・急上昇・ワードクラウドでは 1',
    en: 'How many in a row, 1 to 10; 3 by default, or 1 with pos, trend or cloud',
  },
  text: { ja: '数えるテキスト', en: 'The text to count' },
  unit: {
    ja: '何を数えるか。省くと文字、品詞・急上昇・ワードクラウドでは基本形',
    en: 'What to count; char by default, or lemma with pos, trend or cloud',
  },
  top: {
    ja: '表示する数。省くと 15、ワードクラウドでは 60',
    en: 'How many to list; 15 by default, or 60 in a cloud',
  },
  sort: {
    ja: 'コロケーションは結びつきの強い順。急上昇は、メンバーを選ぶとその人の口ぐせ',
    en: 'Rank by count, by collocation strength, or by the rise over the past or over other members',
  },
  word: { ja: 'この語を含む n-gram だけにします', en: 'Keep the n-grams that hold this word' },
  pos: {
    ja: 'この品詞の語だけを数えます。内容語は意味のある名詞・動詞・形容詞',
    en: 'Count only this part of speech; content is nouns, verbs and adjectives with a meaning',
  },
  user: {
    ja: 'このメンバーの発言だけを数えます（自分か、ものまねを許可した人）',
    en: "Count one member's messages: your own, or those of someone who allows imitation",
  },
  view: {
    ja: '表、棒グラフ、ワードクラウドのどれで示すか',
    en: 'A table, a bar chart or a word cloud',
  },
  csv: { ja: '表の全体を CSV にします', en: 'The full table as CSV' },
  context: { ja: '語を前後の文脈とともに表示します', en: 'Show a word in context' },
} satisfies Record<string, Wording>;

export const buttons = {
  table: { ja: '表', en: 'Table' },
  chart: { ja: 'グラフ', en: 'Chart' },
  cloud: { ja: 'ワードクラウド', en: 'Cloud' },
  csv: { ja: 'CSV', en: 'CSV' },
  byWord: { ja: '単語単位で数える', en: 'Count by word' },
  context: { ja: '用例', en: 'In context' },
} satisfies Record<string, Wording>;

export const columns = {
  word: { ja: '言葉', en: 'Word' },
  count: { ja: '回数', en: 'Count' },
  frequency: { ja: '割合', en: 'Share' },
  rise: { ja: '伸び', en: 'Rise' },
} satisfies Record<string, Wording>;

const wordLists = {
  count: { ja: 'よく出る言葉', en: 'Frequent words' },
  trend: { ja: '急上昇ワード', en: 'Rising words' },
  habit: { ja: 'その人らしい言葉', en: 'Signature words' },
} satisfies Record<string, Wording>;

export function title(options: Settled<NgramOptions>, member?: string): Wording {
  const { n, unit, word, pos, period, author, sort } = options;
  const limits = [
    author !== undefined && {
      ja: member ? `${member} さん` : '指定されたメンバー',
      en: member ?? 'one member',
    },
    period && periodNames[period],
    pos && (pos === 'content' ? { ja: '内容語', en: 'content words' } : WORD_CLASSES[pos]),
  ].filter((limit) => typeof limit === 'object');
  const [ja, en] = [limits.map((limit) => limit.ja), limits.map((limit) => limit.en)];
  const isWordList = n === 1 && pos !== undefined && (unit === 'lemma' || unit === 'word');
  const subject = isWordList
    ? wordLists[sort !== 'trend' ? 'count' : author === undefined ? 'trend' : 'habit']
    : { ja: `${unitNames[unit].ja} ${n}-gram`, en: `${unitNames[unit].en} ${n}-grams` };
  return {
    ja: `${word === undefined ? '' : `「${word}」を含む`}${subject.ja}${ja.length > 0 ? `（${ja.join('・')}）` : ''}`,
    en: `${subject.en}${word === undefined ? '' : ` with "${word}"`}${en.length > 0 ? ` (${en.join(', ')})` : ''}`,
  };
}

export const list = (grams: readonly string[]): Wording => ({
  ja: grams.join('、'),
  en: grams.join(', '),
});

export function rise({ baseline, rise = 0 }: NgramRow, ofMember = false): Wording {
  if (baseline === 0)
    return ofMember ? { ja: '本人だけ', en: 'unique' } : { ja: '初登場', en: 'new' };
  const times = rise < 10 ? rise.toFixed(1) : whole(Math.round(rise));
  return { ja: `${times}倍`, en: `×${times}` };
}

export const totals = (total: number, distinct?: number, shown?: number): Wording => ({
  ja: `全 ${whole(total)} 個${distinct ? `、${whole(distinct)} 種類` : ''}。${shown ? `上位 ${whole(shown)} 件を表示しています。` : ''}`,
  en: `${whole(total)} in all${distinct ? `, ${whole(distinct)} different` : ''}.${shown ? ` The top ${whole(shown)} are shown.` : ''}`,
});

export const withoutRare = (minCount: number): Wording => ({
  ja: `履歴が大きいため、${whole(minCount)} 回未満のものは除いています。`,
  en: `The history is large, so those seen fewer than ${whole(minCount)} times are left out.`,
});

export const byLogDice = (minCount: number): Wording => ({
  ja: `${minCount > 1 ? `${whole(minCount)} 回以上現れたものの、` : ''}結びつきの強さ（logDice、最大 14）の順です。`,
  en: `Ranked by collocation strength (logDice, at most 14)${minCount > 1 ? `, among those seen ${whole(minCount)} times or more` : ''}.`,
});

export const byTrend = (ofMember: boolean): Wording => ({
  ja: `${ofMember ? 'ほかのメンバー' : 'それ以前の会話'}と比べて、はっきり多い順です。`,
  en: `Ranked by how clearly they stand out from ${ofMember ? "other members' messages" : 'the earlier messages'}.`,
});

export const noTrend: Wording = {
  ja: '目立って多い言葉はありませんでした。',
  en: 'Nothing stands out.',
};

export const nothingMatches: Wording = {
  ja: 'この条件に合う n-gram がありません。期間や品詞、メンバーの指定を広げてみてください。',
  en: 'No n-gram matches. Try a longer period, another part of speech, or all members.',
};

export const sharedByAuthors: Wording = {
  ja: `1 つのメッセージにしか現れないものと、1 人しか書いていない ${SHORT_LENGTH + 1} 文字以上のものは除いています。`,
  en: `N-grams found in only one message are left out, and so are those of over ${SHORT_LENGTH} characters that only one person wrote.`,
};

export const sharedOnly: Wording = {
  ja: '1 つのメッセージにしか現れない n-gram は除いています。',
  en: 'N-grams found in only one message are left out.',
};

export const withoutBarred: Wording = {
  ja: '禁止された言葉は数えていません。',
  en: 'Barred words are not counted.',
};

export const tooShort = (n: number, ofHistory: boolean): Wording => ({
  ja: `${ofHistory ? '覚えた会話には' : 'テキストが短く、'}${n}-gram がひとつもありません。${n > 1 ? 'n を小さくしてみてください。' : ''}`,
  en: `${ofHistory ? 'The learned messages hold' : 'The text is too short: it holds'} no ${n}-gram.${n > 1 ? ' Try a smaller n.' : ''}`,
});

export const noRows: Wording = {
  ja: '表示できる n-gram がありません。',
  en: 'There is no n-gram to list.',
};

export const wordHints: Partial<Record<Unit, Wording>> = {
  char: {
    ja: '文字単位では、n より長い語は収まりません。',
    en: 'A word longer than n fits in no character n-gram.',
  },
  pos: {
    ja: '品詞単位では、word に「名詞」などの品詞名を指定します。',
    en: 'With unit:pos, the word is a part of speech, such as noun.',
  },
};

export const csvRows = (rows: number, cut: boolean): Wording => ({
  ja: cut
    ? `ファイルの大きさに上限があるため、上位 ${whole(rows)} 行までです。`
    : `全 ${whole(rows)} 行です。`,
  en: cut ? `A file here holds only the top ${whole(rows)} rows.` : `All ${whole(rows)} rows.`,
});

export const context = {
  heading: (word: string): Wording => ({ ja: `「${word}」の用例`, en: `"${word}" in context` }),
  count: (total: number, shown: number): Wording => ({
    ja: `全 ${whole(total)} 件${shown < total ? `のうち、新しい ${shown} 件` : ''}です。`,
    en: `${whole(total)} in all${shown < total ? `; these are the latest ${shown}` : ''}.`,
  }),
};

export const withoutFigures: Wording = {
  ja: '全体との差から、ものまねを許可していないメンバー 1 人の回数がわかってしまうため、回数や比較は示せません。その人が /markov imitate を実行すると表示できます。',
  en: 'Figures and comparisons are withheld: taken from the whole, they would give the counts of one member who has not allowed that. That member can allow it with /markov imitate.',
};
