const UPOS = new Set(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' '),
);

/** The tags of IPADIC, UniDic and JUMAN as universal ones. The first match counts. */
const RULES: readonly [pattern: RegExp, upos: string][] = [
  [/^名詞,(固有名詞|人名|地名|組織名)/, 'PROPN'],
  [/^(名詞,)?代名詞|^指示詞/, 'PRON'],
  [/^名詞,数/, 'NUM'],
  [/^名詞,(非自立|接尾|特殊),助動詞語幹|^形状詞,助動詞語幹|^助動詞|^判定詞|^動詞,接尾/, 'AUX'],
  [/^名詞,形容動詞語幹|^形状詞|^形容詞/, 'ADJ'],
  [/^名詞|^接[頭尾]/, 'NOUN'],
  [/^動詞/, 'VERB'],
  [/^副詞/, 'ADV'],
  [/^連体詞/, 'DET'],
  [/^接続詞/, 'CCONJ'],
  [/^感動詞|^フィラー/, 'INTJ'],
  [/^助詞,(接続|準体)助詞/, 'SCONJ'],
  [/^助詞,終助詞/, 'PART'],
  [/^助詞/, 'ADP'],
  [/^(記号|補助記号|特殊),(句点|読点|括弧)/, 'PUNCT'],
  [/^(記号|補助記号|特殊)/, 'SYM'],
];

export function isUpos(pos: readonly string[]): boolean {
  return UPOS.has(pos[0]);
}

export function toUpos(pos: readonly string[]): string {
  if (isUpos(pos)) return pos[0];
  const name = pos.join();
  return RULES.find(([pattern]) => pattern.test(name))?.[1] ?? 'X';
}
