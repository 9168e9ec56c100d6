import type { Wording } from '../../support/wording.js';

const moveAside = (path: string): Wording => ({
  ja: `引き継がずに戻すには、${path} を別の名前に変えてからやり直し、オプトアウトしたメンバーごとに wakachi forget --user ID を実行してください。`,
  en: `To restore without them, rename ${path}, run this again, and then run \`wakachi forget --user ID\` for each member who opted out.`,
});

export const wording = {
  postgres: {
    ja: 'このストアは PostgreSQL にあり、wakachi restore は SQLite 専用です。ボットを止めて pg_restore を使ってください。そのままではバックアップ後のオプトアウトが取り消されます。引き継ぐ手順は docs/operating.md の「Restoring PostgreSQL」にあります。',
    en: 'This store is on PostgreSQL, and `wakachi restore` is for SQLite. Stop the bot and use pg_restore. On its own that undoes later opt-outs: "Restoring PostgreSQL" in docs/operating.md has the steps that keep them.',
  },
  sameFile: (path: string): Wording => ({
    ja: `${path} はストアそのものです。バックアップのファイルを指定してください。`,
    en: `${path} is the store itself. Name a backup.`,
  }),
  inUse: (path: string): Wording => ({
    ja: `${path} は使用中です。ボットと、ほかの wakachi コマンドを止めてからやり直してください。何も変更していません。`,
    en: `${path} is in use. Stop the bot and any other wakachi command, and try again. Nothing was changed.`,
  }),
  badBackup: (path: string, cause: Wording): Wording => ({
    ja: `${path} をバックアップとして読めません（${cause.ja}）。何も変更していません。`,
    en: `Cannot read ${path} as a backup (${cause.en}). Nothing was changed.`,
  }),
  badStore: (path: string, cause: Wording): Wording => ({
    ja: `${path} を読めないため（${cause.ja}）、オプトアウトと削除を引き継げません。何も変更していません。${moveAside(path).ja}`,
    en: `Cannot read ${path} (${cause.en}), so its opt-outs and erasures cannot be kept. Nothing was changed. ${moveAside(path).en}`,
  }),
  unknownOptOuts: (path: string, count: number): Wording => ({
    ja: `${path} はバックアップとは別に作られたストアで、${count} 件のオプトアウトを引き継げません。何も変更していません。${moveAside(path).ja}`,
    en: `${path} was not made from this backup, and ${count} of its opt-outs cannot be kept. Nothing was changed. ${moveAside(path).en}`,
  }),
};

export const report = {
  done: (store: string, backup: string, messages: number): Wording => ({
    ja: `${backup} から ${store} を復元しました。メッセージは ${messages} 件です。`,
    en: `Restored ${store} from ${backup}. Messages: ${messages}.`,
  }),
  kept: (erased: number): Wording => ({
    ja: `バックアップ後のオプトアウトと削除を引き継ぎ、${erased} 件を除きました。`,
    en: `Later opt-outs and erasures are kept. Messages left out: ${erased}.`,
  }),
  nothingReplaced: {
    ja: '引き継ぐ元のストアがありませんでした。バックアップ後にオプトアウトしたメンバーがいれば、wakachi forget --user ID を実行してください。',
    en: 'There was no store to take later opt-outs from. Run `wakachi forget --user ID` for any member who has opted out since the backup.',
  },
  unshared: (channels: string): Wording => ({
    ja: `今も共有中か確かめられないため、${channels} の共有をオフにしました。管理者が /markov share on で再開できます。`,
    en: `Sharing is off in ${channels}, since nothing shows that it is still wanted. A manager can turn it on with /markov share on.`,
  }),
  damaged: (channels: string): Wording => ({
    ja: `元のストアは ${channels} の部分が壊れていました。そこで削除されたメッセージは、ボットが履歴を確認するときに消去します。`,
    en: `The old store was damaged in ${channels}. The bot erases what was deleted there when it checks their history.`,
  }),
};
