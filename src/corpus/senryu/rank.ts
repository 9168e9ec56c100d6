import type { Work } from '../../support/work.js';
import { type BarredWord, BarredWords } from '../barred.js';
import type { Corpus } from '../corpus.js';
import { excerptsOf } from '../excerpts.js';
import type { PeriodOptions } from '../period.js';
import { eachMessage } from '../selection.js';
import { metreFilter } from './filter.js';
import { findSenryu } from './find.js';

export interface RankOptions extends PeriodOptions {
  /** A poem with one of these in it does not count. */
  readonly barredWords?: readonly BarredWord[];
}

export interface SenryuRanking {
  /** Different poems, those of unknown authors included. */
  readonly total: number;
  /** Most poems first; of two with as many, whoever wrote one first. */
  readonly poets: readonly { readonly author: string; readonly count: number }[];
}

/** Who wrote how many different senryu. Nothing is kept, so a forgotten message counts for nothing. */
export function* rankSenryu(corpus: Corpus, options: RankOptions = {}): Work<SenryuRanking> {
  const { stream, analyser } = corpus;
  const barred = BarredWords.in(stream, options.barredWords);
  const mayScan = yield* metreFilter(stream);
  const candidates: number[] = [];
  yield* eachMessage(stream, excerptsOf(stream, options).chosen, (start, end, message) => {
    if (mayScan(start, end)) candidates.push(message);
  });

  const poems = new Set<string>();
  const byAuthor = new Map<string, Set<string>>();
  for (const message of candidates) {
    yield;
    const [start, end] = [stream.startOf(message), stream.endOf(message)];
    const poem = findSenryu(analyser, stream.textOf(start + 1, end))?.join('');
    if (poem === undefined || barred.inAnyForm(poem)) continue;
    poems.add(poem);
    const author = stream.authorOf(message);
    if (author !== undefined) byAuthor.set(author, (byAuthor.get(author) ?? new Set()).add(poem));
  }
  const poets = [...byAuthor].map(([author, { size }]) => ({ author, count: size }));
  return { total: poems.size, poets: poets.sort((a, b) => b.count - a.count) };
}
