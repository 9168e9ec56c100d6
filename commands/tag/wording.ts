import type { Wording } from '../../src/support/wording.js';

export const description: Wording = {
  ja: '文章を単語に分けて、品詞・原形・読みを示します',
  en: 'Split Japanese into words, with part of speech, lemma and reading',
};

export const messageAction: Wording = { ja: '形態素解析', en: 'Split into words' };

export const furiganaAction = {
  title: { ja: 'ふりがな', en: 'Furigana' },
  description: {
    ja: '漢字にふりがなを付け、ローマ字でも示します',
    en: 'Show how it is read, with romaji',
  },
} satisfies Record<string, Wording>;

export const options = {
  text: { ja: '解析する文章', en: 'The text to analyse' },
  model: { ja: '解析に使うモデル。省略時はチャット', en: 'The model to use; chat by default' },
  nbest: { ja: '分け方の候補をいくつ示すか', en: 'How many rival analyses to show' },
  view: { ja: '表示のしかた', en: 'How to show the answer' },
  words: {
    ja: 'この単語だけで解析します（例: a,ab,b）。コストはどれも 1 です',
    en: 'Analyse with only these words, such as a,ab,b, each costing 1',
  },
} satisfies Record<string, Wording>;

export const buttons = {
  table: { ja: '表', en: 'Table' },
  phrases: { ja: '文節と意味', en: 'Phrases' },
  school: { ja: '品詞分解', en: 'School grammar' },
  reading: { ja: 'よみがな', en: 'Reading' },
  ruby: { ja: 'ルビ画像', en: 'Ruby picture' },
  detail: { ja: 'くわしく', en: 'Detail' },
  lattice: { ja: 'ラティス図', en: 'Lattice' },
  rivals: { ja: 'ほかの候補', en: 'Rivals' },
} satisfies Record<string, Wording>;

export const columns = {
  surface: { ja: '単語', en: 'Word' },
  pos: { ja: '品詞', en: 'POS' },
  lemma: { ja: '原形', en: 'Lemma' },
  reading: { ja: '読み', en: 'Reading' },
} satisfies Record<string, Wording>;

export const noWords: Wording = {
  ja: '解析できる文字がありません。文章を入力してください。',
  en: 'There is nothing to analyse: the text holds no visible character.',
};

export const guessed: Wording = {
  ja: '辞書にないため、品詞は推測です',
  en: 'not in the dictionary, so the part of speech is a guess',
};

export const doubtful = (words: string): Wording => ({
  ja: `? 確信度の低い語: ${words}`,
  en: `? Doubtful, with confidence: ${words}`,
});

export const confidence = (value: string): Wording => ({
  ja: `確信度 ${value}`,
  en: `confidence ${value}`,
});

export const lemma = (word: string): Wording => ({ ja: `原形「${word}」`, en: `from ${word}` });

export const unread: Wording = {
  ja: '読みのわからない語は、そのまま残しています。',
  en: 'Words whose reading is unknown are left as written.',
};

export const otherReadings = (
  word: string,
  chosen: string,
  others: readonly string[],
): Wording => ({
  ja: `${word}: ${chosen}（または ${others.join('、')}）`,
  en: `${word}: ${chosen}, or ${others.join(', or ')}`,
});

export const ruby = {
  alt: (text: string): Wording => ({ ja: `ルビ付きの文章: ${text}`, en: `With ruby: ${text}` }),
  opening: {
    ja: '長いため、画像には冒頭だけを入れています。',
    en: 'The text is long, so the picture shows only its opening.',
  },
};

export const shortFor = (standard: string): Wording => ({
  ja: `（＝${standard}）`,
  en: ` (= ${standard})`,
});

export const aboutSenses: Wording = {
  ja: '※ の意味は文脈で変わります。いちばんありそうなものを示しています。',
  en: 'A meaning marked ※ depends on the context. The likeliest is shown.',
};

export const noListedWords: Wording = {
  ja: 'words には、単語をカンマで区切って並べてください（例: words:a,ab,b）。',
  en: 'Give words with commas between them, as in words:a,ab,b.',
};

export const wordsAndModel: Wording = {
  ja: 'words と model は同時に指定できません。words の単語だけがモデルになります。',
  en: 'words and model do not go together: the listed words are the whole model.',
};

export const rank = (place: number): Wording => ({ ja: `第${place}候補`, en: `#${place}` });

export const cost = (value: number): Wording => ({ ja: `コスト ${value}`, en: `cost ${value}` });

export const chances = (probability: string, posterior: string): Wording => ({
  ja: `P(W,S) = ${probability}、事後確率 ${posterior}`,
  en: `P(W,S) = ${probability}, posterior ${posterior}`,
});

export const aboutCosts: Wording = {
  ja: 'コストが小さいほど有力です。( ) は第1候補との差です。',
  en: 'The lower the cost, the likelier. In brackets is the gap to the best.',
};

export const aboutFactors: Wording = {
  ja: '( ) は単語ごとの 遷移確率×出力確率 です。事後確率は、全経路の確率の和に占める割合です。',
  en: "Each bracket is a word's transition × emission. The posterior is the path's share of all paths.",
};

export const factors = (transition: string, emission: string): Wording => ({
  ja: `遷移 ${transition} × 出力 ${emission}`,
  en: `transition ${transition} × emission ${emission}`,
});

export const aboutElision: Wording = {
  ja: '… の部分は第1候補と同じです。',
  en: 'A rival agrees with the best wherever … stands.',
};

export const noMoreRivals = (count: number): Wording => ({
  ja:
    count === 1
      ? '区切りや品詞の異なる候補は、ほかにありません。'
      : `区切りや品詞の異なる候補は、全部で ${count} 通りです。`,
  en:
    count === 1
      ? 'No other analysis differs in a boundary or a part of speech.'
      : `Only ${count} analyses differ in a boundary or a part of speech.`,
});

export const lattice = {
  alt: (words: string): Wording => ({
    ja: `単語ラティスの図。最良の経路: ${words}`,
    en: `A word lattice whose best path is: ${words}`,
  }),
  costs: {
    ja: '枠内は単語コスト、矢印は連接コスト。\nオレンジが合計の最も小さい経路です。',
    en: 'Word costs in boxes, connection costs on arrows.\nThe cheapest path is orange.',
  },
  probabilities: {
    ja: '枠内は出力確率、矢印は遷移確率。\nオレンジが積の最も大きい経路です。',
    en: 'Emission probabilities in boxes, transitions on arrows.\nThe likeliest path is orange.',
  },
  trimmed: (shown: number, total: number): Wording => ({
    ja: `有力な経路にしぼり、${total} 語のうち ${shown} 語を描いています。`,
    en: `Trimmed to the strongest paths: ${shown} of ${total} words.`,
  }),
  opening: (shown: number, total: number): Wording => ({
    ja: `長いため、全 ${total} 語のうち最初の ${shown} 語を、有力な経路にしぼって描いています。`,
    en: `Trimmed to the strongest paths through the first ${shown} of ${total} words.`,
  }),
};

export const cli = {
  prompt: {
    ja: '1 行に 1 文ずつ入力してください。Ctrl-D で終了します。',
    en: 'Type a sentence a line. Ctrl-D ends.',
  },
  textAndFile: {
    ja: '文章と --from は、どちらか一方だけを指定してください。',
    en: 'Give a text or --from FILE, not both.',
  },
  meantFile: (path: string): Wording => ({
    ja: `「${path}」というファイル名そのものを解析します。中身を解析するには --from ${path} と指定してください。`,
    en: `Analysing the name "${path}" itself. To analyse what is in that file, use --from ${path}`,
  }),
  notWithFormat: (flag: string, format: string): Wording => ({
    ja: `${flag} は --format ${format} と同時に指定できません。`,
    en: `${flag} does not go with --format ${format}.`,
  }),
  needsOut: (view: string): Wording => ({
    ja: `--view ${view} には、画像の保存先 --out FILE.png が必要です。`,
    en: `--view ${view} needs --out FILE.png.`,
  }),
};
