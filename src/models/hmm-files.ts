import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { HmmModel } from '../analyser/hmm/hmm-model.js';
import { formatModel } from '../analyser/hmm/write-model.js';
import type { TaggedSentence } from '../analyser/training/tagged-sentence.js';
import { parseTagged } from '../analyser/training/tagged-text.js';
import { train } from '../analyser/training/train.js';
import { FileError, UsageError } from '../support/errors.js';
import { readText, writeWhole } from '../support/files/text.js';
import { ipadic } from './load.js';

/** About five million tagged words. A corpus is held in memory, at several times its size. */
const MAX_CORPUS_MB = 300;

/** The sentences of a file in CoNLL-U or in MeCab's format. */
export function readTagged(path: string, { charset }: { charset?: string } = {}): TaggedSentence[] {
  return parseTagged(readCorpus(path, charset), path);
}

export function readCorpus(path: string, charset?: string): string {
  if (existsSync(path) && statSync(path).size > MAX_CORPUS_MB * 1e6) {
    throw new FileError(path, undefined, {
      ja: `コーパスは ${MAX_CORPUS_MB} MB までです`,
      en: `a corpus may be at most ${MAX_CORPUS_MB} MB`,
    });
  }
  return readText(path, charset);
}

/** `new Analyser(model)` puts the result to use. */
export function trainHmm(sentences: readonly TaggedSentence[]): HmmModel {
  return new HmmModel(train(sentences, ipadic()), ipadic);
}

export function saveHmm({ parameters }: HmmModel, path: string): void {
  writeWhole(path, formatModel(parameters));
}

/** Refuses, before the work is done, a place that would lose the result or one of the `inputs`. */
export function checkOutput(out: string, inputs: readonly string[]): void {
  if (!existsSync(dirname(out)))
    throw new FileError(out, undefined, {
      ja: '保存先のフォルダーがありません',
      en: 'its folder does not exist',
    });
  const identity = (path: string): string | undefined => {
    const stats = existsSync(path) ? statSync(path) : undefined;
    return stats && `${stats.dev} ${stats.ino}`;
  };
  if (existsSync(out) && inputs.some((input) => identity(input) === identity(out))) {
    throw new UsageError({
      ja: `このままでは入力の ${out} を上書きしてしまいます。--out には別のファイルを指定してください。`,
      en: `--out would overwrite the text in ${out}. Choose another file.`,
    });
  }
}
