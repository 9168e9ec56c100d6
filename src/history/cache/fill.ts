import type { Analyser } from '../../analyser/analyser.js';
import type { Channel } from '../../store/channels.js';
import type { Store } from '../../store/store.js';
import { giveWay } from '../../support/work.js';
import { BLOCK_SIZES, BlockMaker, type BlockSizes } from './block-maker.js';
import { modelName } from './model-name.js';
import { pieces } from './pieces.js';

interface FillOptions {
  readonly goOn?: () => boolean;
  /** Told of each page that has been analysed. */
  readonly onRows?: (count: number) => void;
  readonly sizes?: BlockSizes;
}

/** Makes the blocks that a channel lacks, or has for other words. It stops where the store takes no more. */
export async function fillCache(
  store: Store,
  channel: Channel,
  analyser: Analyser,
  { goOn = () => true, onRows, sizes = BLOCK_SIZES }: FillOptions = {},
): Promise<void> {
  const model = modelName(analyser);
  if (!model || channel.slots < sizes.full) return;
  const least = { between: sizes.least, atEnd: sizes.full };
  for (const { afterId } of await store.findUncached(channel.key, model, least)) {
    const maker = new BlockMaker(store, channel, analyser, sizes, afterId);
    const isWanted = (): boolean => goOn() && !maker.failure;
    for await (const piece of pieces(store, channel, { model }, isWanted, afterId)) {
      await giveWay();
      await maker.take(piece);
      if (piece.kind === 'rows') onRows?.(piece.page.slots.length);
      else if (piece.stale) await maker.open(piece);
      await maker.saved();
      if (piece.kind === 'block' && !piece.stale) break;
    }
    if (!isWanted()) return;
  }
}
