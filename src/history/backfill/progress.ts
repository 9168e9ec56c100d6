import type { Locale, Wording } from '../../support/wording.js';
import type { Place } from '../source.js';
import { wording } from '../wording.js';

/** Posts plain text outside any command. */
export type Post = (place: Place, text: string) => Promise<{ edit(text: string): Promise<void> }>;

/** The notice that learning has begun comes first. */
const FIRST_POST_MS = 1000;
const UPDATE_MS = 5000;

/** One message in a channel that tells how far the reading of its history has come. */
export class Progress {
  count = 0;
  private shown = '';
  private outcome?: Wording;
  private posted?: ReturnType<Post>;
  private showing: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout;

  constructor(
    private readonly post: Post,
    private readonly place: Place,
    private readonly locale: Locale,
  ) {
    this.timer = setTimeout(() => this.tick(), FIRST_POST_MS).unref();
  }

  /** Without an outcome, learning was turned off, and only a message already posted is mended. */
  end(outcome?: Wording): void {
    this.outcome = outcome ?? wording.stopped;
    if (this.posted || !outcome) clearTimeout(this.timer);
    if (this.posted) this.show(this.outcome);
  }

  private tick(): void {
    this.show(this.outcome ?? wording.reading(this.count));
    if (!this.outcome) this.timer = setTimeout(() => this.tick(), UPDATE_MS).unref();
  }

  private show(phrase: Wording): void {
    const text = phrase[this.locale];
    if (text === this.shown) return;
    this.shown = text;
    const { posted, outcome } = this;
    this.posted ??= this.post(this.place, text);
    const edit = async (): Promise<unknown> =>
      // The message may have been deleted, and the outcome is worth a new one.
      (await this.posted)?.edit(text).catch(() => outcome && this.post(this.place, text));
    // The bot may read where it may not post, and `/markov stats` tells the same.
    this.showing = (posted ? this.showing.then(edit) : this.posted).catch(() => {});
  }
}
