import { withTimeout } from '../../support/timeout.js';

/** After a gap, a channel's first commands wait this long for this many messages to be checked. */
const ENOUGH = { milliseconds: 1000, messages: 500 };
/** With none checked they could only be refused, so they wait this much longer for a first page. */
const FIRST_PAGE_MS = 3000;

/** Holds a channel's commands back until its check has released some messages to answer from. */
export class HeadStart {
  private checked = 0;
  private waiting?: Promise<void>;
  private isOver = false;
  private onChange?: () => void;

  /** `hasOthers`: whether some messages may be used unchecked, as imported lines may. */
  constructor(
    private readonly hasOthers: () => Promise<boolean>,
    private readonly firstPageMs = FIRST_PAGE_MS,
  ) {}

  get hasBegun(): boolean {
    return this.waiting !== undefined;
  }

  /** Undefined if there is nothing more to wait for. */
  wait(): Promise<void> | undefined {
    this.waiting ??= this.run();
    return this.isOver ? undefined : this.waiting;
  }

  noteChecked(messages: number): void {
    this.checked = messages;
    if (messages >= ENOUGH.messages) this.isOver = true;
    this.onChange?.();
  }

  end(): void {
    this.isOver = true;
    this.onChange?.();
  }

  private async run(): Promise<void> {
    await withTimeout(ENOUGH.milliseconds, this.until(ENOUGH.messages));
    const isEmpty = !this.isOver && this.checked === 0 && !(await this.hasOthers());
    if (isEmpty) await withTimeout(this.firstPageMs, this.until(1));
    this.isOver = true;
  }

  private until(messages: number): Promise<void> {
    return new Promise((resolve) => {
      this.onChange = () => {
        if (this.isOver || this.checked >= messages) resolve();
      };
      this.onChange();
    });
  }
}
