import type { Analyser } from '../../analyser/analyser.js';
import type { Channel } from '../../store/channels.js';
import type { Store } from '../../store/store.js';
import type { ImportedChannel } from '../import/import-file.js';
import { ServerWords } from '../server-words.js';
import { BLOCK_SIZES } from './block-maker.js';
import { fillCache } from './fill.js';
import { ImportBlocks, type SavedBatch } from './import-blocks.js';

/** Analyses what an import adds, so that the first use of it is as quick as any later one. */
export class ImportCache {
  private readonly words: ServerWords;
  private current?: { readonly key: number; readonly blocks: ImportBlocks };

  constructor(
    private readonly store: Store,
    private readonly base: () => Analyser,
  ) {
    this.words = new ServerWords(store);
  }

  async add(batch: SavedBatch): Promise<void> {
    const { before } = batch;
    if (this.current?.key !== before.key) {
      await this.current?.blocks.saved();
      const blocks = new ImportBlocks(this.store, before, () => this.analyserOf(before));
      this.current = { key: before.key, blocks };
    }
    await this.current.blocks.add(batch);
  }

  /** Reads back and analyses whatever could not be analysed as it was saved. */
  async finish(
    imported: readonly ImportedChannel[],
    onProgress?: (fraction: number) => void,
  ): Promise<void> {
    await this.current?.blocks.saved();
    const total = imported.reduce((sum, { counts }) => sum + counts.added + counts.edited, 0);
    let done = 0;
    const onRows = (count: number): void => {
      done += count;
      onProgress?.(done / total);
    };
    for (const { id } of imported) {
      const channel = await this.store.findChannel(id);
      if (!channel || channel.slots < BLOCK_SIZES.full) continue;
      await fillCache(this.store, channel, await this.analyserOf(channel), { onRows });
    }
  }

  private async analyserOf({ server }: Channel): Promise<Analyser> {
    return server ? this.words.analyser(server, this.base()) : this.base();
  }
}
