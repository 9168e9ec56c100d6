import { existsSync } from 'node:fs';
import { Analyser } from '../core/analyser/analyser.js';
import type { Model } from '../core/analyser/model.js';
import { unpack } from '../core/dictionary/binary.js';
import type { Dictionary } from '../core/dictionary/dictionary.js';
import { DictionaryModel } from '../core/dictionary/dictionary-model.js';
import { UsageError } from '../core/errors.js';
import { packageFile } from '../files/package.js';
import { readBytes } from '../files/text.js';

export const builtInModels = ['chat', 'ipadic', 'hmm', 'textbook'] as const;

const builtIn = new Map<string, Analyser>();

export function dictionaryFile(name: string): string {
  return packageFile(`dist/dictionaries/${name}.dic`);
}

/** A built-in model by name, which is loaded once, or a model's file by its path. */
export function loadAnalyser(model = 'chat'): Analyser {
  if (!builtInModels.some((name) => name === model)) {
    if (existsSync(model)) return new Analyser(readModel(model));
    throw new UsageError(
      `There is no model "${model}". Choose ${builtInModels.join(', ')}, or a model's file.`,
    );
  }
  const analyser = builtIn.get(model) ?? new Analyser(readModel(dictionaryFile(model)));
  builtIn.set(model, analyser);
  return analyser;
}

function readModel(path: string): Model {
  return new DictionaryModel(unpack<Dictionary>(readBytes(path), path));
}
