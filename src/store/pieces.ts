import { blocksAfter, type ModelName, modelPrint, readBlock } from './blocks.js';
import type { Channel } from './channels.js';
import type { Database } from './database.js';
import { hasForeignFile } from './imported-ids.js';
import { loadMessages, loadStretch, type Page } from './load.js';
import {
  DISCORD_IDS,
  type IdRange,
  inRange,
  inStretch,
  lowestIdOf,
  MADE_IDS,
  type Stretch,
} from './stretches.js';

/** The next part of a channel's messages in the order of their ids, cached where that is possible. */
export type Piece = CachedPiece | RowsPiece;

export interface CachedPiece {
  readonly kind: 'block';
  readonly bytes: Uint8Array;
  /** The messages that were asked for, unless that is all of them. */
  readonly slots?: number[];
  readonly cursor: string;
  /** Given where the block was made with other words, and must be revised. */
  readonly stale?: { readonly afterId: string; readonly messages: number };
}

export interface RowsPiece {
  readonly kind: 'rows';
  readonly page: Page<string>;
  /** The next piece begins past this id. Absent if there is none. */
  readonly cursor?: string;
}

export interface Wanted {
  /** Absent where the messages are analysed with a model that is never cached. */
  readonly model?: ModelName;
  /** Absent for every message. */
  readonly stretch?: Stretch;
}

type Source = Pick<Channel, 'key' | 'gap' | 'imported'>;

export async function loadPiece(
  database: Database,
  channel: Source,
  { model, stretch }: Wanted,
  afterId: string,
): Promise<Piece> {
  const isAmongOwn = afterId >= DISCORD_IDS.from && afterId < DISCORD_IDS.below;
  if (
    stretch?.kind === 'imported' &&
    isAmongOwn &&
    !(await hasForeignFile(database.sql, channel.key))
  ) {
    return loadPiece(database, channel, { model, stretch }, DISCORD_IDS.below);
  }
  const rowsUpTo = async (lastId?: string): Promise<RowsPiece> => {
    const page = await (stretch
      ? loadStretch(database, channel, stretch, afterId, lastId)
      : loadMessages(database, channel.key, afterId, lastId));
    return { kind: 'rows', page, cursor: page.isLast ? lastId : page.cursor };
  };
  // A thread's messages lie scattered over many blocks.
  if (!model || stretch?.kind === 'thread') return rowsUpTo();
  const below = stretch?.kind === 'pages' ? stretch.below : undefined;
  const block = await blocksAfter(database, channel.key, model.base, afterId)
    .where('last_id', '>=', lowestIdOf(stretch))
    .$if(below !== undefined, (blocks) => blocks.where('after_id', '<', below ?? ''))
    .limit(1)
    .executeTakeFirst();
  if (!block) return rowsUpTo();
  const isAtStart = block.afterId === afterId;
  if (!isAtStart) {
    const before = await rowsUpTo(block.afterId);
    if (before.page.slots.length > 0) return before;
  }

  // The block is read first, so that it is no newer than the choice of its messages.
  const bytes = await readBlock(database, { ...block, channel: channel.key }, block.print);
  if (!bytes) return rowsUpTo(block.lastId);
  const stale = block.print === modelPrint(database, model) ? undefined : block;
  const whole: CachedPiece = { kind: 'block', bytes, cursor: block.lastId, stale };
  // Only an import makes up ids, so these rows need not be looked at one by one.
  const isMadeUp = block.lastId < MADE_IDS.before && channel.imported <= channel.gap;
  if (isAtStart && (!stretch || (stretch.kind === 'imported' && isMadeUp))) return whole;
  const range = { afterId, lastId: block.lastId };
  const chosen = stretch
    ? inStretch(database.sql, channel.key, stretch, channel.gap, range)
    : inRange(database.sql, channel.key, range).where('deleted', '=', 0);
  if (isAtStart) {
    const counted = chosen.select(({ fn }) => fn.countAll().as('count'));
    if (Number((await counted.executeTakeFirstOrThrow()).count) === block.messages) return whole;
  }
  return { ...whole, slots: (await chosen.select('slot').execute()).map((row) => row.slot) };
}

/** The ranges between a model's blocks that hold this many rows, and the one after the last block. */
export async function findUncached(
  database: Database,
  channel: number,
  model: ModelName,
  least: { between: number; atEnd: number },
): Promise<IdRange[]> {
  const blocks = await blocksAfter(database, channel, model.base, '')
    .where('model', '=', modelPrint(database, model))
    .execute();
  const found: IdRange[] = [];
  for (let next = 0; next <= blocks.length; next++) {
    const range = { afterId: blocks[next - 1]?.lastId ?? '', lastId: blocks.at(next)?.afterId };
    if (range.afterId === range.lastId) continue;
    const enough = await inRange(database.sql, channel, range)
      .select('id')
      .orderBy('id')
      .offset((range.lastId === undefined ? least.atEnd : least.between) - 1)
      .limit(1)
      .executeTakeFirst();
    if (enough) found.push(range);
  }
  return found;
}
