import { enlarged } from '../support/arrays.js';
import type { Analyser } from './analyser.js';
import { Entry } from './lattice/costs.js';
import { spansOf } from './token-maker.js';

const encoder = new TextEncoder();
const END_OF_PATH = { mecab: encoder.encode('EOS\n'), wakati: encoder.encode('\n') };
const SPACE = 0x20;
const MAX_BYTES_PER_UNIT = 3;

/** Writes what MeCab prints, straight into bytes: no token and no string is made for a word. */
export class LineWriter {
  /** How many bytes wait to be taken. */
  size = 0;
  private bytes = new Uint8Array(1 << 16);
  private view = new DataView(this.bytes.buffer);
  /** What follows the surface of each entry seen so far: its length in bytes, then its bytes. */
  private suffixes = new Int32Array(1 << 16);
  private suffixesUsed = 1;
  /** By entry: where its suffix is, or 0. */
  private readonly suffixAt: Int32Array;

  constructor(
    private readonly analyser: Analyser,
    private readonly format: 'mecab' | 'wakati',
  ) {
    const { entries, addedEntries } = analyser.model.costs;
    this.suffixAt = new Int32Array((entries.length + addedEntries.length) / Entry.Size);
  }

  write(text: string, nbest = 1): void {
    const { analyser } = this;
    const paths = nbest > 1 ? analyser.paths(text, nbest).map(spansOf) : [analyser.scan(text)];
    for (const path of paths) {
      const { length, starts, ends, entries } = path;
      const revised = this.format === 'mecab' ? analyser.features(text, path) : undefined;
      for (let n = 0; n < length; n++) {
        this.writeWord(text, starts[n], ends[n], entries[n], revised?.[n]);
      }
      this.append(END_OF_PATH[this.format]);
    }
  }

  /** What has been written since the last call. */
  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.size);
    this.size = 0;
    return taken;
  }

  private writeWord(
    text: string,
    start: number,
    end: number,
    entry: number,
    feature?: string,
  ): void {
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
    if (this.format === 'wakati') bytes[this.size++] = SPACE;
    else if (feature) this.append(Buffer.from(`\t${feature}\n`));
    else this.writeSuffix(this.suffixAt[entry] || this.addSuffix(entry));
  }

  /** Copies four bytes at a time, which at these lengths beats a call to `set`. */
  private writeSuffix(at: number): void {
    const { suffixes, size } = this;
    const length = suffixes[at];
    this.reserve(length + 4);
    const { view } = this;
    for (let copied = 0, from = at + 1; copied < length; copied += 4) {
      view.setInt32(size + copied, suffixes[from++], true);
    }
    this.size = size + length;
  }

  private addSuffix(entry: number): number {
    const bytes = Buffer.from(`\t${this.analyser.model.feature(entry)}\n`);
    const at = this.suffixesUsed;
    this.suffixesUsed += 1 + Math.ceil(bytes.length / 4);
    if (this.suffixesUsed > this.suffixes.length) {
      this.suffixes = enlarged(this.suffixes, this.suffixesUsed);
    }
    this.suffixes[at] = bytes.length;
    new Uint8Array(this.suffixes.buffer).set(bytes, (at + 1) * 4);
    this.suffixAt[entry] = at;
    return at;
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
    this.view = new DataView(larger.buffer);
  }
}
