import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { FileError } from '../../support/errors.js';
import { explainFileError, lineBatches } from '../../support/files/text.js';
import { type Batch, importLimits, type OnProgress } from './batch.js';
import { readDiscordExport } from './discord-export.js';
import { readJsonLines, readPlainText } from './lines.js';

type Format = 'slack' | 'discord' | 'json-lines' | 'text';

const JSON_EXTENSIONS = ['.json', '.jsonl', '.ndjson'];
/** Read as plain text, these would teach their columns and tags as if they were speech. */
const FOREIGN_EXTENSIONS = ['.csv', '.tsv', '.html', '.htm', '.xml', '.xlsx', '.docx', '.gz'];
const FORMATS = "a Slack export ZIP, DiscordChatExporter's JSON, JSON Lines or plain text";

/** Streams the messages of a file, cleaned as live ones are. A fault is reported with its place. */
export async function* readMessages(file: string, onProgress?: OnProgress): AsyncIterable<Batch> {
  const chunks = readChunks(file, onProgress);
  try {
    const first = await chunks.next();
    if (first.done) return;
    const bytes = (async function* (): AsyncIterable<Buffer> {
      yield first.value;
      yield* chunks;
    })();
    const format = formatOf(file, first.value.toString('utf8').trimStart());
    if (format === 'slack') {
      const { readSlackExport } = await import('./slack-export.js');
      yield* readSlackExport(file, onProgress);
    } else if (format === 'discord') yield* readDiscordExport(bytes, file);
    else if (format === 'json-lines') yield* readJsonLines(lineBatches(bytes, file), file);
    else yield* readPlainText(lineBatches(bytes, file));
  } finally {
    await chunks.return();
  }
}

function formatOf(file: string, head: string): Format {
  const extension = extname(file).toLowerCase();
  if (FOREIGN_EXTENSIONS.includes(extension)) {
    throw new FileError(file, undefined, `${extension} files are not read: give ${FORMATS}`);
  }
  if (head.startsWith('PK\x03\x04') || extension === '.zip') return 'slack';
  if (/^\[\s*\{\s*"/.test(head)) {
    throw new FileError(file, undefined, `a JSON array is not read: give ${FORMATS}`);
  }
  if (!/^\{\s*"/.test(head)) return JSON_EXTENSIONS.includes(extension) ? 'json-lines' : 'text';
  const isRecord = /"text"\s*:/i.test(head.split('\n', 1)[0]) && !/"messages"\s*:\s*\[/.test(head);
  return !isRecord && /"(?:guild|channel)"\s*:\s*\{/.test(head) ? 'discord' : 'json-lines';
}

async function* readChunks(file: string, onProgress?: OnProgress): AsyncGenerator<Buffer, void> {
  try {
    const { size } = await stat(file);
    if (size > importLimits.bytes) {
      throw new FileError(file, undefined, `is larger than ${importLimits.bytes / 2 ** 30} GB`);
    }
    const stream = createReadStream(file);
    for await (const chunk of stream) {
      yield chunk;
      onProgress?.(stream.bytesRead / size);
    }
  } catch (error) {
    throw explainFileError(file, error);
  }
}
