import { FileError } from '../../support/errors.js';

/**
 * A file of named typed arrays, which load as views with no parsing: the signature, the format
 * version and the length of a JSON header, then the header, then the arrays, little-endian.
 */
const SIGNATURE = 'wakachi\0';
const FORMAT_VERSION = 2;
const PREAMBLE_SIZE = 16;
const ALIGNMENT = 64;

const arrayTypes = { Uint8Array, Uint16Array, Int16Array, Int32Array, Float32Array, Float64Array };
type TypedArray = InstanceType<(typeof arrayTypes)[keyof typeof arrayTypes]>;

/** Stands in the header for an array. */
interface Section {
  readonly arrayType: keyof typeof arrayTypes;
  readonly offset: number;
  readonly length: number;
}

const aligned = (size: number): number => Math.ceil(size / ALIGNMENT) * ALIGNMENT;

/** Packs plain data, in which typed arrays may stand anywhere. */
export function pack(data: object): Uint8Array {
  const sections = new Map<TypedArray, Section>();
  let size = 0;
  const json = JSON.stringify(data, (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    const array = value as TypedArray;
    if (!sections.has(array)) {
      const arrayType = array[Symbol.toStringTag];
      sections.set(array, { arrayType, offset: size, length: array.length });
      size += aligned(array.byteLength);
    }
    return sections.get(array);
  });
  const header = new TextEncoder().encode(json);
  const body = aligned(PREAMBLE_SIZE + header.length);
  const bytes = new Uint8Array(body + size);
  bytes.set(new TextEncoder().encode(SIGNATURE));
  new Uint32Array(bytes.buffer, SIGNATURE.length, 2).set([FORMAT_VERSION, header.length]);
  bytes.set(header, PREAMBLE_SIZE);
  for (const [array, { offset }] of sections) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), body + offset);
  }
  return bytes;
}

export function isPacked(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

export function unpack<Data>(bytes: Uint8Array, file: string): Data {
  const rebuild = {
    ja: '`wakachi dict build` で作り直してください',
    en: 'build it again with `wakachi dict build`',
  };
  if (!isPacked(bytes) || bytes.length < PREAMBLE_SIZE) {
    throw new FileError(file, undefined, {
      ja: 'コンパイル済みの辞書ではありません',
      en: 'is not a compiled dictionary',
    });
  }
  const buffer = bytes.buffer as ArrayBuffer;
  const [version, headerSize] = new Uint32Array(buffer, bytes.byteOffset + SIGNATURE.length, 2);
  if (version < 1 || version > FORMAT_VERSION) {
    throw new FileError(file, undefined, {
      ja: `形式 ${version} の辞書ですが、この wakachi が読めるのは形式 ${FORMAT_VERSION} までです。${rebuild.ja}`,
      en: `has format ${version}, and this wakachi reads formats 1 to ${FORMAT_VERSION}; ${rebuild.en}`,
    });
  }
  const header = bytes.subarray(PREAMBLE_SIZE, PREAMBLE_SIZE + headerSize);
  const body = aligned(PREAMBLE_SIZE + headerSize);
  try {
    return JSON.parse(new TextDecoder().decode(header), (_, value) => {
      if (!value?.arrayType) return value;
      const { arrayType, offset, length } = value as Section;
      const type = arrayTypes[arrayType];
      if (body + offset + length * type.BYTES_PER_ELEMENT > bytes.length) throw new RangeError();
      return new type(buffer, bytes.byteOffset + body + offset, length);
    });
  } catch (cause) {
    throw new FileError(
      file,
      undefined,
      {
        ja: `途中で切れているか、壊れています。${rebuild.ja}`,
        en: `is cut short or damaged; ${rebuild.en}`,
      },
      { cause },
    );
  }
}
