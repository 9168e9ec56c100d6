import type { Wording } from '../wording.js';

export const wording = {
  notText: (charset: string): Wording => ({
    ja: `${charset.toUpperCase()} の文章として読めません。ファイルが壊れているか、文字コードが違います（--charset で指定できます）`,
    en: `is not ${charset.toUpperCase()} text: it is damaged, or in another encoding, which --charset can name`,
  }),
  unknownByteOrder: {
    ja: 'テキストファイルではないか、BOM のない UTF-16 です。UTF-8 で保存し直すか、--charset で utf-16be か utf-16le を指定してください',
    en: 'is not text, or is UTF-16 with no mark of its byte order: save it as UTF-8, or give --charset utf-16be or utf-16le',
  },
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

/** By Node's error code, where the system's own words would not help. */
export const fileProblems: Readonly<Record<string, Wording>> = {
  ERR_STRING_TOO_LONG: tooLarge,
  ERR_FS_FILE_TOO_LARGE: tooLarge,
  EISDIR: { ja: 'ファイルではなくフォルダーです', en: 'is a folder, not a file' },
};

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'そのファイルやフォルダーはありません',
  ENOTDIR: 'フォルダーではないものが、フォルダーとして指定されています',
  EEXIST: '同じ名前のファイルかフォルダーがすでにあります',
  EACCES: 'アクセスする権限がありません',
  EPERM: 'この操作は許可されていません',
  EROFS: '読み取り専用の場所には書き込めません',
  EBUSY: 'ほかのプログラムが使用中です',
  ENOSPC: 'ディスクに空きがありません',
  ENAMETOOLONG: '名前が長すぎます',
};

/** The system describes its errors in English only. */
export function systemErrorInJapanese(code = ''): string {
  return SYSTEM_ERRORS[code] ?? `読み書きに失敗しました（${code}）`;
}
