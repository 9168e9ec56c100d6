import { groupBy } from '../../support/arrays.js';
import { IPADIC_LAYOUT, splitColumns } from '../dictionary/features.js';
import { inflect, type Paradigms } from '../dictionary/paradigms.js';
import type { SourceFile } from '../dictionary/source.js';
import { type Candidate, type CueSet, parseCues } from './cues.js';
import { formKey } from './homographs.js';
import { type PatternTable, packPatterns } from './patterns.js';
import { rowsOf, type Table, tableOf } from './table.js';

/** All that the reader knows, as plain data that `pack` writes. */
export interface ReadingTables {
  readonly kanji: Table;
  readonly compounds: Table;
  readonly counters: Table;
  readonly groups: Table;
  /** By `formKey`: a `StoredHomograph` in JSON. */
  readonly homographs: Table;
  readonly patterns: PatternTable;
}

export type StoredChoice = [
  index: number,
  reading: string,
  closeness: number,
  lemma?: string,
  conjugationType?: string,
];
export type StoredHomograph = [name: string, ...StoredChoice[]];

export interface ReadingSources {
  readonly kanji: SourceFile;
  readonly compounds: SourceFile;
  readonly counters: SourceFile;
  readonly groups: SourceFile;
  readonly cues: readonly SourceFile[];
}

export function compileReadings(sources: ReadingSources, paradigms: Paradigms): ReadingTables {
  const sets = parseCues(sources.cues);
  const counters = rowsOf(sources.counters.text).flatMap(([words, rest]) =>
    words.split('/').map((word) => [word, rest] as const),
  );
  const members = rowsOf(sources.groups.text).flatMap(([group, lemmas]) =>
    lemmas.split(' ').map((lemma) => ({ group, lemma })),
  );
  const groups = Array.from(
    groupBy(members, ({ lemma }) => lemma),
    ([lemma, rows]) => [lemma, [...new Set(rows.map(({ group }) => group))].join(' ')] as const,
  );
  // Where two sets share a form, the earlier keeps it.
  const homographs = new Map(sets.toReversed().flatMap((set) => formsOf(set, paradigms)));
  return {
    kanji: tableOf(rowsOf(sources.kanji.text)),
    compounds: tableOf(rowsOf(sources.compounds.text)),
    counters: tableOf(counters),
    groups: tableOf(groups),
    homographs: tableOf(homographs),
    patterns: packPatterns(sets.map(({ name, patterns }) => [name, patterns])),
  };
}

function formsOf({ name, candidates }: CueSet, paradigms: Paradigms): [string, string][] {
  const forms = candidates.flatMap((candidate, index) =>
    candidate.word
      .split('/')
      .flatMap((word) => conjugate({ ...candidate, word }, index, paradigms)),
  );
  return Array.from(
    groupBy(forms, ({ key }) => key),
    ([key, rows]) => [key, JSON.stringify([name, ...rows.map(({ choice }) => choice)])],
  );
}

function conjugate(
  { word, reading, closeness }: Candidate,
  index: number,
  paradigms: Paradigms,
): { key: string; choice: StoredChoice }[] {
  if (!/.[-+].$/.test(word)) return [{ key: word, choice: [index, reading, closeness] }];
  const lemma = word.replace(/[-+]/, '');
  const wordClass = word.includes('+') ? 'ichidan' : word.endsWith('い') ? 'adjective' : 'godan';
  return inflect({ word: lemma, reading, class: wordClass }, paradigms, 0).map((form) => {
    // 行く alone of the verbs in く has 行った.
    const regular = `${form.surface},${form.feature}`;
    const line = word.endsWith('行-く')
      ? regular
          .replace('カ行イ音便', 'カ行促音便')
          .replace(/行い,(.*連用タ接続,.*)イ,.*/, '行っ,$1ッ')
      : regular;
    const [surface, ...columns] = splitColumns(line);
    const [type, name] = columns.slice(IPADIC_LAYOUT.posColumns);
    return {
      key: formKey(surface, name),
      choice: [index, columns[IPADIC_LAYOUT.reading], closeness, lemma, type],
    };
  });
}
