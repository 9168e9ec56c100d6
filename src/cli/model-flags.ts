import type { Command as Cli } from 'commander';
import { readSettings } from '../app/settings.js';
import type { Analyser } from '../core/analyser/analyser.js';
import { builtInModels, loadAnalyser } from '../models/load.js';
import { readUserDictionary } from '../models/user-dictionary.js';

export interface ModelFlags {
  readonly model?: string;
  readonly userDictionary?: string;
}

export function addModelFlags(cli: Cli): Cli {
  return cli
    .option('--model <name>', `${builtInModels.join(', ')}, one of WAKACHI_MODELS, or a file`)
    .option('--user-dictionary <file>', "more words, as a simple list or MeCab's CSV");
}

export function analyserFrom({ model, userDictionary }: ModelFlags): Analyser {
  const added = model && readSettings(process.env).models.get(model.toLowerCase());
  const analyser = loadAnalyser(added || model);
  return userDictionary ? analyser.withWords(readUserDictionary(userDictionary)) : analyser;
}
