import { UserError } from '../../support/errors.js';
import { IPADIC_LAYOUT, quote, splitColumns } from '../dictionary/features.js';
import { inflect, type Paradigms } from '../dictionary/paradigms.js';
import { forEachLine, type SourceFile, type Word } from '../dictionary/source.js';
import { parseUserWord } from '../dictionary/user-word.js';
import { guessReading } from '../kana.js';

/** Classes that only our own lists have. */
const NAMES: Partial<Record<string, string>> = {
  surname: '=田中/名詞,固有名詞,人名,姓',
  given: '=太郎/名詞,固有名詞,人名,名',
};

/**
 * Reads one of our lists of modern words: word, reading, class and, for a variant spelling, its
 * lemma. The class `=です/助動詞` means that the word connects as that word of IPADIC does.
 */
export function parseLexicon(
  file: SourceFile,
  paradigms: Paradigms,
  ipadic: ReadonlyMap<string, readonly Word[]>,
): Word[] {
  const words: Word[] = [];
  forEachLine(file, (line, fail) => {
    if (line.startsWith('#')) return;
    const [surface, reading, wordClass = '', lemma] = line.split('\t');
    const [, model, pos] = /^=(.+)\/(.+)$/.exec(NAMES[wordClass] ?? wordClass) ?? [];
    if (model) {
      const like =
        cheapest(ipadic.get(model)?.filter(({ feature }) => feature.startsWith(`${pos},`))) ??
        fail({
          ja: `IPADIC に${pos}「${model}」はありません`,
          en: `IPADIC has no ${pos} "${model}"`,
        });
      const columns = splitColumns(like.feature);
      const head = columns.slice(0, IPADIC_LAYOUT.lemma);
      const kana = reading || guessReading(surface);
      const feature = [...head, quote(lemma ?? surface), kana, kana].join();
      words.push({ ...like, surface, feature });
      return;
    }
    try {
      const word = parseUserWord(surface, reading, wordClass);
      words.push(...inflect(word, paradigms, 0, lemma));
    } catch (error) {
      throw error instanceof UserError ? fail(error.wording) : error;
    }
  });
  return words;
}

function cheapest(words: readonly Word[] = []): Word | undefined {
  return words.toSorted((a, b) => a.cost - b.cost)[0];
}
