import { forEachLine, type SourceFile } from '../dictionary/source.js';

/** How often a word is used in the training texts, and whether EDICT marks it as common. */
export interface Use {
  readonly count: number;
  readonly isCommon: boolean;
}

/** By `usageKey`. A word that is absent is rare. */
export type Usage = ReadonlyMap<string, Use>;

/** The lemma and the reading of its stem, which all forms of a word share: 食べる and タ. */
export function usageKey(lemma: string, surface: string, reading: string): string {
  const ending = surface.length - surface.search(/[ぁ-ー]*$/);
  return `${lemma}\t${reading.slice(0, reading.length - ending)}`;
}

export function parseUsage(file: SourceFile): Usage {
  const usage = new Map<string, Use>();
  forEachLine(file, (line) => {
    if (line.startsWith('#')) return;
    const [lemma, stem, count, mark] = line.split('\t');
    usage.set(`${lemma}\t${stem}`, { count: Number(count), isCommon: mark === 'P' });
  });
  return usage;
}
