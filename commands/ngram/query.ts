import type { Options, Request, ValuesOf } from '../../src/bot/command.js';
import { NgramCounter, type NgramTable } from '../../src/corpus/ngram/table.js';
import { MAX_N, units } from '../../src/corpus/ngram/units.js';
import type { Wording } from '../../src/support/wording.js';
import { inSlices } from '../../src/support/work.js';
import { shortTermName, termName } from '../tag/tag-names.js';
import { wordOption } from '../word-option.js';
import * as wording from './wording.js';

const { descriptions } = wording;

/** `/ngram` and its buttons take the same options, so that each counts the same table. */
export const options = {
  n: {
    type: 'integer',
    japaneseName: 'n',
    description: descriptions.n,
    positional: true,
    min: 1,
    max: MAX_N,
    default: 3,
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
    choices: units,
    default: 'char',
  },
  top: {
    type: 'integer',
    japaneseName: '件数',
    description: descriptions.top,
    min: 1,
    max: 1000,
    operatorMax: Number.MAX_SAFE_INTEGER,
    default: 15,
  },
  sort: {
    type: 'choice',
    japaneseName: '並び順',
    description: descriptions.sort,
    choices: ['count', 'collocation'],
    default: 'count',
  },
  word: { ...wordOption, description: descriptions.word, positional: false },
} as const satisfies Options;

export type Query = ValuesOf<typeof options>;

const PARTS_OF_SPEECH =
  '名詞 動詞 形容詞 副詞 助詞 助動詞 連体詞 接続詞 感動詞 接頭詞 記号 フィラー'.split(' ');

/** The query as the counter takes it. A part of speech may be named as an English table shows it. */
export function inModelTerms<Asked extends Query>(query: Asked): Asked {
  if (query.unit !== 'pos' || query.word === undefined) return query;
  const word = query.word.replace(/[a-z.]+/gi, (name) => {
    const isNamed = (term: string): boolean =>
      [termName(term, 'en'), shortTermName(term, 'en')].includes(name.toLowerCase());
    return PARTS_OF_SPEECH.find(isNamed) ?? name;
  });
  return { ...query, word };
}

export interface Counted {
  readonly table: NgramTable;
  /** What a reader must know of how it was counted. */
  readonly notes: readonly Wording[];
}

/** Counts the query's text or, without one, the channel's history. */
export async function count(query: Query, request: Request): Promise<Counted> {
  if (query.text !== undefined) {
    const analyser = await request.analyser();
    const counter = new NgramCounter(inModelTerms(query), () => analyser);
    counter.add(query.text);
    return { table: await inSlices(counter.table()), notes: [] };
  }
  const { corpus, barredWords } = await request.history();
  // A table with every n-gram would be a copy of the history.
  const counting = { ...inModelTerms(query), barredWords, sharedOnly: true };
  return {
    table: await inSlices(NgramCounter.ofCorpus(corpus, counting)),
    notes: [wording.sharedOnly, ...(barredWords.length > 0 ? [wording.withoutBarred] : [])],
  };
}
