import { placed } from '../batch.js';
import type { Format, TextFile } from '../text-file.js';
import { ExportReader, isDiscordExport, originOf } from './discord-export.js';
import { readEnvelope, readJsonArray } from './json-array.js';
import { RecordReader } from './record.js';

const EXTENSIONS = ['json', 'jsonl', 'ndjson'];

/** One JSON value: an array of messages, or an object with such an array as its `messages`. */
export const jsonDocument: Format = {
  matches({ head, headLines, extension }) {
    if (/^\s*\[\s*(?:\{\s*"|\]\s*$)/.test(head) || (extension === 'json' && /^\s*\[/.test(head)))
      return true;
    if (!/^\s*\{\s*"/.test(head)) return false;
    const [first = '', second = ''] = headLines.filter(Boolean);
    if (first.endsWith('}') && second.startsWith('{')) return false;
    return (
      first === '{' ||
      /"messages"\s*:\s*\[/.test(first) ||
      /^\{\s*"guild"\s*:\s*\{[^{}]*\},?$/.test(first)
    );
  },
  async *read(file) {
    const field = file.head.trimStart().startsWith('{') ? 'messages' : undefined;
    const envelope = field && (await envelopeOf(file));
    let origin: ReturnType<typeof originOf> | undefined;
    try {
      origin = isDiscordExport(envelope) ? originOf(envelope) : undefined;
    } catch (error) {
      throw placed(error, file.name, undefined);
    }
    const reader = origin ? new ExportReader(origin) : new RecordReader(await file.timeReader());
    for await (const messages of readJsonArray(file.text(), file.name, field, (record) =>
      reader.read(record),
    )) {
      yield { messages, channel: origin?.channel };
    }
  },
};

/** What stands beside the messages. It takes a pass of its own only if some of it follows them. */
async function envelopeOf(file: TextFile): Promise<unknown> {
  return readEnvelope(
    file.preview(),
    file.name,
    'messages',
    (before) => 'guild' in before && 'channel' in before,
  );
}

export const jsonLines: Format = {
  matches: ({ head, extension }) => /^\s*\{\s*"/.test(head) || EXTENSIONS.includes(extension),
  async *read(file) {
    const reader = new RecordReader(await file.timeReader());
    yield* file.byLine((line) => {
      // Trimming also drops the byte order mark that joining two files leaves behind.
      const json = line.trim();
      return json ? reader.read(JSON.parse(json)) : undefined;
    });
  },
};
