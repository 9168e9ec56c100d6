import { hash } from 'node:crypto';
import type { Analyser } from '../../analyser/analyser.js';
import type { UserWord } from '../../analyser/dictionary/user-word.js';
import type { Work } from '../../support/work.js';

const names = new WeakMap<Analyser, () => string>();

/** Lets an analyser's messages be cached. `digest` is called once, when it is first needed. */
export function nameModel(analyser: Analyser, digest: () => string): void {
  let name: string | undefined;
  if (!names.has(analyser)) names.set(analyser, () => (name ??= digest()));
}

/** What an analyser's blocks are kept under. Undefined if they are not kept. */
export const modelName = (analyser: Analyser): string | undefined => names.get(analyser)?.();

/** `base.addingWords`, giving an analyser that has a name if `base` has. */
export function* addingNamedWords(base: Analyser, words: readonly UserWord[]): Work<Analyser> {
  const analyser = yield* base.addingWords(words);
  const name = modelName(base);
  if (name) nameModel(analyser, () => hash('sha256', name + JSON.stringify(words)));
  return analyser;
}
