import { WORD_CLASSES, type WordClass } from '../../src/analyser/grammar/word-classes.js';
import type { Options, Request, ValuesOf } from '../../src/bot/command.js';
import { ruleOf } from '../../src/corpus/barred.js';
import { countNgrams } from '../../src/corpus/ngram/count.js';
import { countingBytes } from '../../src/corpus/ngram/depths.js';
import {
  mayBeLong,
  type NgramOptions,
  type Settled,
  settle,
} from '../../src/corpus/ngram/options.js';
import type { NgramTable } from '../../src/corpus/ngram/table.js';
import { countTexts } from '../../src/corpus/ngram/texts.js';
import { MAX_N } from '../../src/corpus/ngram/units.js';
import { UserError } from '../../src/support/errors.js';
import type { Wording } from '../../src/support/wording.js';
import { inSlices } from '../../src/support/work.js';
import { periodOption } from '../period-option.js';
import { fromOption, openSource } from '../source.js';
import { suggestWords } from '../suggest-words.js';
import { shortTermName, termName } from '../tag/tag-names.js';
import { wordOption } from '../word-option.js';
import { leavesOneMember } from './subtraction.js';
import * as wording from './wording.js';

const { descriptions } = wording;
const classNames = Object.fromEntries(
  Object.entries(WORD_CLASSES).map(([wordClass, { ja }]) => [wordClass, ja]),
) as Record<WordClass, string>;

/** `/ngram` and its buttons take the same options, so that each counts the same table. */
export const options = {
  n: {
    type: 'integer',
    japaneseName: 'n',
    description: descriptions.n,
    positional: true,
    min: 1,
    max: MAX_N,
  },
  text: {
    type: 'text',
    japaneseName: 'テキスト',
    description: descriptions.text,
    positional: true,
    maxLength: 12_000,
  },
  unit: {
    type: 'choice',
    japaneseName: '単位',
    description: descriptions.unit,
    choices: { char: '文字', word: '単語', lemma: '基本形', reading: '読み', pos: '品詞' },
  },
  top: {
    type: 'integer',
    japaneseName: '件数',
    description: descriptions.top,
    min: 1,
    max: 1000,
    operatorMax: Number.MAX_SAFE_INTEGER,
  },
  sort: {
    type: 'choice',
    japaneseName: '並び順',
    description: descriptions.sort,
    choices: { count: '回数', collocation: 'コロケーション', trend: '急上昇' },
    default: 'count',
  },
  word: { ...wordOption, description: descriptions.word, positional: false, suggest: suggestWords },
  pos: {
    type: 'choice',
    japaneseName: '品詞',
    description: descriptions.pos,
    choices: { content: '内容語', ...classNames },
  },
  period: periodOption,
  from: fromOption,
  user: { type: 'member', japaneseName: 'メンバー', description: descriptions.user },
  view: {
    type: 'choice',
    japaneseName: '表示',
    description: descriptions.view,
    choices: { table: '表', chart: 'グラフ', cloud: 'ワードクラウド' },
    default: 'table',
  },
} as const satisfies Options;

export const DEFAULT_ROWS = { table: 15, chart: 15, cloud: 60 };

export type Query = ValuesOf<typeof options>;

/** The query as the counter takes it. Unless a unit is named, a cloud is of content words. */
export function optionsOf(query: Query): Settled<NgramOptions> {
  const { n, unit, sort, period, user: author } = query;
  const pos = query.pos ?? (query.view === 'cloud' && !unit ? 'content' : undefined);
  const word = unit === 'pos' ? query.word?.replace(/[a-z.]+/gi, termNamed) : query.word;
  return settle({ n, unit, sort, word, pos, period, author });
}

/** A part of speech may be named as an English table shows it. */
function termNamed(name: string): string {
  const terms = [...Object.values(WORD_CLASSES).map(({ ja }) => ja), 'フィラー'];
  const isNamed = (term: string): boolean =>
    [termName(term, 'en'), shortTermName(term, 'en')].includes(name.toLowerCase());
  return terms.find(isNamed) ?? name;
}

export interface Counted {
  readonly table: NgramTable;
  readonly options: Settled<NgramOptions>;
  readonly title: Wording;
  readonly ofHistory: boolean;
  /** The rows may be listed in order, but no figure of them shown. */
  readonly withoutFigures?: boolean;
  /** What a reader must know of how it was counted. */
  readonly notes: readonly Wording[];
}

export function countedText(table: NgramTable, options: Settled<NgramOptions>): Counted {
  return { table, options, title: wording.title(options), ofHistory: false, notes: [] };
}

/** Counts the query's text or, without one, the channel's history. `rows` is how many will be taken. */
export async function count(
  query: Query,
  request: Request,
  rows = query.top ?? DEFAULT_ROWS[query.view],
): Promise<Counted> {
  const { caller } = request;
  const { text, user } = query;
  const options = optionsOf(query);
  if (text !== undefined) {
    const analyser = await request.analyser();
    return countedText(await inSlices(countTexts([text], options, () => analyser)), options);
  }
  // In chat, a table with every n-gram would be a copy of the history.
  const sharedOnly = !caller.operator;
  const counting = { ...options, sharedOnly, rows };
  const source = await openSource(request, {
    user,
    from: query.from,
    bytes: (corpus) => countingBytes(corpus.stream, counting),
  });
  const { corpus, barredWords } = source;
  const withoutFigures =
    user !== undefined && !caller.operator && (await leavesOneMember(source, options));
  if (withoutFigures && options.sort === 'trend') throw new UserError(wording.withoutFigures);
  const notes = [
    ...(sharedOnly ? [mayBeLong(options) ? wording.sharedByAuthors : wording.sharedOnly] : []),
    ...(barredWords.some((it) => !ruleOf(it).builtIn) ? [wording.withoutBarred] : []),
    ...source.notes,
  ];
  const title = wording.title(options, user && (await caller.nameOf(user)));
  const table = await inSlices(countNgrams(corpus, { ...counting, barredWords }));
  return { table, options, title, ofHistory: true, withoutFigures, notes };
}
