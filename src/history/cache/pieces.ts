import { setImmediate } from 'node:timers/promises';
import type { Channel } from '../../store/channels.js';
import type { Page } from '../../store/load.js';
import type { Piece, Wanted } from '../../store/pieces.js';
import type { Store } from '../../store/store.js';
import { inSlices, type Work } from '../../support/work.js';

/** Looking at the clock after every message would cost a tenth as much as analysing it. */
const CHARACTERS_BETWEEN_PAUSES = 400;

/** The store's thread reads and decrypts the next piece while the caller works on this one. */
export async function* pieces(
  store: Store,
  { key, gap, imported }: Channel,
  wanted: Wanted,
  goOn: () => boolean,
  afterId = '',
): AsyncIterable<Piece> {
  const source = { key, gap, imported };
  let piece = await store.loadPiece(source, wanted, afterId);
  while (piece.cursor !== undefined) {
    if (!goOn()) return;
    const next = store.loadPiece(source, wanted, piece.cursor);
    next.catch(() => {});
    // A request leaves only once this turn ends.
    yield await setImmediate(piece);
    piece = await next;
  }
  yield piece;
}

type Visit = (slot: number, text: string, author: string | undefined, time: number) => void;

/** Visits a page's rows, with pauses in which other work is done. */
export function eachRow(
  { slots, texts, authors, times }: Page<unknown>,
  visit: Visit,
): Promise<void> {
  function* visitAll(): Work<void> {
    for (let row = 0, read = 0; row < slots.length; row++) {
      visit(slots[row], texts[row], authors[row] || undefined, times[row]);
      read += texts[row].length + 1;
      if (read < CHARACTERS_BETWEEN_PAUSES) continue;
      read = 0;
      yield;
    }
  }
  return inSlices(visitAll());
}
