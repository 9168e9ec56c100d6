import { below, type Random } from './random.js';

/** How many texts are remembered so as not to repeat them. */
const REMEMBERED = 1000;
/** A text echoes one of so many before it if it begins or ends with so many of the same characters. */
const ECHO_RANGE = 5;
const ECHO_START = 5;
const ECHO_END = 7;

/** What one call has made so far. */
export class Said<Made extends { readonly text: string }> {
  private readonly byText = new Map<string, Made>();
  private latest: string[] = [];

  add(made: Made): void {
    if (this.byText.size === REMEMBERED) this.byText.clear();
    this.byText.set(made.text, made);
    this.latest = [made.text, ...this.latest].slice(0, ECHO_RANGE);
  }

  has(text: string): boolean {
    return this.byText.has(text);
  }

  /** Whether a new text shares a half with one just before it. */
  isEcho(text: string): boolean {
    const [start, end] = [text.slice(0, ECHO_START), text.slice(-ECHO_END)];
    return (
      !this.has(text) && this.latest.some((other) => other.startsWith(start) || other.endsWith(end))
    );
  }

  any(random: Random): Made | undefined {
    return [...this.byText.values()][below(this.byText.size, random)];
  }
}
