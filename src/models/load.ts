import { existsSync } from 'node:fs';
import { Analyser } from '../analyser/analyser.js';
import { ChatFinder } from '../analyser/chat/finder.js';
import { isPacked, unpack } from '../analyser/dictionary/binary.js';
import type { Characters } from '../analyser/dictionary/char-def.js';
import type { Dictionary } from '../analyser/dictionary/dictionary.js';
import { DictionaryModel } from '../analyser/dictionary/dictionary-model.js';
import { MecabFinder } from '../analyser/dictionary/mecab-finder.js';
import { DictionaryHmm, type HmmTables } from '../analyser/hmm/dictionary-hmm.js';
import { HmmModel } from '../analyser/hmm/hmm-model.js';
import { parseModel } from '../analyser/hmm/read-model.js';
import type { Model } from '../analyser/model.js';
import { FileError, UsageError } from '../support/errors.js';
import { packageFile } from '../support/files/package.js';
import { readBytes, readText } from '../support/files/text.js';
import { builtIn, builtInModels, readCompiled } from './built-in.js';
import { refuseMecabBinary } from './mecab-binary.js';

export { builtInModels, dictionaryFile } from './built-in.js';

let hmm: Analyser | undefined;
let textbook: Analyser | undefined;

/** A built-in model by name, which is loaded once, or a model's file by its path. */
export function loadAnalyser(model = 'chat'): Analyser {
  if (model === 'chat' || model === 'ipadic') return builtIn(model).analyser;
  if (model === 'hmm') {
    hmm ??= new Analyser(chatHmm(readCompiled(model)), builtIn('chat').analyser.reader);
    return hmm;
  }
  if (model === 'textbook') {
    textbook ??= new Analyser(readModel(packageFile('data/textbook.hmm')));
    return textbook;
  }
  if (existsSync(model)) return new Analyser(readModel(model));
  throw new UsageError({
    ja: `「${model}」というモデルはありません。${builtInModels.join('、')} のどれかか、モデルのファイルを指定してください。`,
    en: `There is no model "${model}". Choose ${builtInModels.join(', ')}, or a model's file.`,
  });
}

/** An HMM over the words of `chat`, found by its rules. */
export function chatHmm(tables: HmmTables): Model {
  const { dictionary } = builtIn('chat');
  return DictionaryHmm.of(dictionary, tables, (cost) => new ChatFinder(dictionary, cost));
}

/** Trained models look up in IPADIC the words that their corpus lacked. */
export function ipadic(): Dictionary {
  return builtIn('ipadic').dictionary;
}

function readModel(path: string): Model {
  refuseMecabBinary(path);
  const bytes = readBytes(path);
  if (!isPacked(bytes)) return new HmmModel(parseModel(readText(path), path), ipadic);
  const dictionary = unpack<Dictionary<Characters>>(bytes, path);
  if (!dictionary.characters?.categories) {
    throw new FileError(path, undefined, {
      ja: '組み込みモデルの一部です。組み込みモデルは名前で指定してください',
      en: 'is part of a built-in model; ask for that by its name',
    });
  }
  return new DictionaryModel(dictionary, new MecabFinder(dictionary));
}
