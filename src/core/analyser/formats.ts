import type { Analyser } from './analyser.js';

const encoder = new TextEncoder();
const END_OF_PATH = { mecab: encoder.encode('EOS\n'), wakati: encoder.encode('\n') };
const SPACE = encoder.encode(' ');
const MAX_BYTES_PER_UNIT = 3;

/** Writes what MeCab prints, straight into bytes: no token and no string is made for a word. */
export class LineWriter {
  /** How many bytes wait to be taken. */
  size = 0;
  private bytes = new Uint8Array(1 << 16);
  /** By entry: all that follows its surface. */
  private readonly suffixes = new Map<number, Uint8Array>();

  constructor(
    private readonly analyser: Analyser,
    private readonly format: 'mecab' | 'wakati',
  ) {}

  write(text: string, nbest = 1): void {
    if (nbest > 1) {
      for (const path of this.analyser.paths(text, nbest)) {
        for (const { start, end, entry } of path) this.writeWord(text, start, end, entry);
        this.append(END_OF_PATH[this.format]);
      }
      return;
    }
    const { length, starts, ends, entries } = this.analyser.scan(text);
    for (let n = 0; n < length; n++) this.writeWord(text, starts[n], ends[n], entries[n]);
    this.append(END_OF_PATH[this.format]);
  }

  /** What has been written since the last call. */
  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.size);
    this.size = 0;
    return taken;
  }

  private writeWord(text: string, start: number, end: number, entry: number): void {
    this.reserve((end - start) * MAX_BYTES_PER_UNIT + 1);
    const { bytes } = this;
    let { size } = this;
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at);
      // Kana and kanji take three bytes. A call to the encoder costs more than a word's analysis.
      if (unit < 0x800 || (unit & 0xf800) === 0xd800) {
        size += encoder.encodeInto(text.slice(at, end), bytes.subarray(size)).written;
        break;
      }
      bytes[size++] = 0xe0 | (unit >> 12);
      bytes[size++] = 0x80 | ((unit >> 6) & 0x3f);
      bytes[size++] = 0x80 | (unit & 0x3f);
    }
    this.size = size;
    if (this.format === 'wakati') bytes[this.size++] = SPACE[0];
    else this.append(this.suffix(entry));
  }

  private suffix(entry: number): Uint8Array {
    let suffix = this.suffixes.get(entry);
    if (!suffix) {
      suffix = Buffer.from(`\t${this.analyser.model.feature(entry)}\n`);
      this.suffixes.set(entry, suffix);
    }
    return suffix;
  }

  private append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.size);
    this.size += bytes.length;
  }

  private reserve(count: number): void {
    if (this.size + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.size + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
