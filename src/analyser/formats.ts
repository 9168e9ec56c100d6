import { enlarged } from '../support/arrays.js';
import type { Analyser } from './analyser.js';
import { quote } from './dictionary/features.js';
import { Entry } from './lattice/costs.js';
import type { Sentence } from './readings/classifier.js';
import type { Token } from './token.js';
import { type Spans, spansOf } from './token-maker.js';

const encoder = new TextEncoder();
const MAX_BYTES_PER_UNIT = 3;

const enum Byte {
  Tab = 0x09,
  Newline = 0x0a,
  Space = 0x20,
  Comma = 0x2c,
}

/** Writes what MeCab prints, straight into bytes: no string is made for a word. */
export class LineWriter {
  /** How many bytes wait to be taken. */
  size = 0;
  private bytes = new Uint8Array(1 << 16);
  private view = new DataView(this.bytes.buffer);
  /** The feature line of each entry seen so far: its length in bytes, then its bytes. */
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
    if (nbest === 1) this.writePath(text, analyser.scan(text));
    else for (const nodes of analyser.paths(text, nbest)) this.writePath(text, spansOf(nodes));
  }

  /** A line of some stretches of a text, with spaces between them. */
  writeSpaced(text: string, spans: readonly Pick<Token, 'start' | 'end'>[]): void {
    for (const { start, end } of spans) this.writeText(text, start, end, Byte.Space);
    if (spans.length > 0) this.size--;
    this.writeField('', Byte.Newline);
  }

  /** What has been written since the last call. */
  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.size);
    this.size = 0;
    return taken;
  }

  private writePath(text: string, path: Spans): void {
    const { length, starts, ends, entries } = path;
    if (this.format === 'wakati') {
      for (let n = 0; n < length; n++) this.writeText(text, starts[n], ends[n], Byte.Space);
      this.writeField('', Byte.Newline);
      return;
    }
    // In a loop as short as this, the processor fetches all the suffixes from memory side by side.
    const { suffixes, suffixAt } = this;
    let room = 0;
    for (let n = 0; n < length; n++) room += suffixes[suffixAt[entries[n]]];
    this.reserve(room);
    const sentence = this.analyser.reader && this.analyser.sentence(text, path);
    for (let n = 0; n < length; n++) {
      this.writeText(text, starts[n], ends[n], Byte.Tab);
      if (sentence && isRevised(sentence, n)) this.writeFeature(sentence.tokens[n]);
      else this.writeSuffix(this.suffixAt[entries[n]] || this.addSuffix(entries[n]));
    }
    this.writeField('EOS', Byte.Newline);
  }

  /** In IPADIC's columns. */
  private writeFeature({ pos, conjugation, lemma, reading, pronunciation, known }: Token): void {
    for (let n = 0; n < 4; n++) this.writeField(n < pos.length ? pos[n] : '*', Byte.Comma);
    for (let n = 0; n < 2; n++) {
      this.writeField(n < conjugation.length ? conjugation[n] : '*', Byte.Comma);
    }
    this.writeField(known ? quote(lemma) : '*', Byte.Comma);
    this.writeField(reading, Byte.Comma);
    this.writeField(pronunciation, Byte.Newline);
  }

  private writeField(field: string, separator: Byte): void {
    this.writeText(field, 0, field.length, separator);
  }

  private writeText(text: string, start: number, end: number, separator: Byte): void {
    this.reserve((end - start) * MAX_BYTES_PER_UNIT + 1);
    const { bytes, view } = this;
    let { size } = this;
    // Kana and kanji take three bytes, written as one number. A call to the encoder costs more than a word's analysis.
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at);
      if (unit >= 0x800 && (unit & 0xf800) !== 0xd800) {
        const bits = (unit >> 12) | ((unit << 2) & 0x3f00) | ((unit & 0x3f) << 16);
        view.setInt32(size, 0x8080e0 | bits, true);
        size += 3;
      } else if (unit < 0x80) bytes[size++] = unit;
      else {
        size += encoder.encodeInto(text.slice(at, end), bytes.subarray(size)).written;
        break;
      }
    }
    bytes[size] = separator;
    this.size = size + 1;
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
    const bytes = Buffer.from(`${this.analyser.model.feature(entry)}\n`);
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

  private reserve(count: number): void {
    if (this.size + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.size + count));
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }
}

/** Whether a token's sounds are not those of its entry. */
function isRevised({ tokens, words }: Sentence, n: number): boolean {
  const { reading, pronunciation } = tokens[n];
  return reading !== words[n].listedReading || pronunciation !== words[n].listedPronunciation;
}
