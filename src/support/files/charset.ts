/** The one place where bytes become text. */
import { isAscii, isUtf8 } from 'node:buffer';
import { TextDecoder } from 'node:util';
import type Encoding from 'encoding-japanese';
import { FileError, UsageError } from '../errors.js';
import { LINE_END } from '../line-end.js';
import { requireDependency } from './package.js';
import { wording } from './wording.js';

/** The library's names and others that people type, without hyphens, as TextDecoder knows them. */
const LABELS: Readonly<Record<string, string>> = {
  cp932: 'shift_jis',
  shiftjis: 'shift_jis',
  eucjp: 'euc-jp',
  jis: 'iso-2022-jp',
  iso2022jp: 'iso-2022-jp',
  utf8sig: 'utf-8',
  utf8bom: 'utf-8',
  utf16: 'utf-16le',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
};

/** How long to wait for a space or a line's end. */
const MAX_SAMPLE_BYTES = 1 << 18;

/** ISO-2022-JP and UTF-16 can consist of ASCII bytes alone. */
const isDisguised = (bytes: Buffer): boolean =>
  isAscii(bytes) && ['\x1b$', '\n\0', '\0\n'].some((mark) => bytes.includes(mark));

function detect(sample: Buffer, name: string): string {
  // Loading the library would add a tenth to the time of a short run.
  if (isUtf8(sample) && !isDisguised(sample)) return 'utf-8';
  if (/^(?:feff|fffe)/.test(sample.toString('hex', 0, 2))) return 'utf-16';
  // Most Japanese in UTF-16 is also text in the other byte order, so that is never guessed.
  if (sample.includes(0)) throw new FileError(name, undefined, wording.unknownByteOrder);
  const library = requireDependency<typeof Encoding>('encoding-japanese');
  return library.detect(sample, ['JIS', 'UTF8', 'EUCJP', 'SJIS']) || 'utf-8';
}

function decoderFor(charset: string, start: Uint8Array): TextDecoder {
  const label = LABELS[charset.toLowerCase().replace(/[-_ ]/g, '')] ?? charset;
  const isBigEndian = label === 'utf-16le' && start[0] === 0xfe && start[1] === 0xff;
  try {
    return new TextDecoder(isBigEndian ? 'utf-16be' : label, { fatal: true });
  } catch (cause) {
    throw new UsageError(wording.noSuchCharset(charset), { cause });
  }
}

/** Decodes a whole file. Its encoding is detected unless `charset` names it. */
export function decode(bytes: Uint8Array, name: string, charset?: string): string {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const decoder = decoderFor(charset ?? detect(whole, name), whole);
  try {
    return decoder.decode(whole);
  } catch (error) {
    throw undecodable(error, decoder, whole, name, 0);
  }
}

/** Decodes a stream as it arrives. The encoding is told from the first chunk that is not ASCII. */
export async function* decodeStream(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  charset?: string,
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held = Buffer.alloc(0);
  let linesRead = 0;
  const decoded = (bytes: Uint8Array, using: TextDecoder, stream: boolean): string => {
    try {
      return using.decode(bytes, { stream });
    } catch (error) {
      throw undecodable(error, using, bytes, name, linesRead);
    }
  };
  for await (const chunk of stream) {
    let text: string;
    if (decoder) text = decoded(chunk, decoder, true);
    else {
      const bytes = Buffer.concat([held, chunk]);
      const sample = wholeCharacters(bytes);
      const isUndecided = charset ? sample.length === 0 : isPlainAscii(sample);
      if (!isUndecided) decoder = decoderFor(charset ?? detect(sample, name), bytes);
      held = bytes.subarray(decoder ? bytes.length : sample.length);
      text = decoder ? decoded(bytes, decoder, true) : sample.toString('latin1');
    }
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) linesRead++;
    if (text) yield text;
  }
  const text = decoded(held, decoder ?? decoderFor(charset ?? detect(held, name), held), false);
  if (text) yield text;
}

/** A sample that ended inside a character would fit no encoding, or the wrong one. */
function wholeCharacters(bytes: Buffer): Buffer {
  const end = bytes.findLastIndex((byte) => byte <= 0x20 && byte !== 0x1b) + 1;
  if (end > 0 || bytes.length < MAX_SAMPLE_BYTES) return bytes.subarray(0, end);
  return bytes.subarray(
    0,
    bytes.findLastIndex((byte) => byte >> 6 !== 0b10),
  );
}

const isPlainAscii = (bytes: Buffer): boolean =>
  isAscii(bytes) && !bytes.includes(0x1b) && !bytes.includes(0);

function undecodable(
  cause: unknown,
  { encoding }: TextDecoder,
  bytes: Uint8Array,
  name: string,
  linesBefore: number,
): unknown {
  if ((cause as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') return cause;
  // A chunk may begin inside a sound character.
  const text = new TextDecoder(encoding).decode(bytes).replace(/^\ufffd{1,3}/, '');
  const line = linesBefore + text.split('\ufffd', 1)[0].split(LINE_END).length;
  return new FileError(name, line, wording.notText(encoding), { cause });
}
