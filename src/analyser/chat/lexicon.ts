import { UserError } from '../../support/errors.js';
import { IPADIC_LAYOUT, quote, splitColumns } from '../dictionary/features.js';
import { inflect, type Paradigms } from '../dictionary/paradigms.js';
import { forEachLine, type SourceFile, type Word } from '../dictionary/source.js';
import { parseUserWord } from '../dictionary/user-word.js';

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
    const [, model, pos] = /^=(.+)\/(.+)$/.exec(wordClass) ?? [];
    if (model) {
      const like =
        cheapest(ipadic.get(model)?.filter(({ feature }) => feature.startsWith(`${pos},`))) ??
        fail(`IPADIC has no ${pos} "${model}"`);
      const columns = splitColumns(like.feature);
      const head = columns.slice(0, IPADIC_LAYOUT.lemma);
      const feature = [...head, quote(lemma ?? surface), reading, reading].join();
      words.push({ ...like, surface, feature, cost: Math.max(like.cost, startingCost(surface)) });
      return;
    }
    try {
      const word = parseUserWord(surface, reading, wordClass);
      for (const form of inflect(word, paradigms, 0, lemma)) {
        words.push({ ...form, cost: startingCost(form.surface) });
      }
    } catch (error) {
      throw error instanceof UserError ? fail(error.message) : error;
    }
  });
  return words;
}

function cheapest(words: readonly Word[] = []): Word | undefined {
  return words.toSorted((a, b) => a.cost - b.cost)[0];
}

/** A short word in hiragana turns up by chance inside other phrases, so it starts dear. */
function startingCost(surface: string): number {
  if (/^[ァ-ー]{3,}$/.test(surface)) return 3500;
  if (surface.length === 1) return /[ぁ-ゖ]/.test(surface) ? 12_000 : 8500;
  return /^[ぁ-ゖー]{2,3}$/.test(surface) ? 9500 - 750 * surface.length : 5500;
}
