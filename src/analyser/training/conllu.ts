import {
  type Fail,
  type TaggedSentence,
  type TaggedWord,
  trimBlanks,
  withoutBlanks,
} from './tagged-sentence.js';

const COLUMNS = 10;
const TEXT_COMMENT = /^#\s*text\s*=\s*/i;
const ABSENT = /^_?$/;
const NO_CONJUGATION: readonly string[] = [];

/** What a text has between two cuts: one word, or several under a line such as `1-2 don't`. */
interface Written {
  readonly surface: string;
  readonly spaceAfter: boolean;
  readonly lastId: number;
  readonly words: TaggedWord[];
}

interface Draft {
  readonly tokens: Written[];
  /** Where its `# text` is. */
  readonly textLine: number | undefined;
}

export function isConlluWord(line: string): boolean {
  return /^\d+(-\d+|\.\d+)?\t[^\t]*\t/.test(line);
}

/** A word's `pos` is its UPOS, then the levels of its XPOS. Word 1 begins a sentence. */
export function readConllu(lines: readonly string[], fail: Fail): TaggedSentence[] {
  const sentences: TaggedSentence[] = [];
  const wordOf = wordMaker();
  let draft: Draft | undefined;
  let textLine: number | undefined;
  let lastId = 0;
  lines.forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    if (TEXT_COMMENT.test(line)) textLine = index;
    if (line === '' || line.startsWith('#')) return;
    const columns = line.split('\t');
    if (!isConlluWord(line) || columns.length !== COLUMNS) {
      fail(index, {
        ja: `CoNLL-U の行は、番号で始まるタブ区切りの ${COLUMNS} 列です`,
        en: `a line of CoNLL-U has ${COLUMNS} columns parted by tabs, the first a number`,
      });
    }
    const [id, form, lemma, upos, xpos] = columns.slice(0, 5).map(trimBlanks);
    // An empty node is no part of the text.
    if (id.includes('.')) return;
    const [number, rangeEnd] = id.split('-').map(Number);
    if (!draft || (number === 1 && lastId > 0)) {
      if (draft) sentences.push(finish(draft, lines, fail));
      draft = { tokens: [], textLine };
      [textLine, lastId] = [undefined, 0];
    }
    const { tokens } = draft;
    if (number !== lastId + 1)
      fail(index, {
        ja: `文の ${lastId + 1} 語目のはずですが、番号が ${id} になっています`,
        en: `expected word ${lastId + 1} of a sentence, not ${id}`,
      });
    if (number > (tokens.at(-1)?.lastId ?? 0)) {
      const spaceAfter = form === '' || !/SpaceAfter=No/i.test(columns[COLUMNS - 1]);
      tokens.push({ surface: form, spaceAfter, lastId: rangeEnd ?? number, words: [] });
    }
    if (rangeEnd) return;
    lastId = number;
    if (form === '') return;
    if (ABSENT.test(upos))
      fail(index, {
        ja: '4 列目に UPOS（品詞）がありません',
        en: 'the word has no UPOS in column 4',
      });
    tokens.at(-1)?.words.push(wordOf(form, lemma, `${upos.toUpperCase()}-${xpos}`));
  });
  if (draft) sentences.push(finish(draft, lines, fail));
  return sentences;
}

/** Equal words are one object, and equal tags one list, since a corpus is mostly repeats. */
function wordMaker(): (surface: string, lemma: string, tag: string) => TaggedWord {
  const tags = new Map<string, readonly string[]>();
  const words = new Map<string, TaggedWord>();
  return (surface, given, tag) => {
    const key = `${surface}\t${given}\t${tag}`;
    let word = words.get(key);
    if (!word) {
      const pos = tags.get(tag) ?? tag.split('-').filter((level) => !ABSENT.test(level));
      const lemma = ABSENT.test(given) ? '' : given;
      word = { surface, pos, lemma, reading: '', conjugation: NO_CONJUGATION };
      tags.set(tag, pos);
      words.set(key, word);
    }
    return word;
  };
}

function finish({ tokens, textLine }: Draft, lines: readonly string[], fail: Fail): TaggedSentence {
  const words = tokens.flatMap(wordsOf);
  const spelt = tokens.map(({ surface, spaceAfter }) => (spaceAfter ? `${surface} ` : surface));
  if (textLine === undefined) return { text: spelt.join('').trim(), words };
  const text = lines[textLine].trim().replace(TEXT_COMMENT, '');
  if (withoutBlanks(text) !== withoutBlanks(spelt.join(''))) {
    fail(textLine, {
      ja: 'この文の単語をつなげても、text の文になりません',
      en: 'the words of this sentence do not spell its text',
    });
  }
  return { text, words };
}

/** `del` is not spelt `de` and `el`, and a lattice can only cut: such a token stays one word. */
function wordsOf({ surface, words }: Written): TaggedWord[] {
  const isCut = words.map((word) => word.surface).join('') === surface;
  return isCut ? words : words.slice(0, 1).map((word) => ({ ...word, surface }));
}
