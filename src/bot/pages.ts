import type { Locale } from '../support/wording.js';
import type { Work } from '../support/work.js';
import type { Capacity } from './call.js';
import type { Block, Table } from './reply.js';
import { pageNumber, tooLargeToAttach } from './wording/bot.js';

/** Trying a longer table whole would take longer than a slice of work may. */
const MAX_ROWS_TRIED_WHOLE = 200;
/** A text moves whole to the next page if less than this much of it fits. */
const MIN_SPLIT_LENGTH = 200;
const FIRST_GUESS = 32;
const MANY_PAGES = 9999;
const graphemes = new Intl.Segmenter();

type Prose = Extract<Block, { text: string }>;
type Fits = (block: Block) => boolean;
/** What goes on this page, if anything does, and what is left. */
type Split = [head: Block | undefined, rest: Block | undefined];

/** Lays a reply out on as many numbered messages as it needs. A note names any file left out. */
export function* paginate(
  blocks: readonly Block[],
  capacity: Capacity,
  locale: Locale,
): Work<Block[][]> {
  const rows = blocks.reduce((sum, block) => sum + ('rows' in block ? block.rows.length : 0), 0);
  if (rows <= MAX_ROWS_TRIED_WHOLE && capacity.fits(blocks)) return [[...blocks]];

  const footer = (page: number, pages: number): Block => ({
    kind: 'note',
    text: pageNumber(page, pages)[locale],
  });
  const widestFooter = footer(MANY_PAGES, MANY_PAGES);
  const attachments: Block[] = [];
  const prose: Block[] = [];
  for (const block of blocks) {
    if (!('bytes' in block)) prose.push(block);
    else if (capacity.fits([...attachments, block, widestFooter])) attachments.push(block);
    else prose.push({ kind: 'note', text: tooLargeToAttach(block.name)[locale] });
  }

  const pages: Block[][] = [];
  let page: Block[] = [];
  const fits: Fits = (block) =>
    capacity.fits([...page, block, ...(pages.length === 0 ? attachments : []), widestFooter]);
  for (let block = prose.shift(); block; block = prose.shift()) {
    const [head, rest] = split(block, fits, page.length === 0);
    if (!head && page.length === 0 && block.kind === 'table') {
      prose.unshift(...withFirstRowAsText(block));
      continue;
    }
    if (head) page.push(head);
    if (rest) {
      // A heading stays with the block that follows it.
      const heading = !head && page.length > 1 && page.at(-1)?.kind === 'heading' && page.pop();
      prose.unshift(...(heading ? [heading, rest] : [rest]));
      pages.push(page);
      page = [];
    }
    yield;
  }
  pages.push(page);
  pages[0].push(...attachments);
  if (pages.length === 1) return pages;
  return pages.map((each, index) => [...each, footer(index + 1, pages.length)]);
}

function split(block: Block, fits: Fits, pageIsEmpty: boolean): Split {
  if (block.kind === 'table') return splitTable(block, fits, pageIsEmpty);
  return 'text' in block ? splitText(block, fits, pageIsEmpty) : [block, undefined];
}

function splitTable(table: Table, fits: Fits, pageIsEmpty: boolean): Split {
  const part = (from: number, to?: number): Table => ({
    ...table,
    rows: table.rows.slice(from, to),
  });
  const total = table.rows.length;
  if (total === 0) return pageIsEmpty || fits(table) ? [table, undefined] : [undefined, table];
  const count = most(total, (rows) => fits(part(0, rows)));
  if (count === total) return [table, undefined];
  return [count > 0 ? part(0, count) : undefined, part(count)];
}

/** For a row that no page can hold, since text can be split anywhere. */
function withFirstRowAsText(table: Table): Block[] {
  const [first, ...rows] = table.rows;
  const lines = first.map((cell, column) => `${table.columns[column].title}: ${cell}`);
  const text: Block = { kind: 'text', text: lines.join('\n') };
  return rows.length > 0 ? [text, { ...table, rows }] : [text];
}

function splitText(block: Prose, fits: Fits, pageIsEmpty: boolean): Split {
  const { text } = block;
  const length = most(text.length, (end) => fits({ ...block, text: text.slice(0, end) }));
  if (length === text.length) return [block, undefined];
  if (!pageIsEmpty && (length < MIN_SPLIT_LENGTH || block.kind === 'heading'))
    return [undefined, block];
  const end = cutAtOrBefore(text, length);
  const rest = text.slice(end);
  return [
    { ...block, text: text.slice(0, end) },
    rest.trim() ? { ...block, text: rest } : undefined,
  ];
}

/** After a line or a word where one ends near, else between characters as a reader sees them. */
function cutAtOrBefore(text: string, limit: number): number {
  for (const separator of ['\n', ' ']) {
    const at = text.lastIndexOf(separator, limit - 1);
    if (at > limit / 2) return at + 1;
  }
  const boundary = graphemes.segment(text.slice(0, limit + 2)).containing(limit)?.index;
  if (boundary) return boundary;
  // One character, piled with marks, fills the page.
  const end = Math.max(limit, 2);
  return text.slice(0, end).isWellFormed() ? end : end - 1;
}

/** The greatest count up to `limit` that passes. It never tries far more than a page holds. */
function most(limit: number, passes: (count: number) => boolean): number {
  let low = 0;
  let high = limit + 1;
  while (high - low > 1) {
    const doubling = high > limit;
    const count = doubling ? Math.min(limit, Math.max(FIRST_GUESS, low * 2)) : (low + high) >> 1;
    if (passes(count)) low = count;
    else high = count;
  }
  return low;
}
