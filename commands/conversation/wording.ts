export const howToBegin = {
  ja: 'このチャンネルはまだ学習していないので、お返事を作れません。チャンネルの管理者が /markov learn を実行すると始まります。「使い方」と話しかけると、できることをご案内します。',
  en: 'This channel is not being learned, so I have no words to answer with. A channel manager can start with /markov learn. Mention me with "help" to see what I can do.',
};
