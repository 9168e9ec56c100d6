import { deserialize, serialize } from 'node:v8';
import type { Analyser } from '../../analyser/analyser.js';
import { type Block, BlockWriter, reviseBlock } from '../../corpus/block.js';
import type { BlockSize, ModelName } from '../../store/blocks.js';
import type { Channel } from '../../store/channels.js';
import type { CachedPiece, Piece } from '../../store/pieces.js';
import type { Store } from '../../store/store.js';
import { inSlices } from '../../support/work.js';
import { modelName } from './model-name.js';
import { eachRow } from './pieces.js';

/** In rows. */
export interface BlockSizes {
  /** A block ends here. The newest messages are left out of the cache until they fill one. */
  readonly full: number;
  /** Fewer than this between two blocks are quicker to analyse than to keep. */
  readonly least: number;
}

/** Larger blocks repeat fewer words. One edit costs a block, which takes 30 ms to make again. */
export const BLOCK_SIZES: BlockSizes = { full: 8000, least: 200 };
/** Long messages end a block early. */
const MAX_TOKENS = 250_000;
/** While the store is slow to take blocks, no more are queued for it. */
const MAX_SAVING = 4;

/** Follows a channel's pieces in order, analyses the rows among them, and caches those as blocks. */
export class BlockMaker {
  readonly model: ModelName | undefined;
  /** Why the store took no more blocks. Nothing depends on them, so a load goes on. */
  failure: unknown;
  private readonly saving = new Set<Promise<unknown>>();
  private writer?: BlockWriter;
  private rows = 0;
  /** Where the last piece ended. */
  private lastId: string;

  /** The pieces begin past `afterId`, and hold every change up to the revision of `channel`. */
  constructor(
    private readonly store: Store,
    private readonly channel: Pick<Channel, 'key' | 'revision'>,
    private readonly analyser: Analyser,
    private readonly sizes = BLOCK_SIZES,
    private afterId = '',
  ) {
    this.model = modelName(analyser);
    this.lastId = afterId;
  }

  /** Gives the block that a piece completes. A cached piece completes the one before it. */
  async take(piece: Piece): Promise<Block | undefined> {
    const { full, least } = this.sizes;
    if (piece.kind === 'block') {
      const block = this.finish(this.rows >= least);
      this.afterId = this.lastId = piece.cursor;
      return block;
    }
    const { page, cursor } = piece;
    const writer = this.writer ?? new BlockWriter(this.analyser);
    this.writer = writer;
    await eachRow(page, (slot, text, author, time) => {
      if (text) writer.add(slot, text, author, time);
    });
    this.rows += page.slots.length;
    this.lastId = cursor ?? page.cursor ?? this.lastId;
    const isFull = this.rows >= full || writer.tokenCount >= MAX_TOKENS;
    return isFull || cursor === undefined ? this.finish(isFull) : undefined;
  }

  /** A cached piece's block. One made with other words is revised, which is far quicker than analysis. */
  async open({ bytes, cursor, stale }: CachedPiece): Promise<Block> {
    if (!stale) return deserialize(bytes);
    const block = await inSlices(reviseBlock(deserialize(bytes), this.analyser));
    this.save(block, stale.afterId, cursor, { messages: stale.messages });
    return block;
  }

  async saved(): Promise<void> {
    await Promise.all(this.saving);
  }

  private finish(isWorthSaving: boolean): Block | undefined {
    const { afterId, lastId, rows } = this;
    const block = this.writer?.finish();
    this.writer = undefined;
    this.rows = 0;
    this.afterId = lastId;
    if (block && isWorthSaving) this.save(block, afterId, lastId, { rows });
    return block;
  }

  private save(block: Block, afterId: string, lastId: string, size: BlockSize): void {
    const { store, channel, model, saving } = this;
    if (!model || this.failure || saving.size >= MAX_SAVING) return;
    const range = { channel: channel.key, afterId, lastId };
    const save: Promise<unknown> = store
      .saveBlock({ ...range, model, asOf: channel.revision, size, bytes: serialize(block) })
      .catch((error) => {
        this.failure = error;
      })
      .finally(() => saving.delete(save));
    saving.add(save);
  }
}
