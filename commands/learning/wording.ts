import type { CategoryOutcome } from '../../src/history/controls.js';
import type { Wording } from '../../src/support/wording.js';

const messages = (count: number): Wording => {
  const figure = count.toLocaleString('en');
  return {
    ja: `${figure} 件のメッセージ`,
    en: `${figure} ${count === 1 ? 'message' : 'messages'}`,
  };
};

const OUTCOMES = {
  started: {
    ja: '学習を始め、お知らせを投稿しました。',
    en: 'Now learning, with a notice posted.',
  },
  already: { ja: 'すでに学習中です。', en: 'Already learning.' },
};

export const learn = {
  description: {
    ja: 'このチャンネルの学習を始めます（管理者向け）',
    en: "Start learning from this channel's messages (managers)",
  },
  started: { ja: 'このチャンネルの学習を始めました', en: 'Now learning from this channel' },
  already: { ja: 'このチャンネルは学習中です', en: 'Already learning from this channel' },
  scope: {
    ja: 'このチャンネルだけか、同じカテゴリーのすべてのチャンネル（Discord）か',
    en: 'This channel alone, or every channel of its category (Discord)',
  },
  category: { ja: 'このカテゴリーの学習', en: 'Learning in this category' },
  outcome({ name, outcome }: CategoryOutcome): Wording {
    const { ja, en } = typeof outcome === 'string' ? OUTCOMES[outcome] : outcome;
    return { ja: `#${name}：${ja}`, en: `#${name}: ${en}` };
  },
  kept: {
    ja: 'このチャンネルと公開スレッドの過去と今後のメッセージについて、本文・投稿者・時刻を保存します。本文は暗号化し、管理者がお知らせを出して共有しない限り、このチャンネルの中でだけ使います。ネタバレ、コード、引用、メンション、リンクと、ボットに話しかけたメッセージは保存しません。メッセージを編集・削除すると、学習した内容も同じように変わります。',
    en: 'I keep the text, author and time of past and future messages here and in public threads. The text is encrypted, and used in this channel only unless a manager shares it, with a notice. Spoilers, code, quotations, mentions, links and what you say to me are left out. When you edit or delete a message, what I learned follows.',
  },
  optingOut: {
    ja: '学習されたくない方は /markov optout を実行してください。このサーバーでのあなたの分をすべて消去し、以後は学習しません。管理者は /markov forget で学習を止め、全件を消去できます。',
    en: 'To stay out, run /markov optout: it erases your messages from the whole server and stops learning from you. A manager can stop learning and erase everything with /markov forget.',
  },
};

export const forget = {
  description: {
    ja: '学習を止め、このチャンネルから学習した内容をすべて消去します（管理者向け）',
    en: 'Stop learning, and erase all that was learned from this channel (managers)',
  },
  confirmed: { ja: '消去の確認', en: 'Confirms the erasure' },
  question: {
    ja: '学習を止めて、このチャンネルから学習した内容をすべて消去しますか？ インポートした履歴も消え、元に戻せません。チャンネルのメッセージ自体は消えません。',
    en: "Stop learning, and erase all that I learned from this channel? Imported history goes too, and this cannot be undone. The channel's own messages stay.",
  },
  button: { ja: 'すべて消去する', en: 'Erase everything' },
  done: (count: number): Wording => ({
    ja: `学習を止め、${messages(count).ja}を消去しました。`,
    en: `Stopped learning, and erased ${messages(count).en}.`,
  }),
};

export const optOut = {
  description: {
    ja: 'このサーバーで学習した自分のメッセージを消去し、以後の学習を止めます',
    en: 'Erase your messages from what I learned in this server, and stop learning from you',
  },
  done: (count: number): Wording => ({
    ja: `あなたの ${messages(count).ja}を消去しました。このサーバーでは今後、あなたのメッセージを学習しません。再開するには /markov optin を実行してください。`,
    en: `Erased ${messages(count).en} of yours. I will learn nothing from you in this server unless you run /markov optin.`,
  }),
};

export const optIn = {
  description: {
    ja: '自分のメッセージの学習を再開します',
    en: 'Let me learn from your messages again',
  },
  done: {
    ja: 'これからのあなたのメッセージを学習します。消去した分は戻りません。',
    en: 'I will learn from your messages again. Those that were erased stay erased.',
  },
  already: {
    ja: 'あなたは学習の対象から外れていません。',
    en: 'You had not opted out, so nothing has changed.',
  },
};

export const imitate = {
  description: {
    ja: 'ほかのメンバーが自分の口調で文を作ることを許可します',
    en: 'Let other members generate sentences that talk like you',
  },
  allow: { ja: 'オンで許可、オフで取り消し', en: 'on to allow it, off to take it back' },
  on: {
    ja: 'このサーバーのメンバーが、/markov generate の user: であなたの口調をまねたり、/ngram の user: でよく使う言葉を数えたりできるようになりました。取り消すには /markov imitate off を実行してください。',
    en: 'Members of this server can now imitate you with /markov generate user:, and count your words with /ngram user:. To take it back, run /markov imitate off.',
  },
  off: {
    ja: 'あなたの口調をまねられるのは、あなただけになりました。',
    en: 'Nobody but you can imitate you now.',
  },
};
