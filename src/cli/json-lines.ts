import type { Analysis, Token } from '../analyser/token.js';

const BUFFER_SIZE = 1 << 17;
const MAX_REMEMBERED = 50_000;
const MAX_SENSES = 16;
const COMMA = Buffer.from(',');
const END_KEY = Buffer.from(',"end":');
const END_OF_LINE = Buffer.from(']}\n');

/** A token's JSON, on each side of its offsets. */
interface Spelt {
  readonly token: Token;
  readonly before: Buffer;
  readonly after: Buffer;
}

/** Writes analyses as JSON Lines. Spelling each word afresh would take twice as long as finding it. */
export class JsonLines {
  /** How many bytes wait to be taken. */
  size = 0;
  private bytes = Buffer.allocUnsafe(BUFFER_SIZE);
  private readonly bySurface = new Map<string, Spelt[]>();

  /** It pauses whenever much is waiting, since one line's JSON may run to a gigabyte. */
  *write({ tokens, ...path }: Analysis): Generator<void> {
    this.appendText(`${JSON.stringify(path).slice(0, -1)},"tokens":[`);
    for (let at = 0; at < tokens.length; at++) {
      if (at > 0) this.append(COMMA);
      this.appendToken(tokens[at]);
      if (this.size > BUFFER_SIZE / 2) yield;
    }
    this.append(END_OF_LINE);
  }

  /** What has been written since the last call. */
  take(): Uint8Array {
    const taken = this.bytes.subarray(0, this.size);
    this.bytes = Buffer.allocUnsafe(BUFFER_SIZE);
    this.size = 0;
    return taken;
  }

  private appendToken(token: Token): void {
    // An unknown word's surface is a slice, which would keep its whole line in memory.
    if (!token.known || token.confidence !== undefined) {
      this.appendText(JSON.stringify(token));
      return;
    }
    const { before, after } = this.spelt(token);
    this.append(before);
    this.appendNumber(token.start);
    this.append(END_KEY);
    this.appendNumber(token.end);
    this.append(after);
  }

  private spelt(token: Token): Spelt {
    const senses = this.bySurface.get(token.surface) ?? [];
    for (const sense of senses) if (isSameWord(sense.token, token)) return sense;
    const { surface, start, end, ...morpheme } = token;
    const before = Buffer.from(`{"surface":${JSON.stringify(surface)},"start":`);
    const spelt = { token, before, after: Buffer.from(`,${JSON.stringify(morpheme).slice(1)}`) };
    if (this.bySurface.size === MAX_REMEMBERED) this.bySurface.clear();
    this.bySurface.set(surface, [...senses.slice(-MAX_SENSES), spelt]);
    return spelt;
  }

  private appendNumber(whole: number): void {
    if (whole >= 10) this.appendNumber(Math.floor(whole / 10));
    this.reserve(1);
    this.bytes[this.size++] = 0x30 + (whole % 10);
  }

  private appendText(text: string): void {
    this.reserve(3 * text.length);
    this.size += this.bytes.write(text, this.size);
  }

  private append(bytes: Buffer): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.size);
    this.size += bytes.length;
  }

  private reserve(count: number): void {
    if (this.size + count <= this.bytes.length) return;
    this.bytes = Buffer.concat([this.bytes], 2 * (this.size + count));
  }
}

/** The tokens of one dictionary entry share their arrays. */
function isSameWord(a: Token, b: Token): boolean {
  const sameGrammar = a.pos === b.pos && a.conjugation === b.conjugation;
  return (
    sameGrammar &&
    a.lemma === b.lemma &&
    a.reading === b.reading &&
    a.pronunciation === b.pronunciation
  );
}
