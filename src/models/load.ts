import { existsSync } from 'node:fs';
import { Analyser } from '../core/analyser/analyser.js';
import type { Model } from '../core/analyser/model.js';
import { isPacked, unpack } from '../core/dictionary/binary.js';
import type { Dictionary } from '../core/dictionary/dictionary.js';
import { DictionaryModel } from '../core/dictionary/dictionary-model.js';
import { UsageError } from '../core/errors.js';
import { HmmModel } from '../core/hmm/hmm-model.js';
import { PricedDictionary } from '../core/hmm/priced-dictionary.js';
import { parseModel } from '../core/hmm/read-model.js';
import { packageFile } from '../files/package.js';
import { readBytes, readText } from '../files/text.js';

export const builtInModels = ['chat', 'ipadic', 'hmm', 'textbook'] as const;

const analysers = new Map<string, Analyser>();
const dictionaries = new Map<string, Dictionary>();

export function dictionaryFile(name: string): string {
  return packageFile(`dist/dictionaries/${name}.dic`);
}

/** A built-in model by name, which is loaded once, or a model's file by its path. */
export function loadAnalyser(model = 'chat'): Analyser {
  const name = builtInModels.find((each) => each === model);
  if (!name) {
    if (existsSync(model)) return new Analyser(readModel(model));
    throw new UsageError(
      `There is no model "${model}". Choose ${builtInModels.join(', ')}, or a model's file.`,
    );
  }
  const analyser = analysers.get(name) ?? new Analyser(readBuiltIn(name));
  analysers.set(name, analyser);
  return analyser;
}

export function builtInDictionary(name: 'chat' | 'ipadic'): Dictionary {
  const dictionary = dictionaries.get(name) ?? readPacked<Dictionary>(dictionaryFile(name));
  dictionaries.set(name, dictionary);
  return dictionary;
}

/** Trained models look up in IPADIC the words that their corpus lacked. */
export function ipadic(): Dictionary {
  return builtInDictionary('ipadic');
}

function readBuiltIn(name: (typeof builtInModels)[number]): Model {
  if (name === 'textbook') return readModel(packageFile('data/textbook.hmm'));
  if (name !== 'hmm') return new DictionaryModel(builtInDictionary(name));
  return new PricedDictionary(builtInDictionary('chat'), readPacked(dictionaryFile(name)));
}

function readPacked<Data>(path: string): Data {
  return unpack(readBytes(path), path);
}

function readModel(path: string): Model {
  const bytes = readBytes(path);
  if (isPacked(bytes)) return new DictionaryModel(unpack(bytes, path));
  return new HmmModel(parseModel(readText(path), path), ipadic);
}
