import type { Batch } from '../batch.js';
import { extensionOf, type Format, type InputFile, notRead, TextFile } from '../text-file.js';
import { discordText } from './discord-text.js';
import { jsonDocument, jsonLines } from './json.js';
import { lineTalk } from './line.js';
import { aozora, plainText } from './prose.js';
import { table } from './table.js';

/** The first that matches reads the file, and plain text takes what is left. */
const FORMATS: readonly Format[] = [jsonDocument, jsonLines, lineTalk, discordText, table, aozora];

/** Read as plain text, these would teach their tags as if they were speech. */
const FOREIGN_EXTENSION =
  /^(?:x?html?|xml|xls[xm]?|docx?|od[st]|rtf|pdf|t?gz|tar|7z|rar|lzh|db|sqlite3?|png|jpe?g|gif)$/;
const MARKUP = /^\s*<(?:!doctype html|html|\?xml)/i;

/** Streams the messages of a file, cleaned as live ones are. */
export async function* readFile(input: InputFile, charset?: string): AsyncIterable<Batch> {
  const extension = extensionOf(input.name);
  if (FOREIGN_EXTENSION.test(extension)) throw notRead(input.name, `.${extension}`);
  const file = await TextFile.open(input, charset);
  try {
    if (MARKUP.test(file.head)) throw notRead(file.name, 'HTML / XML');
    yield* (FORMATS.find((format) => format.matches(file)) ?? plainText).read(file);
  } finally {
    await file.close();
  }
}
