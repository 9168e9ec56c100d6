import type { Analyser } from '../analyser/analyser.js';
import type { AddedWord, MecabWord } from '../analyser/dictionary/added-words.js';
import { parseWordList } from '../analyser/word-lists/parse.js';
import { readText } from '../support/files/text.js';
import { builtIn } from './built-in.js';
import { refuseMecabBinary } from './mecab-binary.js';

/** Where a word is tried; `_` is the word. */
const FRAMES = ['_', '_が好き', '今日は_です'];

/** The words of a list in any form that docs/files.md names, for `analyser.withWords`. */
export function readUserDictionary(
  path: string,
  { charset }: { charset?: string } = {},
): AddedWord[] {
  refuseMecabBinary(path);
  const words = parseWordList(readText(path, charset), path);
  const priced = new Set(
    words.filter((word): word is MecabWord => 'fields' in word && word.fields[3] !== ''),
  );
  let mecab: Analyser | undefined;
  const winsInMecab = ({ fields: [surface, , , , feature] }: MecabWord): boolean => {
    mecab ??= builtIn('ipadic').analyser.withWords([...priced]);
    const analyser = mecab;
    return FRAMES.some((frame) => {
      const { length, starts, ends, entries } = analyser.scan(frame.replace('_', () => surface));
      const at = starts.subarray(0, length).indexOf(frame.indexOf('_'));
      return (
        at >= 0 &&
        ends[at] - starts[at] === surface.length &&
        analyser.model.feature(entries[at]) === feature
      );
    });
  };
  return words.map((word) =>
    'fields' in word && priced.has(word) ? { ...word, winsInMecab: () => winsInMecab(word) } : word,
  );
}
