import type { Analyser } from '../../analyser/analyser.js';
import type { Channel } from '../../store/channels.js';
import type { Page } from '../../store/load.js';
import type { NewMessage, Outcome } from '../../store/save.js';
import type { Store } from '../../store/store.js';
import { BLOCK_SIZES, BlockMaker } from './block-maker.js';

/** Long messages are not held until they would fill a block. */
const MAX_HELD_CHARACTERS = 1_000_000;
/** JavaScript sorts these as the store does. */
const ASCII = /^[ -~]+$/;

export interface SavedBatch {
  readonly rows: readonly NewMessage[];
  readonly outcomes: readonly Outcome[];
  /** The channel just before and just after the batch was saved. */
  readonly before: Channel;
  readonly after: Channel;
}

/**
 * Analyses a first import while the store's thread saves it, so that its rows need not be read and
 * decrypted again. It stops for good at an id out of order or at anyone else's write, since it
 * would then no longer know what the store holds. `fillCache` does what is left.
 */
export class ImportBlocks {
  private maker?: BlockMaker;
  private held: Page<string>[] = [];
  private heldRows = 0;
  private heldCharacters = 0;
  private lastId = '';
  /** Up to this revision, every row of the channel is one that was seen here. */
  private readonly known: { readonly key: number; revision: number };
  private isStopped: boolean;

  constructor(
    private readonly store: Store,
    { key, revision, slots }: Channel,
    private readonly analyser: () => Promise<Analyser>,
  ) {
    this.known = { key, revision };
    this.isStopped = slots > 0;
  }

  async add(batch: SavedBatch): Promise<void> {
    const page = this.isStopped ? undefined : this.pageOf(batch);
    this.isStopped = page === undefined;
    if (!page) return;
    this.known.revision = batch.after.revision;
    this.held.push(page);
    this.heldRows += page.slots.length;
    for (const text of page.texts) this.heldCharacters += text.length;
    // A small channel has no cache, and its import loads no dictionary.
    if (this.heldRows < BLOCK_SIZES.full && this.heldCharacters < MAX_HELD_CHARACTERS) return;
    this.maker ??= new BlockMaker(this.store, this.known, await this.analyser());
    for (const page of this.held.splice(0)) {
      await this.maker.take({ kind: 'rows', page, cursor: page.cursor });
    }
  }

  async saved(): Promise<void> {
    await this.maker?.saved();
  }

  /** The rows as the store would give them back, unless that is in doubt. */
  private pageOf({ rows, outcomes, before, after }: SavedBatch): Page<string> | undefined {
    for (const { id } of rows) {
      if (id <= this.lastId || !ASCII.test(id)) return undefined;
      this.lastId = id;
    }
    const added = rows.filter((_, at) => outcomes[at] === 'added');
    // Each row that anyone writes takes a revision, and so does the gap that an import may note.
    const revisions = added.length + (after.gap === before.gap ? 0 : 1);
    const isAlone =
      before.revision === this.known.revision && after.revision === before.revision + revisions;
    if (!isAlone || after.epoch !== before.epoch) return undefined;
    return {
      slots: added.map((_, at) => before.slots + at),
      texts: added.map(({ text }) => text.toWellFormed()),
      authors: added.map(({ author = '' }) => author.toWellFormed()),
      times: Float64Array.from(added, ({ time = 0 }) => time),
      cursor: this.lastId,
      isLast: false,
    };
  }
}
