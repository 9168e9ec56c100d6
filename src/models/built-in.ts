/** The built-in dictionaries, apart from load.ts so that a short run need not load the code of HMMs. */
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { Analyser } from '../analyser/analyser.js';
import type { ChatCharacters } from '../analyser/chat/characters.js';
import { ChatFinder } from '../analyser/chat/finder.js';
import { unpack } from '../analyser/dictionary/binary.js';
import type { Characters } from '../analyser/dictionary/char-def.js';
import type { Dictionary } from '../analyser/dictionary/dictionary.js';
import { DictionaryModel } from '../analyser/dictionary/dictionary-model.js';
import type { Finder } from '../analyser/dictionary/finder.js';
import { MecabFinder } from '../analyser/dictionary/mecab-finder.js';
import { Reader } from '../analyser/readings/reader.js';
import { packageFile } from '../support/files/package.js';
import { readShared } from '../support/files/text.js';

export const builtInModels = ['chat', 'ipadic', 'hmm', 'textbook'] as const;

interface CharacterRules {
  chat: ChatCharacters;
  ipadic: Characters;
}
type DictionaryName = keyof CharacterRules;

interface BuiltIn<Name extends DictionaryName> {
  readonly dictionary: Dictionary<CharacterRules[Name]>;
  readonly analyser: Analyser;
}

const finders: {
  [Name in DictionaryName]: new (
    dictionary: BuiltIn<Name>['dictionary'],
  ) => Finder;
} = { chat: ChatFinder, ipadic: MecabFinder };
const loaded: { [Name in DictionaryName]?: BuiltIn<Name> } = {};

export function dictionaryFile(name: string): string {
  return packageFile(`dist/dictionaries/${name}.dic`);
}

/** The file is read into shared memory, which every worker started afterwards inherits. */
export function readCompiled<Data>(name: string): Data {
  const file = dictionaryFile(name);
  const bytes = (getEnvironmentData(file) as Uint8Array | undefined) ?? readShared(file);
  setEnvironmentData(file, bytes);
  return unpack(bytes, file);
}

export const isChat = (analyser: Analyser): boolean => analyser === loaded.chat?.analyser;

/** Each is read once. */
export function builtIn<Name extends DictionaryName>(name: Name): BuiltIn<Name> {
  const known = loaded[name];
  if (known) return known;
  const dictionary = readCompiled<BuiltIn<Name>['dictionary']>(name);
  const model = new DictionaryModel(dictionary, new finders[name](dictionary));
  const reader = name === 'chat' ? new Reader(readCompiled('readings')) : undefined;
  const analyser = new Analyser(model, reader);
  Object.assign(loaded, { [name]: { dictionary, analyser } });
  return { dictionary, analyser };
}
