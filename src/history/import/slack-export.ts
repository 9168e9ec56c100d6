import { FileError } from '../../support/errors.js';
import { ownWords } from '../own-words.js';
import { isFromMember } from '../slack-message.js';
import { type ArchivedFile, openArchive } from './archive.js';
import {
  asId,
  asObject,
  asOptionalId,
  asOptionalTime,
  asText,
  type Batch,
  type FileMessage,
  isObject,
  type JsonObject,
  type NamedChannel,
  type OnProgress,
} from './batch.js';
import { readJsonArray } from './json-array.js';

const CHANNEL_LISTS = ['channels.json', 'groups.json'];
const DIRECT_LISTS = ['dms.json', 'mpims.json'];
const DAY_FILE = /^\d{4}-\d\d-\d\d\.json$/;
/** The comments on a canvas get a folder such as `FC:F0123:Title`, and belong to no channel. */
const FILE_COMMENTS = /^FC.F/;

/** A folder's channel; null for a conversation that is never learned. */
type Folders = Map<string, NamedChannel | null>;

/** Re-packing an archive can change the form of the kana in its names. */
const folderKey = (name: string): string => name.normalize('NFKC').toLowerCase();

/** A workspace's export, but for direct messages and channels shared with another organisation. */
export async function* readSlackExport(
  file: string,
  onProgress?: OnProgress,
): AsyncIterable<Batch> {
  const { files, close } = await openArchive(file);
  try {
    const folders = await readFolders(files, file);
    const days = files
      .filter(({ path }) => path.length > 1 && DAY_FILE.test(path[path.length - 1]))
      .sort((a, b) => (a.label < b.label ? -1 : 1));
    for (const [index, day] of days.entries()) {
      const folder = day.path[day.path.length - 2];
      const channel = folders.get(folderKey(folder));
      if (channel === null || (!channel && FILE_COMMENTS.test(folder))) continue;
      if (!channel) {
        throw new FileError(day.label, undefined, 'channels.json names no channel for this folder');
      }
      for await (const messages of readObjects(day, toMessage)) yield { messages, channel };
      onProgress?.((index + 1) / days.length);
    }
  } finally {
    close();
  }
}

function readObjects<Item>(
  file: ArchivedFile,
  convert: (record: JsonObject) => Item | undefined,
): AsyncIterable<Item[]> {
  return readJsonArray(file.bytes(), file.label, undefined, (element) =>
    convert(asObject(element, 'each element')),
  );
}

async function readFolders(files: readonly ArchivedFile[], archive: string): Promise<Folders> {
  const named = (names: string[]): ArchivedFile[] =>
    files.filter(({ path }) => names.includes(path[path.length - 1]));
  if (named(CHANNEL_LISTS).length === 0) {
    throw new FileError(archive, undefined, 'not a Slack export: it holds no channels.json');
  }
  const folders: Folders = new Map();
  for (const list of [...named(DIRECT_LISTS), ...named(CHANNEL_LISTS)]) {
    const isDirect = DIRECT_LISTS.includes(list.path[list.path.length - 1]);
    const conversations = readObjects(list, (record) => ({
      id: asId(record.id, 'id'),
      name: asOptionalId(record.name, 'name'),
      isLearned: !(isDirect || record.is_ext_shared || record.is_mpim || record.is_im),
    }));
    for await (const batch of conversations) {
      for (const { isLearned, ...channel } of batch) {
        for (const folder of [channel.id, channel.name ?? channel.id]) {
          folders.set(folderKey(folder), isLearned ? channel : null);
        }
      }
    }
  }
  return folders;
}

function toMessage(record: JsonObject): FileMessage | undefined {
  const { subtype } = record;
  if (subtype === 'message_deleted' || subtype === 'tombstone') {
    const original = isObject(record.original) ? record.original.ts : undefined;
    return { text: '', id: asId(record.deleted_ts ?? original ?? record.ts, 'ts'), deleted: true };
  }
  if (subtype === 'message_changed' && isObject(record.message)) {
    const edited = toMessage(record.message);
    return edited && { ...edited, editedAt: edited.editedAt ?? asOptionalTime(record.ts, 'ts') };
  }
  if (!isFromMember(record)) return undefined;
  const id = asId(record.ts, 'ts');
  const thread = asOptionalId(record.thread_ts, 'thread_ts');
  return {
    text: ownWords(asText(record.text ?? '', 'text'), 'slack'),
    id,
    author: asOptionalId(record.user, 'user'),
    time: asOptionalTime(id, 'ts'),
    editedAt: isObject(record.edited) ? asOptionalTime(record.edited.ts, 'edited.ts') : undefined,
    thread: thread === id ? undefined : thread,
  };
}
