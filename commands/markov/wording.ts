import { whole } from '../../src/bot/wording/numbers.js';
import type { Step } from '../../src/corpus/markov/probability.js';
import type { NgramRow } from '../../src/corpus/ngram/table.js';
import type { Period } from '../../src/corpus/period.js';
import type { ChannelView } from '../../src/history/channel-view.js';
import type { Wording } from '../../src/support/wording.js';
import { list, rise } from '../ngram/wording.js';
import { periodNames } from '../period-option.js';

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

export const corpus: Wording = {
  ja: 'チャンネルの会話の代わりに使うテキスト（1 行が 1 メッセージ）。保存はしません',
  en: "A text to use in place of the channel's history, a message a line. It is not stored",
};

export const exact: Wording = { ja: '詳しい数字', en: 'Exact figures' };

/** A step as members read it, with no BOS or EOS. */
function pair({ from, to }: Step): Wording {
  const before = from.replace(/^(BOS ?)+/, '');
  if (before === '') return { ja: `「${to}」で始める`, en: `starting with "${to}"` };
  if (to === 'EOS') return { ja: `「${before}」で終わる`, en: `ending with "${before}"` };
  return { ja: `「${before}」→「${to}」`, en: `"${before}" → "${to}"` };
}

function rarity(step: Step): Wording {
  const [count, total] = [whole(step.count), whole(step.total)];
  return {
    ja: `${pair(step).ja}（${total} 回のうち ${count} 回）`,
    en: `${pair(step).en} (${count} of ${total} times)`,
  };
}

export const generate = {
  description: {
    ja: 'このチャンネルの会話から新しい文を作ります',
    en: "Make a new sentence from this channel's history",
  },
  word: { ja: '文のどこかに入れる単語やフレーズ', en: 'A word or phrase to put in the sentence' },
  user: {
    ja: 'このメンバー風にします（自分か、ものまねを許可した人）',
    en: 'Talk like one member: yourself, or someone who has agreed',
  },
  form: {
    ja: 'ふつうの文か、五七五の俳句か',
    en: 'An ordinary sentence, or a 5-7-5 haiku',
  },
  count: { ja: '作る数', en: 'How many to make' },
  seed: { ja: '同じ数を指定すると同じ結果になります', en: 'The same seed repeats a result' },
  again: { ja: 'もう一回', en: 'Again' },
  why: { ja: 'なんで？', en: 'Why?' },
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
  stitched: (stretches: number): Wording => ({
    ja: `会話の切れ端 ${stretches} 個をつないだ文です。`,
    en: `Stitched together from ${stretches} ${stretches === 1 ? 'scrap' : 'scraps'} of talk.`,
  }),
  leap: (step: Step): Wording => ({
    ja: `いちばん意外なつながりは${rarity(step).ja}です。`,
    en: `The boldest leap is ${rarity(step).en}.`,
  }),
  method: {
    ja: '誰かが実際に続けて書いた単語だけを、しりとりのようにつないでいます。意味は考えていません。',
    en: 'Each word is one that somebody really wrote after the word before it. No meaning is involved.',
  },
  legend: {
    ja: '回数は「この語が続いた回数 / 直前の語が現れた回数」、└ の行は選ばれなかった候補です。BOS は文頭、EOS は文末。',
    en: 'Counts are how often the word followed, out of how often its context occurs. Rows marked └ are rivals that lost. BOS and EOS are the start and the end.',
  },
};

export const prob = {
  description: {
    ja: '文のこのチャンネルらしさと、その確率を調べます',
    en: 'How like this channel a sentence is, and its probability',
  },
  text: { ja: '確率を調べる文', en: 'The sentence to score' },
  familiarity(share: number): Wording {
    const stars = '★'.repeat(Math.round(5 * share)).padEnd(5, '☆');
    const score = `${stars} ${Math.round(100 * share)}%`;
    return { ja: `このチャンネルらしさ ${score}`, en: `Like this channel: ${score}` };
  },
  quoted: (text: string): Wording => ({ ja: `「${text}」`, en: `"${text}"` }),
  seenSteps: (seen: number, all: number): Wording => ({
    ja:
      seen === all
        ? '単語のつながりは、どれもここで使われたことがあります。'
        : `単語のつながり ${all} か所のうち、ここで使われたことがあるのは ${seen} か所です。`,
    en: `${seen === all ? 'All' : `${seen} of`} its ${all} steps from word to word ${seen === 1 ? 'has' : 'have'} been seen here.`,
  }),
  unseenSteps: (steps: readonly Step[]): Wording => ({
    ja: `初めて見るつながり: ${steps.map((step) => pair(step).ja).join('、')}`,
    en: `Never seen: ${steps.map((step) => pair(step).en).join(', ')}`,
  }),
  rarest: (step: Step): Wording => ({
    ja: `いちばん珍しいのは${rarity(step).ja}です。`,
    en: `The rarest is ${rarity(step).en}.`,
  }),
  odds: (odds: number): Wording => ({
    ja: `でたらめに単語をつなぐと、1/${odds} の確率でこの文になります。`,
    en: `A random walk gives this very sentence with a probability of 1/${odds}.`,
  }),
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

export const digest = {
  description: {
    ja: 'このチャンネルの最近の話題をまとめます',
    en: 'What this channel has been talking about',
  },
  heading: (period: Period): Wording => ({
    ja: `${periodNames[period].ja}のまとめ`,
    en: `Digest of ${periodNames[period].en}`,
  }),
  size: (messages: number, authors: number): Wording => ({
    ja: `${authors > 0 ? `${whole(authors)} 人から ` : ''}${whole(messages)} 件の発言がありました。`,
    en: `${whole(messages)} ${messages === 1 ? 'message' : 'messages'}${authors > 0 ? ` from ${whole(authors)} ${authors === 1 ? 'member' : 'members'}` : ''}.`,
  }),
  rising: { ja: '急上昇ワード', en: 'Rising words' },
  risingWords: (rows: readonly NgramRow[]): Wording => ({
    ja: rows.map((row) => `${row.gram}（${whole(row.count)} 回、${rise(row).ja}）`).join('\n'),
    en: rows.map((row) => `${row.gram} (${whole(row.count)} times, ${rise(row).en})`).join('\n'),
  }),
  frequent: { ja: 'よく出た言葉', en: 'Frequent words' },
  frequentWords: (rows: readonly NgramRow[]): Wording => list(rows.map(({ gram }) => gram)),
  sentence: { ja: 'ひとこと（自動生成）', en: 'A generated sentence' },
  haiku: { ja: '一句（自動生成）', en: 'A generated haiku' },
  silent: (period: Period): Wording => ({
    ja: `${periodNames[period].ja}は発言がありませんでした。`,
    en: `Nobody has written in ${periodNames[period].en}.`,
  }),
  undated: {
    ja: '日時の分かる発言をまだ覚えていないため、まとめを作れません。',
    en: 'No message with a date has been learned, so there is nothing to sum up.',
  },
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
