import type { Morpheme } from '../analyser/token.js';
import { inferLayout, parseFeature } from '../dictionary/features.js';
import { FileError } from '../errors.js';

export interface TaggedWord extends Omit<Morpheme, 'known'> {
  readonly surface: string;
}

export interface TaggedSentence {
  /** As it was written. The surfaces spell it, but for white space. */
  readonly text: string;
  readonly words: readonly TaggedWord[];
}

interface Line {
  readonly text: string;
  fail(problem: string): never;
}

const CONLLU_COLUMNS = 10;
const CONLLU_WORD = /^\d+(-\d+|\.\d+)?\t[^\t]*\t/;
const NO_CONJUGATION: readonly string[] = [];

export function withoutBlanks(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, '');
}

/** Reads CoNLL-U, or what MeCab prints. The first word's line says which. */
export function parseTagged(text: string, file: string): TaggedSentence[] {
  const lines = text.split(/\r\n?|\n/).map(
    (content, n): Line => ({
      text: content,
      fail: (problem) => {
        throw new FileError(file, n + 1, problem);
      },
    }),
  );
  const first = lines.find((line) => line.text.trim() !== '' && !line.text.startsWith('#'));
  const sentences = CONLLU_WORD.test(first?.text ?? '') ? readConllu(lines) : readMecab(lines);
  if (sentences.length === 0) throw new FileError(file, undefined, 'holds no tagged sentence');
  return sentences;
}

function readConllu(lines: Line[]): TaggedSentence[] {
  const sentences: TaggedSentence[] = [];
  const tags = new Map<string, readonly string[]>();
  let words: TaggedWord[] = [];
  let spelt = '';
  let stated: Line | undefined;
  /** A token of several words, such as `1-2 don't`, whose lines are being read. */
  let multiword: { surface: string; firstWord: number; lastId: number } | undefined;
  let lastId = 0;

  const finish = (): void => {
    const text = stated?.text.replace(/^[^=]*=/, '') ?? spelt;
    if (withoutBlanks(text) !== withoutBlanks(spelt)) {
      stated?.fail('the words of this sentence do not spell its text');
    }
    if (words.length > 0) sentences.push({ text: text.trim(), words });
    [words, spelt, stated, multiword, lastId] = [[], '', undefined, undefined, 0];
  };

  for (const line of lines) {
    const content = line.text.trim();
    if (content === '' || content.startsWith('#')) {
      if (lastId > 0) finish();
      if (/^#\s*text\s*=/.test(content)) stated = line;
      continue;
    }
    const columns = content.split('\t');
    if (!CONLLU_WORD.test(content) || columns.length !== CONLLU_COLUMNS) {
      line.fail(
        `a line of CoNLL-U is a word's number and ${CONLLU_COLUMNS - 1} more columns, parted by tabs`,
      );
    }
    const [id, surface, lemma, upos, xpos] = columns;
    // An empty node is no part of the text.
    if (id.includes('.')) continue;
    const [number, rangeEnd] = id.split('-').map(Number);
    if (number === 1 && lastId > 0) finish();
    if (number !== lastId + 1) line.fail(`expected word ${lastId + 1} of the sentence, not ${id}`);
    if (!multiword) spelt += /(^|\|)SpaceAfter=No/i.test(columns[9]) ? surface : `${surface} `;
    if (rangeEnd) {
      multiword = { surface, firstWord: words.length, lastId: rangeEnd };
      continue;
    }
    lastId = number;
    if (withoutBlanks(surface) === '') continue;
    if (/^_?$/.test(upos.trim())) line.fail('the word has no UPOS in column 4');

    const key = `${upos}\t${xpos}`;
    const levels = xpos
      .trim()
      .split('-')
      .filter((level) => !/^_?$/.test(level));
    const pos = tags.get(key) ?? [upos.trim().toUpperCase(), ...levels];
    tags.set(key, pos);
    const form = { lemma: lemma === '_' ? '' : lemma, reading: '' };
    words.push({ surface: surface.trim(), pos, conjugation: NO_CONJUGATION, ...form });

    if (multiword?.lastId !== number) continue;
    // `del` is not spelt `de` and `el`, and a lattice can only cut: such a token stays one word.
    const parts = words.slice(multiword.firstWord);
    if (parts.map((part) => part.surface).join('') !== multiword.surface) {
      words.splice(multiword.firstWord, parts.length, { ...parts[0], surface: multiword.surface });
    }
    multiword = undefined;
  }
  finish();
  return sentences;
}

function readMecab(lines: Line[]): TaggedSentence[] {
  const groups: { surface: string; feature: string; line: Line }[][] = [[]];
  for (const line of lines) {
    const content = line.text.trim();
    if (content === '' || content.toUpperCase() === 'EOS') groups.push([]);
    else if (!/^#[^\t]*$/.test(content)) {
      const [surface, feature, ...more] = line.text.trimEnd().split('\t');
      if (!feature || more.length > 0) {
        line.fail('expected CoNLL-U, or MeCab\'s "word, tab, features" with EOS after a sentence');
      }
      groups[groups.length - 1].push({ surface, feature, line });
    }
  }
  const layout = inferLayout(groups.flat());
  return groups
    .map((group) => ({
      // MeCab drops spaces, but two Latin words in a row must have had one.
      text: group
        .map(({ surface }) => surface)
        .join('\n')
        .replace(/(?<=[a-z])\n(?=[a-z])/gi, ' ')
        .replaceAll('\n', ''),
      words: group
        .filter(({ surface }) => withoutBlanks(surface) !== '')
        .map(({ surface, feature, line }) => {
          const morpheme = parseFeature(feature, layout, true);
          if (morpheme.pos.length === 0) line.fail('the word has no part of speech');
          return { surface: surface.trim(), ...morpheme };
        }),
    }))
    .filter(({ words }) => words.length > 0);
}
