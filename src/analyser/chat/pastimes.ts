import type { DictionarySource } from '../dictionary/dictionary.js';

/*
 * ゲームやった is "played", and 雨やった is "was". IPADIC gives both nouns one right id, so no
 * connection cost can tell them apart. The things that one plays or does get an id of their own.
 */

/** The last right id. */
export const pastimeId = ({ rightIdCount }: DictionarySource): number => rightIdCount - 1;

/** The right id of a common noun, whose costs the new id starts from. */
export const nounId = ({ paradigms }: DictionarySource): number =>
  paradigms['名詞,一般,*,*,*'][0].rightId;

export function withPastimeId(source: DictionarySource): DictionarySource {
  const { connections: old, rightIdCount: count } = source;
  const rowCount = old.length / count;
  const connections = new Int16Array(rowCount * (count + 1));
  for (let leftId = 0; leftId < rowCount; leftId++) {
    const row = old.subarray(leftId * count, (leftId + 1) * count);
    connections.set([...row, row[nounId(source)]], leftId * (count + 1));
  }
  return { ...source, connections, rightIdCount: count + 1 };
}
