import { UserError } from '../support/errors.js';
import type { Wording } from '../support/wording.js';
import type { Obstacle } from './source.js';

const figure = (count: number): string => count.toLocaleString('en');

export const wording = {
  notLearning: {
    ja: 'このチャンネルはまだ学習していません。チャンネルの管理者が /markov learn を実行すると始まります。',
    en: 'This channel is not being learned. A channel manager can start with /markov learn.',
  },
  stoppedAsShared: {
    ja: 'ほかの組織と共有されたため、このチャンネルの学習を止めました。共有をやめたあとは /markov learn で再開できます。',
    en: 'Learning stopped when this channel was shared with another organisation. Once it no longer is, /markov learn starts again.',
  },
  revoked: {
    ja: 'このワークスペースへのアクセスが取り消されたため、履歴は使いません。7 日以内にボットが戻らなければ消去します。',
    en: "The bot's access to this workspace was revoked, so its history is not used. It is erased unless the bot is back within seven days.",
  },
  noSuchChannel: (id: string): Wording => ({
    ja: `チャンネル ${id} は保存されていません。\`wakachi import\` で取り込めます。`,
    en: `The store holds no channel ${id}. \`wakachi import\` brings one in.`,
  }),
  stillChecking: {
    ja: '見逃した編集や削除がないか確認中のため、履歴は確認が済んだ分だけを使っています。',
    en: 'Only part of the history is in use while I check it for edits and deletions that I missed.',
  },
  checked: (checked: number, total: number): Wording => ({
    ja: `編集・削除の確認: ${figure(total)} 件中 ${figure(checked)} 件が完了`,
    en: `Checked for edits and deletions: ${figure(checked)} of ${figure(total)} messages`,
  }),
  takesNoPosts: {
    ja: 'ボットがこのチャンネルに投稿できません。メッセージを送る権限を確認してください（フォーラムには投稿できません）。',
    en: 'The bot cannot post in this channel. Check that it may send messages here; a forum takes none.',
  },
  noCategory: {
    ja: 'このチャンネルはカテゴリーに入っていません。カテゴリーごとの学習は Discord でだけ使えます。',
    en: 'This channel is in no category. Only Discord has categories to learn.',
  },
  notManagerThere: {
    ja: 'あなたにはこのチャンネルを管理する権限がありません。',
    en: 'You may not manage that channel.',
  },
  noNotice: {
    ja: 'お知らせを投稿できないため、学習していません。そのチャンネルの中で /markov learn を実行してください。',
    en: 'I could not post the notice, so it is not learned. Run /markov learn inside it.',
  },
  noNoticeOutside: {
    ja: '親チャンネルにお知らせを投稿できないため、設定は変えていません。スレッドの外で実行してください。',
    en: "I could not post the notice in this thread's channel, so nothing has changed. Run the command outside the thread.",
  },
  optedOut: {
    ja: '学習の対象から外れています。先に /markov optin を実行してください。',
    en: 'You have opted out of learning. Run /markov optin first.',
  },
  tooLarge: (megabytes: number): Wording => ({
    ja: `このチャンネルの履歴は、メモリの上限（${figure(megabytes)} MB）に収まりません。ボットの運用者が WAKACHI_MEMORY_MB で上限を上げられます。`,
    en: `This channel's history does not fit in the memory budget of ${figure(megabytes)} MB. The operator can raise it with WAKACHI_MEMORY_MB.`,
  }),
  jobTooLarge: (megabytes: number): Wording => ({
    ja: `この集計は、メモリの上限（${figure(megabytes)} MB）に収まりません。n を小さくするか、ボットの運用者に WAKACHI_MEMORY_MB を上げてもらってください。`,
    en: `That count does not fit in the memory budget of ${figure(megabytes)} MB. Try a smaller n, or ask the operator to raise WAKACHI_MEMORY_MB.`,
  }),
  listFull: (limit: number): Wording => ({
    ja: `登録できるのは ${figure(limit)} 語までです。使っていない語を先に削除してください。`,
    en: `The list holds at most ${figure(limit)} words. Remove some first.`,
  }),
  reading: (count: number): Wording => ({
    ja: `過去のメッセージを読んでいます… ここまでに ${figure(count)} 件を学習`,
    en: `Reading this channel's history… ${figure(count)} messages learned so far`,
  }),
  read: (count: number): Wording => ({
    ja: `履歴を読み終えました（新たに ${figure(count)} 件を学習）。/markov generate をお試しください。`,
    en: `Finished reading the history (${figure(count)} new ${count === 1 ? 'message' : 'messages'} learned). Try /markov generate.`,
  }),
  paused: (count: number, why: Wording): Wording => ({
    ja: `${figure(count)} 件を学習しましたが、履歴の残りを読めませんでした。${why.ja}`,
    en: `Learned ${figure(count)} messages, but could not read the rest of the history. ${why.en}`,
  }),
  willResume: { ja: '数分後に自動で再開します。', en: 'It will resume in a few minutes.' },
  threadsRefused: {
    ja: '一部のスレッドの取得を拒否されました。/markov learn でやり直せます。',
    en: 'Some threads were refused. /markov learn tries them again.',
  },
  stopped: {
    ja: '履歴の読み込みを中止しました。',
    en: 'Stopped reading the history.',
  },
};

export class NotLearning extends UserError {
  /** `norShared` says why the shared channels cannot take its place. */
  constructor(readonly norShared?: Wording) {
    const { ja, en } = wording.notLearning;
    super(norShared ? { ja: `${ja}\n${norShared.ja}`, en: `${en}\n${norShared.en}` } : { ja, en });
  }
}

export function explain(obstacle: Obstacle | 'gone'): Wording {
  if (obstacle === 'gone') {
    return { ja: 'このチャンネルは削除されています。', en: 'This channel has been deleted.' };
  }
  switch (obstacle.kind) {
    case 'missing-permission':
      return {
        ja: `ボットに「${obstacle.japaneseName ?? obstacle.permission}」の権限がないため、このチャンネルの履歴を使えません。権限を付けてください。`,
        en: `The bot lacks the ${obstacle.permission} permission here, so it cannot use this channel's history. Please grant it.`,
      };
    case 'not-invited':
      return {
        ja: 'ボットがこのチャンネルに参加していないため、履歴を使えません。ここでボットにメンションして招待してください（Slack では /invite も使えます）。',
        en: 'The bot is not in this channel, so it cannot use its history. Invite it by mentioning it here (on Slack, /invite works too).',
      };
    case 'content-withheld':
      return {
        ja: 'Message Content Intent がオフのため、メッセージを読めません。ボットの運用者が Discord Developer Portal の Bot → Privileged Gateway Intents でオンにし、ボットを再起動してください。/tag と、文章を渡す /ngram はこのまま使えます。',
        en: 'The Message Content intent is off, so the bot cannot read messages. Its operator can turn it on in the Discord Developer Portal, under Bot → Privileged Gateway Intents, and restart the bot. /tag and /ngram with a text work without it.',
      };
    case 'shared':
      return {
        ja: 'ほかの組織と共有しているチャンネルは学習しません。相手のメンバーが学習を断れないためです。',
        en: 'A channel shared with another organisation is not learned, since its members there cannot opt out.',
      };
    case 'direct':
      return {
        ja: 'ダイレクトメッセージは学習しません。',
        en: 'Direct messages are not learned.',
      };
    case 'unavailable':
      return {
        ja: 'いまはこのチャンネルの編集や削除を確認できないため、履歴を使えません。しばらくしてからお試しください。',
        en: "The bot cannot follow this channel's edits and deletions just now, so it does not use its history. Please try again shortly.",
      };
  }
}
