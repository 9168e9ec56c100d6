import type { Command as Cli } from 'commander';
import type { Analyser } from '../analyser/analyser.js';
import { readSettings } from '../app/settings.js';
import { builtIn, builtInModels } from '../models/built-in.js';
import { readUserDictionary } from '../models/user-dictionary.js';

export interface ModelFlags {
  readonly model?: string;
  readonly userDictionary?: string;
}

/** Only a call that names a model pays for loading the code of every kind of model. */
let loadModel: (model?: string) => Analyser = () => builtIn('chat').analyser;

export function addModelFlags(cli: Cli): Cli {
  return cli
    .option('--model <name>', `${builtInModels.join(', ')}, one of WAKACHI_MODELS, or a file`)
    .option('--user-dictionary <file>', "more words, as a simple list or MeCab's CSV")
    .hook('preAction', async () => {
      if (cli.opts().model !== undefined)
        loadModel = (await import('../models/load.js')).loadAnalyser;
    });
}

export function analyserFrom({ model, userDictionary }: ModelFlags): Analyser {
  const added = model && readSettings(process.env).models.get(model.toLowerCase());
  const analyser = loadModel(added || model);
  return userDictionary ? analyser.withWords(readUserDictionary(userDictionary)) : analyser;
}
