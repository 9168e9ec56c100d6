import { whole } from '../../src/bot/wording/numbers.js';
import type { ChannelView } from '../../src/history/channel-view.js';
import type { Wording } from '../../src/support/wording.js';

export const columns = {
  step: { ja: '遷移', en: 'Step' },
  word: { ja: '単語', en: 'Word' },
  count: { ja: '回数', en: 'Count' },
  probability: { ja: '確率', en: 'P' },
} satisfies Record<string, Wording>;

export const order: Wording = {
  ja: '直前の何語から次の語を決めるか（1〜3）。大きいほど自然で、元の発言に近くなります',
  en: 'How many words back the next one depends on, 1 to 3; higher is tamer',
};

export const generate = {
  description: {
    ja: 'このチャンネルの会話から新しい文を作ります',
    en: "Make a new sentence from this channel's history",
  },
  word: { ja: '文のどこかに入れる単語やフレーズ', en: 'A word or phrase to put in the sentence' },
  user: {
    ja: 'このメンバー風にします（自分か、真似を許可した人）',
    en: 'Talk like one member: yourself, or someone who has agreed',
  },
  form: {
    ja: 'ふつうの文（sentence）か五七五（haiku）か',
    en: 'An ordinary sentence, or a 5-7-5 haiku',
  },
  count: { ja: '作る数', en: 'How many to make' },
  seed: { ja: '同じ数を指定すると同じ結果になります', en: 'The same seed repeats a result' },
  again: { ja: 'もう一回', en: 'Again' },
  why: { ja: 'なんで？', en: 'Why?' },
  noConsent: {
    ja: 'そのメンバーは真似を許可していません。本人が /markov imitate を実行すると使えます。',
    en: 'That member has not agreed to be imitated. They can agree with /markov imitate.',
  },
  imitation: (name: string | undefined): Wording => ({
    ja: `${name ? `${name} さん` : '指定されたメンバー'}風に自動生成した文です。本人の発言ではありません。`,
    en: `Generated in the style of ${name ?? 'a member'}. They did not say this.`,
  }),
  fewer: (made: number): Wording => ({
    ja: `今の会話から作れたのは ${made} 通りでした。会話が増えるともっと作れます。`,
    en: `The history gave only ${made} different ${made === 1 ? 'one' : 'ones'}. More messages would help.`,
  }),
  stillReading: {
    ja: '過去の会話をまだ読み込んでいます。',
    en: "I am still reading this channel's history.",
  },
};

export const why = {
  description: { ja: '文がどう選ばれたかを表示します', en: 'Show how a sentence was chosen' },
  text: { ja: '文（1 行に 1 つ）', en: 'The sentences, one a line' },
  legend: {
    ja: '回数は「この語が続いた回数 / 直前の語が現れた回数」、└ の行は選ばれなかった候補です。BOS は文頭、EOS は文末。',
    en: 'Counts are how often the word followed, out of how often its context occurs. Rows marked └ are rivals that lost. BOS and EOS are the start and the end.',
  },
};

export const prob = {
  description: {
    ja: '文がこのチャンネルで現れる確率を、1 語ずつ計算します',
    en: "A sentence's probability in this channel, step by step",
  },
  text: { ja: '確率を調べる文', en: 'The sentence to score' },
  zero: (step: string, others: number): Wording => ({
    ja: `「${step}」という並びが一度も出てこないため、確率は 0 です。${others > 0 ? `回数 0 の遷移はほかに ${others} か所あります。` : ''}`,
    en: `It is 0 because the step ${step} has never been seen.${others > 0 ? ` ${others === 1 ? 'One other step is' : `${others} other steps are`} unseen too.` : ''}`,
  }),
  perplexity: (value: string): Wording => ({
    ja: `パープレキシティ ${value}（Witten-Bell 平滑化。小さいほどこのチャンネルらしい文です）`,
    en: `Perplexity ${value}, with Witten-Bell smoothing. The lower, the more like this channel.`,
  }),
};

export const next = {
  description: { ja: '次に来そうな単語を予測します', en: 'Rank the words likely to come next' },
  text: { ja: '途中までの文、または単語', en: 'A word, or the start of a sentence' },
  top: { ja: '表示する候補の数', en: 'How many words to list' },
  heading: (context: string): Wording => ({
    ja: `「${context}」の次に来る語`,
    en: `After "${context}"`,
  }),
  basis: (total: number, shown: number | undefined): Wording => ({
    ja: `${whole(total)} 回の出現から${shown ? `、上位 ${shown} 語` : ''}。EOS は文末です。`,
    en: `${shown ? `The top ${shown}, from` : 'From'} ${whole(total)} ${total === 1 ? 'occurrence' : 'occurrences'}. EOS is the end of a message.`,
  }),
  unseen: (context: string): Wording => ({
    ja: `「${context}」という並びは覚えた会話に出てきません。order を下げてみてください。`,
    en: `The sequence "${context}" is not in the learned messages. Try a lower order.`,
  }),
};

export const graph = {
  description: {
    ja: '単語の遷移図を描きます。テキストを省くとこのチャンネルの会話から',
    en: "Draw a text's transition diagram, or this channel's strongest transitions",
  },
  text: { ja: '遷移図にするテキスト', en: 'The text to draw' },
  word: { ja: 'この単語の前後だけを描きます', en: 'Draw what comes before and after this word' },
  ofText: { ja: '遷移図', en: 'Transition diagram' },
  strongest: { ja: 'よく現れる遷移', en: 'Strongest transitions' },
  around: (word: string): Wording => ({
    ja: `「${word}」の前後の遷移`,
    en: `Transitions around "${word}"`,
  }),
  caption: {
    ja: '矢印の数値は P(次の語 | 前の語)',
    en: 'Arrows show P(next word | word)',
  },
  trimmed: (shown: number): Wording => ({
    ja: `回数の多い ${shown} 本の遷移だけを描いています。`,
    en: `Only the ${shown} most frequent transitions are drawn.`,
  }),
  nothing: { ja: '描ける遷移がありません。', en: 'There is no transition to draw.' },
};

export const stats = {
  description: {
    ja: '覚えた会話の量と、よく出る単語を表示します',
    en: 'What has been learned here',
  },
  heading: { ja: '覚えていること', en: 'What I have learned' },
  size: (messages: number, tokens: number, vocabulary: number): Wording => ({
    ja: `メッセージ: ${whole(messages)} 件\n単語: 延べ ${whole(tokens)} 語（異なり ${whole(vocabulary)} 語）`,
    en: `Messages: ${whole(messages)}\nWords: ${whole(tokens)} (${whole(vocabulary)} different)`,
  }),
  period: (first: string, last: string): Wording => ({
    ja: `期間: ${first} 〜 ${last}`,
    en: `Period: ${first} to ${last}`,
  }),
  backfill: {
    running: { ja: '過去の会話: 読み込み中', en: 'Backfill: running' },
    complete: { ja: '過去の会話: 読み込み済み', en: 'Backfill: complete' },
    interrupted: {
      ja: '過去の会話: 読み込みが中断しています（/markov learn で再開）',
      en: 'Backfill: interrupted; /markov learn resumes it',
    },
    none: { ja: '過去の会話: 読み込んでいません', en: 'Backfill: not run' },
  } satisfies Record<ChannelView['backfill'], Wording>,
  topWords: { ja: 'よく出る名詞', en: 'Top nouns' },
};
