import type { Analyser } from '../../analyser/analyser.js';
import type { Store } from '../../store/store.js';
import type { ImportedChannel } from '../import/import-file.js';
import { ServerWords } from '../server-words.js';
import { BLOCK_SIZES } from './block-maker.js';
import { fillCache } from './fill.js';

/** Analyses what an import added, so that the first use of it is as quick as any later one. */
export async function cacheImported(
  store: Store,
  imported: readonly ImportedChannel[],
  base: () => Analyser,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  const total = imported.reduce((sum, { counts }) => sum + counts.added + counts.edited, 0);
  let done = 0;
  const onRows = (count: number): void => {
    done += count;
    onProgress?.(done / total);
  };
  const words = new ServerWords(store);
  for (const { id } of imported) {
    const channel = await store.findChannel(id);
    if (!channel || channel.slots < BLOCK_SIZES.full) continue;
    const analyser = channel.server ? await words.analyser(channel.server, base()) : base();
    await fillCache(store, channel, analyser, { onRows });
  }
}
