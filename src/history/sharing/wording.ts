export const wording = {
  noneShared: {
    ja: 'このサーバーには共有中のチャンネルがありません。学習中の公開チャンネルで管理者が /markov share on を実行すると使えます。',
    en: 'No channel is shared in this server. A manager can share a public channel that is learning with /markov share on.',
  },
  noneOpen: {
    ja: '共有中のチャンネルは、非公開になったかボットから読めないため、いまは使えません。',
    en: 'The shared channels cannot be used just now: they are no longer public, or the bot cannot read them.',
  },
  notForThisRoom: {
    ja: 'ここには共有中のチャンネルを読めない人（ゲストや外部のメンバー）がいるかもしれないため、共有された履歴は使えません。',
    en: 'Shared history cannot be used here, since guests or outsiders who may not read it could see the answer.',
  },
  audienceUnknown: {
    ja: 'チャンネルを読める人を確認できませんでした。しばらくしてからお試しください。',
    en: 'I could not check who may read the channels. Please try again shortly.',
  },
  notPublic: {
    ja: '共有できるのは、メンバー全員が読める公開チャンネルだけです。非公開のもの、年齢制限のあるもの、一部のロールやメンバーが読めないものは共有できません。',
    en: 'Only a public channel that every member may read can be shared: not a private or age-restricted one, nor one that is closed to a role or a member.',
  },
  tooLarge: {
    ja: '共有中のチャンネルを合わせた履歴が、メモリの上限に収まりません。共有するチャンネルを減らすか、ボットの運用者に WAKACHI_MEMORY_MB を上げてもらってください。',
    en: 'Together, the shared channels do not fit in the memory budget. Share fewer, or ask the operator to raise WAKACHI_MEMORY_MB.',
  },
};
