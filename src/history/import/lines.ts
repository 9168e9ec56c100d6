import { ownWords } from '../own-words.js';
import {
  asObject,
  asOptionalId,
  asOptionalTime,
  asText,
  type Batch,
  type FileMessage,
  type JsonObject,
  placed,
} from './batch.js';

const FIELDS = new Set(['text', 'id', 'author', 'time']);

/** A message a line. Such files are mostly copied out of chat, so its markup is cleaned too. */
export async function* readPlainText(batches: AsyncIterable<string[]>): AsyncIterable<Batch> {
  for await (const lines of batches) {
    const messages: FileMessage[] = [];
    for (const line of lines) {
      const text = ownWords(line, 'discord');
      if (text) messages.push({ text });
    }
    yield { messages };
  }
}

/** `{text, id?, author?, time?}` a line. */
export async function* readJsonLines(
  batches: AsyncIterable<string[]>,
  file: string,
): AsyncIterable<Batch> {
  let lineNumber = 0;
  for await (const lines of batches) {
    const messages: FileMessage[] = [];
    try {
      for (const line of lines) {
        lineNumber++;
        // Trimming also drops the byte order mark that joining two files leaves behind.
        const json = line.trim();
        if (json) messages.push(toMessage(asObject(JSON.parse(json), 'each line')));
      }
    } catch (error) {
      throw placed(error, file, lineNumber);
    }
    yield { messages };
  }
}

function toMessage(record: JsonObject): FileMessage {
  const { text, id, author, time } = withPlainNames(record);
  return {
    text: text === null ? '' : ownWords(asText(text, 'text'), 'discord'),
    id: asOptionalId(id, 'id'),
    author: asOptionalId(author, 'author'),
    time: asOptionalTime(time, 'time'),
  };
}

/** An "Author" that went unnoticed would put its messages beyond the reach of an opt-out. */
function withPlainNames(record: JsonObject): JsonObject {
  let fields = record;
  for (const name in record) {
    if (FIELDS.has(name)) continue;
    const plain = name.trim().toLowerCase();
    if (FIELDS.has(plain)) fields = { [plain]: record[name], ...fields };
  }
  return fields;
}
