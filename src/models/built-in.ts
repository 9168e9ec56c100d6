/** The built-in dictionaries, apart from load.ts so that a short run need not load the code of HMMs. */
import { Analyser } from '../analyser/analyser.js';
import { unpack } from '../analyser/dictionary/binary.js';
import type { Dictionary } from '../analyser/dictionary/dictionary.js';
import { DictionaryModel } from '../analyser/dictionary/dictionary-model.js';
import { packageFile } from '../support/files/package.js';
import { readBytes } from '../support/files/text.js';

export const builtInModels = ['chat', 'ipadic', 'hmm', 'textbook'] as const;

type DictionaryName = 'chat' | 'ipadic';

const loaded = new Map<DictionaryName, { dictionary: Dictionary; analyser: Analyser }>();

export function dictionaryFile(name: string): string {
  return packageFile(`dist/dictionaries/${name}.dic`);
}

export function readCompiled<Data>(name: string): Data {
  return unpack(readBytes(dictionaryFile(name)), dictionaryFile(name));
}

/** Each is read once. */
export function builtIn(name: DictionaryName): { dictionary: Dictionary; analyser: Analyser } {
  let model = loaded.get(name);
  if (!model) {
    const dictionary = readCompiled<Dictionary>(name);
    model = { dictionary, analyser: new Analyser(new DictionaryModel(dictionary)) };
    loaded.set(name, model);
  }
  return model;
}
