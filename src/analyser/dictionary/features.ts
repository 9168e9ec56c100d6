import { oncePer } from '../../support/memo.js';
import { toKatakana } from '../kana.js';
import type { Morpheme, Tag } from '../token.js';
import { packStrings, type StringPool, splitAt, stringAt } from './string-pool.js';

/** Which comma-separated columns of a feature string say what. */
export interface Layout {
  readonly posColumns: number;
  readonly lemma: number;
  readonly reading: number;
}

/**
 * Each entry's feature string, decoded only on demand. Its head, the part of speech and
 * conjugation, is shared by thousands of entries; its tail is its own.
 */
export interface Features {
  readonly layout: Layout;
  readonly heads: StringPool;
  readonly headOf: Int32Array;
  readonly tails: StringPool;
}

export const IPADIC_LAYOUT: Layout = { posColumns: 4, lemma: 6, reading: 7 };
const JUMAN_LAYOUT: Layout = { posColumns: 2, lemma: 4, reading: 5 };
const UNIDIC_LAYOUT: Layout = { posColumns: 4, lemma: 7, reading: 9 };

/** Conjugation type and form follow the part of speech in all three layouts. */
const CONJUGATION_COLUMNS = 2;

/** MeCab leaves the columns to each dictionary. The lemma's is where the surface most often is. */
export function inferLayout(words: readonly { surface: string; feature: string }[]): Layout {
  const sample = words.filter((_, n) => n % Math.ceil(words.length / 2000) === 0);
  const score = ({ lemma }: Layout): number =>
    sample.filter(({ surface, feature }) => splitColumns(feature)[lemma] === surface).length;
  return [IPADIC_LAYOUT, JUMAN_LAYOUT, UNIDIC_LAYOUT].reduce((best, layout) =>
    score(layout) > score(best) ? layout : best,
  );
}

/** Ends a tail whose last column is there twice, as most of IPADIC's readings are. */
const DITTO = '\0';

export function packFeatures(features: readonly string[], layout: Layout): Features {
  const headPattern = new RegExp(`^(?:[^,]*,){0,${tagWidth(layout)}}`);
  const headIds = new Map<string, number>();
  const headOf = new Int32Array(features.length);
  const tails = features.map((feature, entry) => {
    const head = headPattern.exec(feature)?.[0] ?? '';
    headOf[entry] = headIds.get(head) ?? headIds.size;
    headIds.set(head, headOf[entry]);
    return feature.slice(head.length).replace(/(,[^,]+)\1$/, `$1${DITTO}`);
  });
  return { layout, heads: packStrings([...headIds.keys()]), headOf, tails: packStrings(tails) };
}

export function featureAt({ heads, headOf, tails }: Features, entry: number): string {
  return withoutDitto(stringAt(heads, headOf[entry]) + stringAt(tails, entry));
}

function withoutDitto(columns: string): string {
  if (!columns.endsWith(DITTO)) return columns;
  return columns.slice(0, -1) + columns.slice(columns.lastIndexOf(','), -1);
}

/** A column that holds the separator is quoted, as in CSV. */
export function splitColumns(line: string, separator = ','): string[] {
  if (!line.includes('"')) return line.split(separator);
  const column = new RegExp(
    `${separator}("(?:[^"]|"")*"(?![^${separator}])|[^${separator}]*)`,
    'g',
  );
  return Array.from((separator + line).matchAll(column), ([, cell]) => unquote(cell));
}

export function unquote(cell: string): string {
  return /^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

export function quote(cell: string): string {
  return /[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

const sharedLists = new Map<string, readonly string[]>();

/** Tokens share these lists, so they are frozen. */
function listOf(columns: string[]): readonly string[] {
  const list = columns.filter((column) => column !== '*' && column !== '');
  const key = list.join();
  const shared = sharedLists.get(key) ?? Object.freeze(list);
  sharedLists.set(key, shared);
  return shared;
}

const tagWidth = (layout: Layout): number => layout.posColumns + CONJUGATION_COLUMNS;

function tagOf(columns: string[], layout: Layout): Tag {
  return {
    pos: listOf(columns.slice(0, layout.posColumns)),
    conjugation: listOf(columns.slice(layout.posColumns, tagWidth(layout))),
  };
}

/** `tail` is the columns after the tag's. The lemma is empty where they have none. */
function morphemeOf(tag: Tag, tail: string[], layout: Layout, known: boolean): Morpheme {
  const column = (n: number): string => {
    const cell = tail[n - tagWidth(layout)] ?? '';
    return cell === '*' ? '' : cell;
  };
  const reading = toKatakana(column(layout.reading));
  // IPADIC alone has a pronunciation after the reading.
  const sound = layout.reading === IPADIC_LAYOUT.reading ? column(layout.reading + 1) : '';
  return {
    pos: tag.pos,
    lemma: column(layout.lemma),
    reading,
    pronunciation: sound === '' || sound === reading ? reading : toKatakana(sound),
    conjugation: tag.conjugation,
    known,
  };
}

export function parseFeature(feature: string, layout: Layout, known: boolean): Morpheme {
  const columns = splitColumns(feature);
  return morphemeOf(tagOf(columns, layout), columns.slice(tagWidth(layout)), layout, known);
}

/** By head. Null for one that is not a whole tag, as where a quoted column holds a comma. */
const parsedHeads = oncePer<Features, Map<number, Tag | null>>(() => new Map());

/** `parseFeature` of an entry, for which each head is parsed only once. */
export function morphemeAt(features: Features, entry: number, known: boolean): Morpheme {
  const { layout, heads, headOf, tails } = features;
  const tags = parsedHeads(features);
  let tag = tags.get(headOf[entry]);
  if (tag === undefined) {
    const head = stringAt(heads, headOf[entry]);
    const columns = head.split(',');
    tag = columns.length > tagWidth(layout) && !head.includes('"') ? tagOf(columns, layout) : null;
    tags.set(headOf[entry], tag);
  }
  const tail = splitAt(tails, entry);
  if (!tag || tail.some((column) => column.includes('"'))) {
    return parseFeature(featureAt(features, entry), layout, known);
  }
  const last = tail[tail.length - 1];
  if (last.endsWith(DITTO)) tail.splice(-1, 1, last.slice(0, -1), last.slice(0, -1));
  return morphemeOf(tag, tail, layout, known);
}
