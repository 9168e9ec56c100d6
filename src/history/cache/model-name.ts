import { hash } from 'node:crypto';
import type { Analyser } from '../../analyser/analyser.js';
import type { UserWord } from '../../analyser/dictionary/user-word.js';
import type { ModelName } from '../../store/blocks.js';
import type { Work } from '../../support/work.js';

const names = new WeakMap<Analyser, () => ModelName>();

/** Lets an analyser's messages be cached. `digest` is called once, when it is first needed. */
export function nameModel(analyser: Analyser, digest: () => string): void {
  let name: ModelName | undefined;
  if (!names.has(analyser)) names.set(analyser, () => (name ??= { base: digest() }));
}

/** What an analyser's blocks are kept under. Undefined if they are not kept. */
export const modelName = (analyser: Analyser): ModelName | undefined => names.get(analyser)?.();

/** `base.addingWords`, giving an analyser that has a name if `base` has. */
export function* addingNamedWords(base: Analyser, words: readonly UserWord[]): Work<Analyser> {
  const analyser = yield* base.addingWords(words);
  const name = modelName(base);
  const named = name && { base: name.base, words: hash('sha256', JSON.stringify(words)) };
  if (named) names.set(analyser, () => named);
  return analyser;
}
