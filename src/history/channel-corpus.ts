import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Analyser } from '../analyser/analyser.js';
import { Corpus } from '../corpus/corpus.js';
import type { Channel } from '../store/channels.js';
import type { Page } from '../store/load.js';
import type { Store } from '../store/store.js';
import type { Stretch } from '../store/stretches.js';
import { inSlices, type Work } from '../support/work.js';

/** Looking at the clock after every message would cost a tenth as much as analysing it. */
const CHARACTERS_BETWEEN_PAUSES = 400;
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
    if (!checking) return this.addPages((afterId) => store.loadMessages(key, afterId), goOn);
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

  private async addStretches(stretches: readonly Stretch[], goOn = () => true): Promise<void> {
    for (const stretch of stretches) {
      if (!goOn()) return;
      await this.addPages(
        (afterId) => this.store.loadStretch(this.channel, stretch, afterId),
        goOn,
      );
    }
  }

  private async addPages(
    pageAfter: (id: string) => Promise<Page<string>>,
    goOn: () => boolean,
  ): Promise<void> {
    let page = await pageAfter('');
    while (!page.isLast) {
      if (!goOn()) return;
      // The store's thread reads and decrypts the next page while this one is analysed.
      const next = pageAfter(page.cursor ?? '');
      // A request leaves only once this turn ends.
      const applied = setImmediate(page).then((ready) => this.apply(ready));
      [page] = await Promise.all([next, applied]);
    }
    await this.apply(page);
  }

  private async applyChanges(goOn = () => true): Promise<void> {
    for (let isLast = false; !isLast && goOn(); ) {
      const page = await this.store.loadChanges(this.channel.key, this.revision);
      await this.apply(page);
      this.revision = page.cursor ?? this.revision;
      ({ isLast } = page);
    }
  }

  private apply(page: Page<unknown>): Promise<void> {
    return inSlices(applyPage(this.corpus, page, this.part?.firstKey));
  }
}

/** Adds, replaces or removes each message of a page. */
function* applyPage(
  corpus: Corpus,
  { slots, texts, authors, times }: Page<unknown>,
  firstKey = 0,
): Work<void> {
  for (let row = 0, read = 0; row < slots.length; row++) {
    const key = firstKey + slots[row];
    if (texts[row]) corpus.add(key, texts[row], authors[row] || undefined, times[row]);
    else corpus.remove(key);
    read += texts[row].length + 1;
    if (read < CHARACTERS_BETWEEN_PAUSES) continue;
    read = 0;
    yield;
  }
}
