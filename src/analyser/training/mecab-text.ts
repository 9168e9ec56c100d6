import { inferLayout, parseFeature } from '../dictionary/features.js';
import { type Fail, type TaggedSentence, type TaggedWord, trimBlanks } from './tagged-sentence.js';

interface WordLine {
  readonly surface: string;
  readonly feature: string;
  readonly index: number;
  word?: TaggedWord;
}

/** A word and its features on each line. EOS ends a sentence, or in a file with none, a blank line. */
export function readMecabText(lines: readonly string[], fail: Fail): TaggedSentence[] {
  const isEos = (line: string): boolean => line.trim().toUpperCase() === 'EOS';
  const hasEos = lines.some(isEos);
  const groups: WordLine[][] = [[]];
  // A corpus is mostly repeats, and each different line is parsed once.
  const distinct = new Map<string, WordLine>();
  lines.forEach((line, index) => {
    const isBlank = line.trim() === '';
    if (hasEos ? isEos(line) : isBlank) groups.push([]);
    if (isBlank || isEos(line) || /^#[^\t]*$/.test(line.trim())) return;
    const wordLine = distinct.get(line) ?? splitLine(line, index, fail);
    distinct.set(line, wordLine);
    groups[groups.length - 1].push(wordLine);
  });

  const layout = inferLayout([...distinct.values()]);
  const wordOf = (line: WordLine): TaggedWord => {
    line.word ??= { surface: line.surface, ...parseFeature(line.feature, layout, true) };
    if (line.word.pos.length === 0)
      fail(line.index, { ja: '単語に品詞がありません', en: 'the word has no part of speech' });
    return line.word;
  };
  return groups.map((group) => ({
    text: group.map(({ surface }, n) => spaced(group[n - 1]?.surface, surface)).join(''),
    words: group.filter(({ surface }) => surface !== '').map(wordOf),
  }));
}

function splitLine(line: string, index: number, fail: Fail): WordLine {
  const [surface, feature, ...more] = line.trimEnd().split('\t');
  if (!feature || more.length > 0) {
    fail(index, {
      ja: 'CoNLL-U か、MeCab の形式（単語、タブ、カンマ区切りの素性）で書いてください',
      en: "expected CoNLL-U, or MeCab's format: a word, a tab, and features with commas",
    });
  }
  return { surface: trimBlanks(surface), feature: feature.trim(), index };
}

/** MeCab drops spaces, but there must have been one between two Latin words, or two numbers. */
function spaced(before = '', surface: string): string {
  const needsSpace = surface === '' || /^([a-z]{2}|\d{2})$/i.test(before.slice(-1) + surface[0]);
  return needsSpace ? ` ${surface}` : surface;
}
