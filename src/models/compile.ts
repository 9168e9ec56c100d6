import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from '../analyser/dictionary/binary.js';
import {
  compileDictionary,
  type DictionarySource,
  parseSource,
} from '../analyser/dictionary/dictionary.js';
import type { Frequency } from '../analyser/dictionary/renumber.js';
import type { SourceFile } from '../analyser/dictionary/source.js';
import { FileError } from '../support/errors.js';
import { explainFileError, readText, writeWhole } from '../support/files/text.js';
import { refuseMecabBinary } from './mecab-binary.js';

const noWords = { ja: '単語の .csv ファイルがありません', en: 'holds no .csv file of words' };

/** Compiles a folder of MeCab-format sources. Returns how many words it holds. */
export function buildDictionary(
  folder: string,
  out: string,
  { charset }: { charset?: string } = {},
): number {
  const source = readSource(folder, charset);
  writeWhole(out, pack(compileDictionary(source)));
  return source.words.length;
}

export function readSource(
  folder: string,
  charset: string | undefined,
  moreWords: SourceFile[] = [],
  frequencyOf?: Frequency,
): DictionarySource {
  const names = listFolder(folder);
  const read = (name: string): SourceFile => {
    const path = join(folder, name);
    return { name: path, text: readText(path, charset) };
  };
  const named = (wanted: string): SourceFile =>
    read(names.find((name) => name.toLowerCase() === wanted) ?? wanted);
  // macOS leaves a binary ._name beside each file that it archives.
  const lists = names.filter((name) => /^(?!\.).*\.csv$/i.test(name));
  if (lists.length === 0) {
    refuseMecabBinary(folder);
    throw new FileError(folder, undefined, noWords);
  }
  return parseSource(
    {
      words: [...lists.map(read), ...moreWords],
      matrix: named('matrix.def'),
      charDef: named('char.def'),
      unkDef: named('unk.def'),
    },
    frequencyOf,
  );
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw explainFileError(folder, error);
  }
}
