import { whole } from '../../src/bot/wording/numbers.js';
import type { Unit } from '../../src/corpus/ngram/units.js';
import type { Wording } from '../../src/support/wording.js';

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
  n: { ja: 'いくつ続きで数えるか（1〜10、省くと 3）', en: 'How many in a row, 1 to 10' },
  text: { ja: '数えるテキスト', en: 'The text to count' },
  unit: {
    ja: '数える単位: char（文字）、word（単語）、lemma（基本形）、reading（読み）、pos（品詞）',
    en: 'What to count',
  },
  top: { ja: '表示する行数', en: 'How many rows to list' },
  sort: {
    ja: '並び順: count（回数）か collocation（結びつきの強さ、logDice）',
    en: 'Rank by count, or by collocation strength (logDice)',
  },
  word: { ja: 'この語を含む n-gram だけにします', en: 'Keep the n-grams that hold this word' },
  chart: { ja: '棒グラフを描きます', en: 'Draw the table as a bar chart' },
  csv: { ja: '表の全体を CSV にします', en: 'The full table as CSV' },
  context: { ja: '語を前後の文脈とともに表示します', en: 'Show a word in context' },
} satisfies Record<string, Wording>;

export const buttons = {
  chart: { ja: 'グラフ', en: 'Chart' },
  csv: { ja: 'CSV', en: 'CSV' },
  byWord: { ja: '単語単位で数える', en: 'Count by word' },
  context: { ja: '用例', en: 'In context' },
} satisfies Record<string, Wording>;

export const columns = {
  count: { ja: '回数', en: 'Count' },
  frequency: { ja: '割合', en: 'Share' },
} satisfies Record<string, Wording>;

export const title = (n: number, unit: Unit, word: string | undefined): Wording => ({
  ja: `${word === undefined ? '' : `「${word}」を含む`}${unitNames[unit].ja} ${n}-gram`,
  en: `${unitNames[unit].en} ${n}-grams${word === undefined ? '' : ` with "${word}"`}`,
});

export const totals = (total: number, distinct: number, shown: number | undefined): Wording => ({
  ja: `全 ${whole(total)} 個、${whole(distinct)} 種類。${shown ? `上位 ${whole(shown)} 件を表示しています。` : ''}`,
  en: `${whole(total)} in all, ${whole(distinct)} different.${shown ? ` The top ${whole(shown)} are shown.` : ''}`,
});

export const byLogDice: Wording = {
  ja: '結びつきの強さ（logDice、最大 14）の順です。',
  en: 'Ranked by collocation strength (logDice, at most 14).',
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
