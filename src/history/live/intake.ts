import type { Logger } from 'pino';
import { StoreUnavailable } from '../../store/failure.js';
import type { ChatMessage } from '../source.js';
import type { Change, Gap, Recorder } from './recorder.js';

/** Past this, new messages are left for a later reading of history. Nothing else is ever dropped. */
const MAX_WAITING = 100_000;
const MAX_BATCH = 500;
const RETRY_MS = 500;

interface Entry {
  readonly change: Change;
  /** Each is told once: that the change is stored, or that an attempt to store it failed. */
  readonly listeners: ((failure?: StoreUnavailable) => void)[];
}

interface Hooks {
  erasureOrdered(): void;
  /** Some changes were dropped. Gives the gap that stands in for them. */
  changesLost(): Gap;
}

/** Stores changes in the order of their arrival, and holds them while the store is unavailable. */
export class Intake {
  /** Why the oldest change is still waiting, if it has been tried. */
  failure?: StoreUnavailable;
  private readonly waiting: Entry[] = [];
  private draining = false;
  private missedSome = false;
  private retryTimer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly recorder: Recorder,
    private readonly log: Logger,
    private readonly hooks: Hooks,
  ) {}

  /** Resolves once the change is stored, or is known to have to wait. */
  add(change: Change): Promise<void> {
    const isNew = change.kind === 'message' && change.message.editedAt === undefined;
    if (isNew && this.waiting.length >= MAX_WAITING) {
      this.missedSome = true;
      return Promise.resolve();
    }
    const entry: Entry = { change, listeners: [] };
    this.waiting.push(entry);
    if (this.failure) return Promise.resolve();
    const tried = new Promise<void>((resolve) => entry.listeners.push(() => resolve()));
    void this.drain();
    return tried;
  }

  /** Waits for all that has arrived and could touch the channel. Rejects if it cannot be stored. */
  async flush(channel?: string): Promise<void> {
    const last = this.waiting.findLast(
      ({ change }) => !channel || change.kind !== 'message' || change.message.channel === channel,
    );
    if (!last) return;
    const tried = new Promise<StoreUnavailable | undefined>((resolve) =>
      last.listeners.push(resolve),
    );
    void this.drain();
    const failure = await tried;
    if (failure) throw failure;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retryTimer);
  }

  private async drain(): Promise<void> {
    if (this.draining) return;
    this.draining = true;
    clearTimeout(this.retryTimer);
    while (this.waiting.length > 0 && (await this.storeOldest()));
    this.draining = false;
    if (this.closed) return;
    if (this.failure) this.retryTimer = setTimeout(() => this.drain(), RETRY_MS);
    else if (this.missedSome) {
      this.missedSome = false;
      void this.add(this.hooks.changesLost());
    }
  }

  /** One change, or a run of messages. False if the store is unavailable. */
  private async storeOldest(): Promise<boolean> {
    const oldest = this.waiting[0].change;
    const messages = this.leadingMessages();
    try {
      if (oldest.kind === 'message') await this.recorder.hear(messages);
      else if (await this.recorder.apply(oldest)) this.hooks.erasureOrdered();
    } catch (error) {
      if (error instanceof StoreUnavailable) return this.hold(error);
      this.log.error({ err: error, kind: oldest.kind }, 'An event could not be stored');
      // Nothing may be answered until a gap is stored.
      if (oldest.kind === 'gap') return this.hold(new StoreUnavailable('busy'));
      const lost = this.waiting.splice(0, messages.length || 1);
      const listeners = lost.flatMap((entry) => entry.listeners);
      this.waiting.unshift({ change: this.hooks.changesLost(), listeners });
      return true;
    }
    if (this.failure) this.log.info('The store is back');
    this.failure = undefined;
    tell(this.waiting.splice(0, messages.length || 1));
    return true;
  }

  private hold(failure: StoreUnavailable): false {
    if (!this.failure) {
      this.log.warn({ reason: failure.reason }, 'Holding events until the store is back');
    }
    this.failure = failure;
    tell(this.waiting, failure);
    return false;
  }

  private leadingMessages(): ChatMessage[] {
    const messages: ChatMessage[] = [];
    for (const { change } of this.waiting) {
      if (change.kind !== 'message' || messages.push(change.message) === MAX_BATCH) break;
    }
    return messages;
  }
}

function tell(entries: readonly Entry[], failure?: StoreUnavailable): void {
  for (const { listeners } of entries)
    for (const listener of listeners.splice(0)) listener(failure);
}
