import type { Wording } from '../../support/wording.js';

interface Failure {
  readonly messages: number;
  readonly order: number;
  readonly word?: string;
  readonly author?: string;
  readonly form?: string;
}

function nothingNew({ messages, order, word, author, form }: Failure): Wording {
  const remedies: (Wording | false)[] = [
    order > 1 && { ja: 'order を下げる', en: 'a lower order' },
    word !== undefined && { ja: '別の単語にする', en: 'another word' },
    author !== undefined && {
      ja: 'user の指定を外す',
      en: "everyone's messages rather than one member's",
    },
  ];
  const ja = remedies.flatMap((remedy) => (remedy ? [remedy.ja] : []));
  const en = remedies.flatMap((remedy) => (remedy ? [remedy.en] : []));
  const count = messages.toLocaleString('en');
  const isHaiku = form === 'haiku';
  return {
    ja:
      `${count} 件のメッセージからは、${word === undefined ? '' : `「${word}」を使った`}` +
      `${isHaiku ? '五七五' : '新しい文'}を作れませんでした（発言の丸写しはしません）。` +
      `${isHaiku ? '日本語の' : ''}会話がもっと増えると作りやすくなります。` +
      (ja.length > 0 ? `${ja.join('、')}、といった手もあります。` : ''),
    en:
      `Too little history: ${count} ${messages === 1 ? 'message' : 'messages'} gave no new ` +
      `${isHaiku ? '5-7-5' : 'sentence'}${word === undefined ? '' : ` with "${word}"`}, and I never just repeat one. ` +
      `More ${isHaiku ? 'Japanese ' : ''}messages would help` +
      (en.length > 0 ? `, and so might ${en.join(', or ')}.` : '.'),
  };
}

export const wording = {
  nothingNew,
  noHistory: {
    ja: 'まだメッセージをひとつも覚えていません。少し会話が増えてから試してください。',
    en: 'No messages have been learned yet. Try again once there has been some talk.',
  },
  silentMember: {
    ja: 'そのメンバーの発言はまだ覚えていません。何度か発言があれば真似できるようになります。',
    en: 'No messages of that member have been learned. A few dozen would be enough to go on.',
  },
  unknownWord: (word: string, near: readonly string[], ofMember: boolean): Wording => ({
    ja:
      `「${word}」は${ofMember ? 'そのメンバーの発言' : '覚えた会話'}に出てきません。` +
      (near.length > 0 ? `近い単語: ${near.join('、')}` : ''),
    en:
      `"${word}" is not in ${ofMember ? "that member's" : 'the learned'} messages.` +
      (near.length > 0 ? ` Near words: ${near.join(', ')}` : ''),
  }),
  noWords: { ja: 'テキストに単語がありません。', en: 'The text has no words in it.' },
  unsafeWord: {
    ja: 'リンクやメンションは文に入れられません。',
    en: 'A link or a mention cannot go into a sentence.',
  },
  unfitForHaiku: {
    ja: 'その言葉は俳句に入れられません。読みが分かる 17 音以内の言葉を、記号なしで指定してください。',
    en: 'That cannot go into a haiku. Give Japanese words of at most 17 morae, with no symbols.',
  },
  rawHaiku: {
    ja: '俳句は raw と一緒には使えません。',
    en: 'A haiku cannot be raw: the bare walk keeps no metre.',
  },
  badOrder: (max: number): Wording => ({
    ja: `order は 1 から ${max} の整数で指定してください。`,
    en: `The order must be a whole number from 1 to ${max}.`,
  }),
};
