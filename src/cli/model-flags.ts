import { statSync } from 'node:fs';
import type { Command as Cli } from 'commander';
import type { Analyser } from '../analyser/analyser.js';
import type { AddedWord } from '../analyser/dictionary/added-words.js';
import { readSettings } from '../app/settings.js';
import { builtIn, builtInModels } from '../models/built-in.js';
import { say } from './output.js';

export interface ModelFlags {
  readonly model?: string;
  readonly userDictionary?: readonly string[];
  readonly charset?: string;
}

/** Only a call that names a model pays for loading the code of every kind of model. */
let loadModel: (model?: string) => Analyser = () => builtIn('chat').analyser;
/** Likewise for the readers of word lists. */
let readWords: (file: string, options: { charset?: string }) => AddedWord[];

export function addCharsetFlag(cli: Cli): Cli {
  return cli.option(
    '--charset <name>',
    say({
      ja: '入力の文字コード。cp932 など（既定は自動判定）',
      en: 'the encoding of the input, such as cp932 (default: detected)',
    }),
  );
}

export function addModelFlags(cli: Cli): Cli {
  return addCharsetFlag(cli)
    .option(
      '--model <name>',
      say({
        ja: `${builtInModels.join(', ')}、WAKACHI_MODELS に書いた名前、またはファイル`,
        en: `${builtInModels.join(', ')}, one of WAKACHI_MODELS, or a file`,
      }),
    )
    .option(
      '-u, --user-dictionary <file>',
      say({
        ja: '追加する単語のファイル。単語の一覧、IME の辞書、MeCab の CSV のどれか。複数指定できます',
        en: "more words, as a simple list, an IME's list or MeCab's CSV; may be repeated",
      }),
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .hook('preAction', () => loadCodeFor(cli.opts()));
}

/** Comes before `analyserFrom`. */
export async function loadCodeFor({ model, userDictionary }: ModelFlags): Promise<void> {
  if (model !== undefined) loadModel = (await import('../models/load.js')).loadAnalyser;
  if (userDictionary) readWords = (await import('../models/user-dictionary.js')).readUserDictionary;
}

export function analyserFrom({ model, userDictionary, charset }: ModelFlags): Analyser {
  const added = model && readSettings(process.env).models.get(model.toLowerCase());
  const analyser = loadModel(added || model);
  if (!userDictionary) return analyser;
  return analyser.withWords(userDictionary.flatMap((file) => readWords(file, { charset })));
}

/** Whether a worker can make the same analyser. A file that is a pipe can be read only once. */
export function canLoadAgain({ model = 'chat', userDictionary = [] }: ModelFlags): boolean {
  return [model, ...userDictionary].every(
    (file) => statSync(file, { throwIfNoEntry: false })?.isFile() ?? true,
  );
}
