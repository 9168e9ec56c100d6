import { Analyser } from '../../src/analyser/analyser.js';
import { compileDictionary, parseSource } from '../../src/analyser/dictionary/dictionary.js';
import { DictionaryModel } from '../../src/analyser/dictionary/dictionary-model.js';
import { MecabFinder } from '../../src/analyser/dictionary/mecab-finder.js';

export const toySources = {
  'words.csv': 'a,1,1,0,A\nab,2,2,0,AB\nb,3,3,0,B\n',
  // From BOS (0), a, ab and b, to EOS (0), a, ab and b.
  'matrix.def': matrixDef([
    [0, 1, 3, 5],
    [4, 5, 2, 3],
    [1, 3, 6, 2],
    [2, 4, 1, 7],
  ]),
  'char.def': 'DEFAULT 0 1 0\nSPACE 0 1 0\n0x0020 SPACE\n',
  'unk.def': 'DEFAULT,0,0,30000,UNKNOWN\nSPACE,0,0,30000,SPACE\n',
};

export function matrixDef(costs: number[][]) {
  const lines = costs.flatMap((row, from) => row.map((cost, to) => `${from} ${to} ${cost}`));
  return [`${costs.length} ${costs[0].length}`, ...lines].join('\n');
}

export function toyAnalyser(changes = {}) {
  const sources = { ...toySources, ...changes };
  const file = (name: keyof typeof toySources) => ({ name, text: sources[name] });
  const source = parseSource({
    words: [file('words.csv')],
    matrix: file('matrix.def'),
    charDef: file('char.def'),
    unkDef: file('unk.def'),
  });
  const dictionary = compileDictionary(source);
  return new Analyser(new DictionaryModel(dictionary, new MecabFinder(dictionary)));
}

export const split = (tokens: readonly { surface: string }[]) =>
  tokens.map(({ surface }) => surface).join(' ');
