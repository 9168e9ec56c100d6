import { setImmediate } from 'node:timers/promises';
import type { Analyser } from '../analyser/analyser.js';
import { Corpus } from '../corpus/corpus.js';
import type { Channel } from '../store/channels.js';
import type { Page } from '../store/load.js';
import type { Store } from '../store/store.js';
import { inSlices, type Work } from '../support/work.js';
import type { ChannelView } from './channel-view.js';

/** Looking at the clock after every message would cost a tenth as much as analysing it. */
const MESSAGES_BETWEEN_PAUSES = 16;

/** A channel's messages in memory, as of some revision of the store. */
export class Replica {
  readonly corpus: Corpus;
  /** When each message was written, by slot; 0 where that is not known. */
  private times = new Float64Array(0);
  private revision: number;
  private advancing?: Promise<void>;

  constructor(
    private readonly store: Store,
    private readonly channel: Channel,
    analyser: Analyser,
  ) {
    this.corpus = new Corpus(analyser);
    this.revision = channel.revision;
  }

  /**
   * Reads every message in the order of ids, for as long as `goOn` allows. What changes meanwhile
   * has a later revision, and is put right by the next `advanceTo`.
   */
  async load(goOn: () => boolean): Promise<void> {
    let page = await this.store.loadMessages(this.channel.key, '');
    while (!page.isLast) {
      if (!goOn()) return;
      // The store's thread reads and decrypts the next page while this one is analysed.
      const next = this.store.loadMessages(this.channel.key, page.cursor ?? '');
      // A request leaves only once this turn ends.
      const applied = setImmediate(page).then((ready) => inSlices(this.apply(ready)));
      [page] = await Promise.all([next, applied]);
    }
    await inSlices(this.apply(page));
  }

  /** Applies whatever any process has added, edited or erased, at least up to a revision. */
  async advanceTo(revision: number): Promise<void> {
    // One that is under way may have asked the store too early.
    if (this.revision < revision) await this.advancing;
    if (this.revision < revision) await this.advance();
  }

  /** Begins what `advanceTo` is likely to be asked for. A failure is left for that to meet. */
  anticipate(): void {
    this.advance().catch(() => {});
  }

  private advance(): Promise<void> {
    const applyChanges = async (): Promise<void> => {
      for (let isLast = false; !isLast; ) {
        const page = await this.store.loadChanges(this.channel.key, this.revision);
        await inSlices(this.apply(page));
        this.revision = page.cursor ?? this.revision;
        ({ isLast } = page);
      }
    };
    this.advancing ??= applyChanges().finally(() => {
      this.advancing = undefined;
    });
    return this.advancing;
  }

  period(): ReturnType<ChannelView['period']> {
    let [first, last] = [Number.POSITIVE_INFINITY, 0];
    const { times } = this;
    for (let slot = 0; slot < times.length; slot++) {
      if (times[slot] > 0 && times[slot] < first) first = times[slot];
      if (times[slot] > last) last = times[slot];
    }
    return last > 0 ? { first, last } : undefined;
  }

  get bytes(): number {
    return this.corpus.bytes + this.times.byteLength;
  }

  private setTime(slot: number, time: number): void {
    if (slot >= this.times.length) {
      if (time === 0) return;
      const times = new Float64Array(
        slot < this.channel.slots ? this.channel.slots : Math.ceil((slot + 1) * 1.25),
      );
      times.set(this.times);
      this.times = times;
    }
    this.times[slot] = time;
  }

  private *apply({ slots, texts, authors, times }: Page<unknown>): Work<void> {
    for (let row = 0; row < slots.length; row++) {
      this.setTime(slots[row], texts[row] ? times[row] : 0);
      if (texts[row]) this.corpus.add(slots[row], texts[row], authors[row] || undefined);
      else this.corpus.remove(slots[row]);
      if (row % MESSAGES_BETWEEN_PAUSES === MESSAGES_BETWEEN_PAUSES - 1) yield;
    }
  }
}
