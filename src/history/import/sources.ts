/** From the paths that an operator gives to the files and exports that they hold. */
import { createReadStream, type Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { FileError } from '../../support/errors.js';
import { explainFileError } from '../../support/files/text.js';
import { type Batch, importLimits } from './batch.js';
import { readFile } from './formats/index.js';
import { readSlackExport, splitSlackExports } from './formats/slack-export.js';
import { extensionOf, type InputFile } from './text-file.js';
import { wording } from './wording.js';

export interface ReadOptions {
  readonly charset?: string;
  /** Told how far reading has come, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
}

/** One file, or all the files of a Slack export. It can be read until the next one is asked for. */
export interface Source {
  readonly name: string;
  read(): AsyncIterable<Batch>;
}

interface DiskFile {
  readonly name: string;
  readonly stats: Stats;
}

/** What is read of a folder or an archive. Its pictures and other attachments are passed over. */
const HISTORY_FILE = /\.(?:txt|text|log|jsonl?|ndjson|csv|tsv|zip)$/i;
/** What systems and editors leave behind, and the attachments that DiscordChatExporter downloads. */
const CLUTTER = /(?:^|[/\\])(?:\.[^./]|~\$|__MACOSX|__uploads|[^/]*\.\w+_Files(?:[/\\]|$))/;
const DATA_PACKAGE = /\/c?\d{15,}\/channel\.json$|\/account\/user\.json$/i;

export const statOf = (path: string): Promise<Stats> =>
  stat(path).catch((error) => Promise.reject(explainFileError(path, error)));

export async function* listSources(
  paths: readonly string[],
  { charset, onProgress }: ReadOptions = {},
): AsyncIterable<Source> {
  const groups: DiskFile[][] = [];
  for (const path of paths) groups.push(await listPath(path));
  const total = groups.flat().reduce((sum, { stats }) => sum + stats.size, 0);
  let done = 0;
  const onRead = (bytes: number): void => {
    done += bytes;
    onProgress?.(done / total);
  };
  for (const group of groups) {
    const archives: string[] = [];
    const files: InputFile[] = [];
    for (const file of group) {
      if (await isArchive(file)) archives.push(file.name);
      else files.push(inputOf(file, onRead));
    }
    yield* sourcesOf(files, charset);
    for (const name of archives) {
      const { openArchive } = await import('./archive.js');
      const isWanted = (path: string): boolean =>
        HISTORY_FILE.test(path) && !CLUTTER.test(path) && extensionOf(path) !== 'zip';
      const archive = await openArchive(name, { isWanted, onRead });
      try {
        yield* sourcesOf(archive.files, charset);
      } finally {
        archive.close();
      }
    }
  }
}

function* sourcesOf(files: InputFile[], charset?: string): Iterable<Source> {
  const marker = files.find(({ name }) => DATA_PACKAGE.test(name));
  if (marker) throw new FileError(marker.name, undefined, wording.dataPackage);
  const { exports, others } = splitSlackExports(files.sort((a, b) => (a.name < b.name ? -1 : 1)));
  for (const [name, own] of exports) yield { name, read: () => readSlackExport(own, charset) };
  for (const file of others) yield { name: file.name, read: () => readFile(file, charset) };
}

async function listPath(path: string, found: DiskFile[] = []): Promise<DiskFile[]> {
  const stats = await statOf(path);
  if (stats.size > importLimits.bytes)
    throw new FileError(path, undefined, wording.tooLarge(importLimits.bytes));
  if (found.length > importLimits.archiveEntries)
    throw new FileError(path, undefined, wording.manyFiles(importLimits.archiveEntries));
  if (!stats.isDirectory()) found.push({ name: path, stats });
  else {
    const entries = await readdir(path, { withFileTypes: true }).catch((error) =>
      Promise.reject(explainFileError(path, error)),
    );
    for (const entry of entries) {
      const isWanted = entry.isDirectory() || HISTORY_FILE.test(entry.name);
      if (isWanted && !CLUTTER.test(entry.name))
        await listPath(`${path.replace(/[/\\]$/, '')}/${entry.name}`, found);
    }
  }
  return found;
}

async function isArchive({ name, stats }: DiskFile): Promise<boolean> {
  const extension = extensionOf(name);
  // Office's files are ZIP archives too, but have their own extensions.
  if (extension || !stats.isFile()) return extension === 'zip';
  const start = await buffer(createReadStream(name, { end: 3 })).catch(() => '');
  return start.toString() === 'PK\x03\x04';
}

function inputOf({ name, stats }: DiskFile, onRead: (bytes: number) => void): InputFile {
  let counted = 0;
  return {
    name,
    isPipe: !stats.isFile(),
    async *bytes() {
      const stream = createReadStream(name);
      for await (const chunk of stream) {
        // A second look at the same bytes is no progress.
        onRead(Math.max(0, stream.bytesRead - counted));
        counted = Math.max(counted, stream.bytesRead);
        yield chunk;
      }
    },
  };
}
