import type { Wording } from '../wording.js';

export const wording = {
  notText: (charset: string): Wording => ({
    ja: `${charset.toUpperCase()} の文章として読めません。ファイルが壊れているか、文字コードが違います（--charset で指定できます）`,
    en: `is not ${charset.toUpperCase()} text: it is damaged, or in another encoding, which --charset can name`,
  }),
  noSuchCharset: (charset: string): Wording => ({
    ja: `「${charset}」という文字コードはありません。utf-8、cp932、euc-jp、iso-2022-jp、utf-16 などを指定してください。`,
    en: `There is no character set named "${charset}". Try utf-8, cp932, euc-jp, iso-2022-jp or utf-16.`,
  }),
  longLine: (limit: number): Wording => ({
    ja: `1 行は ${limit.toLocaleString('ja')} 文字までです`,
    en: `a line may hold at most ${limit.toLocaleString('en')} characters`,
  }),
};

const tooLarge = {
  ja: '大きすぎます。上限は 500 MB です',
  en: 'is too large: the limit is 500 MB',
};

/** By Node's error code. Any other system error is given in the system's words. */
export const fileProblems: Readonly<Record<string, Wording>> = {
  ERR_STRING_TOO_LONG: tooLarge,
  ERR_FS_FILE_TOO_LARGE: tooLarge,
  EISDIR: { ja: 'ファイルではなくフォルダーです', en: 'is a folder, not a file' },
  ENOENT: { ja: 'そのファイルやフォルダーはありません', en: 'no such file or directory' },
  EACCES: { ja: 'アクセスする権限がありません', en: 'permission denied' },
  ENOSPC: { ja: 'ディスクに空きがありません', en: 'no space left on device' },
};
