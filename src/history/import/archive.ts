import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { FileError, UserError } from '../../support/errors.js';
import { importLimits } from './batch.js';

export interface ArchivedFile {
  /** The folders and then the name. */
  readonly path: readonly string[];
  /** For errors: the archive and the place in it. */
  readonly label: string;
  readonly size: number;
  bytes(): AsyncIterable<Uint8Array>;
}

/** The JSON files of a ZIP archive. Nothing is unpacked to disk. */
export async function openArchive(file: string): Promise<{ files: ArchivedFile[]; close(): void }> {
  let zip: ZipFile | undefined;
  try {
    // Slack writes UTF-8 names without the flag that says so.
    zip = await yauzl.openPromise(file, { decodeStrings: false, autoClose: false });
    return { files: await listJsonFiles(zip, file), close: zip.close.bind(zip) };
  } catch (error) {
    zip?.close();
    throw damaged(file, error);
  }
}

async function listJsonFiles(zip: ZipFile, file: string): Promise<ArchivedFile[]> {
  if (zip.entryCount > importLimits.archiveEntries) {
    throw new FileError(file, undefined, `holds more than ${importLimits.archiveEntries} files`);
  }
  const files: ArchivedFile[] = [];
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileNameRaw.toString('utf8');
    if (!name.endsWith('.json') || name.startsWith('__MACOSX')) continue;
    // The library stops at an entry that outgrows its stated size, so this sum can be trusted.
    unpacked += entry.uncompressedSize;
    if (unpacked > importLimits.bytes) {
      throw new FileError(
        file,
        undefined,
        `unpacks to more than ${importLimits.bytes / 2 ** 30} GB`,
      );
    }
    const label = `${file}/${name}`;
    const bytes = (): AsyncIterable<Uint8Array> => unpack(zip, entry, label);
    files.push({ path: name.split(/[/\\]/), label, size: entry.uncompressedSize, bytes });
  }
  return files;
}

async function* unpack(zip: ZipFile, entry: Entry, label: string): AsyncIterable<Uint8Array> {
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw damaged(label, error);
  }
  if (checksum !== entry.crc32) throw damaged(label, new Error('wrong checksum'));
}

function damaged(file: string, cause: unknown): UserError {
  if (cause instanceof UserError) return cause;
  const problem = `the archive is damaged or cut short (${(cause as Error).message})`;
  return new FileError(file, undefined, problem, { cause });
}
