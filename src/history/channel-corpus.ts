import pLimit from 'p-limit';
import type { Analyser } from '../analyser/analyser.js';
import { addBlock } from '../corpus/add-block.js';
import { Corpus } from '../corpus/corpus.js';
import { reviseCorpus } from '../corpus/revise.js';
import type { Channel } from '../store/channels.js';
import type { Page } from '../store/load.js';
import type { CachedPiece } from '../store/pieces.js';
import type { Store } from '../store/store.js';
import type { Stretch } from '../store/stretches.js';
import { free } from '../support/heap.js';
import { inSlices } from '../support/work.js';
import { BlockMaker } from './cache/block-maker.js';
import { eachRow, pieces } from './cache/pieces.js';

/** A corpus of fewer messages than this loads within a fifth of a second. */
export const QUICK_TO_LOAD = 20_000;

/** The messages of a channel that may be used, as a corpus that follows the store. */
export class ChannelCorpus {
  /** A gap replaces it with an empty one, which fills as the channel is checked. */
  corpus: Corpus;
  /** The corpus has every change to a message up to this revision. */
  private revision = 0;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly store: Store,
    private channel: Channel,
    analyser: Analyser,
    /** Given where the messages go into a corpus that other channels fill too. */
    private readonly part?: { readonly corpus: Corpus; readonly firstKey: number },
  ) {
    this.corpus = part?.corpus ?? new Corpus(analyser);
  }

  get bytes(): number {
    return this.corpus.bytes;
  }

  /**
   * Reads the messages for as long as `goOn` allows. What changes meanwhile has a later revision,
   * and is put right by the next `advanceTo`.
   */
  async load(goOn: () => boolean = () => true): Promise<void> {
    const { store, channel } = this;
    const { key, gap, checking, horizon, imported, revision } = channel;
    this.revision = checking ? gap : revision;
    if (!checking) return this.addAll(goOn);
    const stretches = await store.listChecked(key, { after: gap, upTo: revision });
    if (horizon) stretches.push({ kind: 'hidden', below: horizon });
    if (imported > 0) stretches.push({ kind: 'imported' });
    await this.addStretches(stretches, goOn);
    await this.applyChanges(goOn);
  }

  /** Applies what any process has added, edited, erased or checked, at least as far as `channel`. */
  advanceTo(channel: Channel): Promise<void> {
    return this.inTurn(async () => {
      const before = this.channel;
      if (channel.revision <= before.revision) return;
      if (this.mustReload(channel)) {
        const fresh = new ChannelCorpus(this.store, channel, this.corpus.analyser);
        await fresh.load();
        ({ corpus: this.corpus, revision: this.revision } = fresh);
      } else {
        const range = { after: before.revision, upTo: channel.revision };
        if (before.checking)
          await this.addStretches(await this.store.listChecked(before.key, range));
        if (this.revision < channel.revision) await this.applyChanges();
        this.revision = Math.max(this.revision, channel.revision);
      }
      this.channel = channel;
    });
  }

  /** The same messages for the same model with other added words, if they can be had from memory. */
  revised(analyser: Analyser): Promise<ChannelCorpus | undefined> {
    return this.inTurn(() => {
      const isKin =
        (analyser.base ?? analyser) === (this.corpus.analyser.base ?? this.corpus.analyser);
      const corpus = isKin && reviseCorpus(this.corpus, analyser);
      if (!corpus) return undefined;
      const revised = new ChannelCorpus(this.store, this.channel, analyser);
      revised.corpus = corpus;
      revised.revision = this.revision;
      return revised;
    });
  }

  /** Begins what `advanceTo` is likely to be asked for. A failure is left for that to meet. */
  anticipate(): void {
    const { activeCount, pendingCount } = this.inTurn;
    if (activeCount + pendingCount === 0) this.inTurn(() => this.applyChanges()).catch(() => {});
  }

  /** Whether `advanceTo` would put a new corpus in the place of this one. */
  mustReload({ gap, checking }: Channel): boolean {
    const wasChecking = this.channel.checking === 1;
    if (gap !== this.channel.gap) return wasChecking || checking === 1;
    // A seed gives the same sentence as before the gap only if messages are added in the same order.
    return wasChecking && !checking && this.corpus.messageCount < QUICK_TO_LOAD;
  }

  /** What the cache lacks is analysed into blocks, which are then kept for the next load. */
  private async addAll(goOn: () => boolean): Promise<void> {
    const { store, channel, corpus } = this;
    const maker = new BlockMaker(store, channel, corpus.analyser);
    for await (const piece of pieces(store, channel, { model: maker.model }, goOn)) {
      const analysed = await maker.take(piece);
      if (analysed) await inSlices(addBlock(corpus, analysed, this.part?.firstKey));
      if (piece.kind === 'block') await this.addCached(piece, maker);
    }
  }

  private async addStretches(stretches: readonly Stretch[], goOn = () => true): Promise<void> {
    const maker = new BlockMaker(this.store, this.channel, this.corpus.analyser);
    const { model } = maker;
    for (const stretch of stretches) {
      if (!goOn()) return;
      for await (const piece of pieces(this.store, this.channel, { model, stretch }, goOn)) {
        await (piece.kind === 'block' ? this.addCached(piece, maker) : this.apply(piece.page));
      }
    }
  }

  private async addCached(piece: CachedPiece, maker: BlockMaker): Promise<void> {
    const only = piece.slots && new Set(piece.slots);
    await inSlices(addBlock(this.corpus, await maker.open(piece), this.part?.firstKey, only));
    free(piece.bytes);
  }

  private async applyChanges(goOn = () => true): Promise<void> {
    const { loadFewChanges, loadChanges } = this.store;
    for (let load = loadFewChanges, isLast = false; !isLast && goOn(); load = loadChanges) {
      const page = await load(this.channel.key, this.revision);
      await this.apply(page);
      this.revision = page.cursor ?? this.revision;
      ({ isLast } = page);
    }
  }

  /** Adds, replaces or removes each message of a page. */
  private apply(page: Page<unknown>): Promise<void> {
    const { corpus, part } = this;
    return eachRow(page, (slot, text, author, time) => {
      const key = (part?.firstKey ?? 0) + slot;
      if (text) corpus.add(key, text, author, time);
      else corpus.remove(key);
    });
  }
}
