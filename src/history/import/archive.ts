import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { FileError, UserError } from '../../support/errors.js';
import { decode } from '../../support/files/charset.js';
import { importLimits } from './batch.js';
import type { InputFile } from './text-file.js';
import { wording } from './wording.js';

interface Options {
  isWanted(path: string): boolean;
  /** Told of each part of the archive's own size that has been read. */
  onRead(bytes: number): void;
}

/** The files of a ZIP archive. Nothing is unpacked to disk. */
export async function openArchive(
  file: string,
  options: Options,
): Promise<{ files: InputFile[]; close(): void }> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file, { decodeStrings: false, autoClose: false });
    return { files: await listFiles(zip, file, options), close: zip.close.bind(zip) };
  } catch (error) {
    zip?.close();
    throw damaged(file, error);
  }
}

async function listFiles(
  zip: ZipFile,
  file: string,
  { isWanted, onRead }: Options,
): Promise<InputFile[]> {
  if (zip.entryCount > importLimits.archiveEntries) {
    throw new FileError(file, undefined, wording.manyFiles(importLimits.archiveEntries));
  }
  const files: InputFile[] = [];
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    const raw = entry.fileNameRaw;
    // The name of a file that is passed over need not be readable.
    if (!isWanted(raw.toString('latin1').replaceAll('\\', '_'))) continue;
    // Slack writes UTF-8 names without the flag that says so, and Japanese Windows writes CP932.
    const path = decode(raw, file, isUtf8(raw) ? 'utf-8' : 'cp932').replaceAll('\\', '/');
    if (!isWanted(path)) continue;
    // The library stops at an entry that outgrows its stated size, so this sum can be trusted.
    unpacked += entry.uncompressedSize;
    if (unpacked > importLimits.bytes)
      throw new FileError(file, undefined, wording.tooLarge(importLimits.bytes));
    const name = `${file}/${path}`;
    files.push({ name, bytes: () => unpack(zip, entry, name, onRead) });
  }
  return files;
}

async function* unpack(
  zip: ZipFile,
  entry: Entry,
  name: string,
  onRead: Options['onRead'],
): AsyncIterable<Uint8Array> {
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      onRead((chunk.length * entry.compressedSize) / entry.uncompressedSize);
      yield chunk;
    }
  } catch (error) {
    throw damaged(name, error);
  }
  if (checksum !== entry.crc32) throw damaged(name, new Error('wrong checksum'));
}

function damaged(file: string, cause: unknown): UserError {
  if (cause instanceof UserError) return cause;
  return new FileError(file, undefined, wording.damagedArchive((cause as Error).message), {
    cause,
  });
}
