/** A workspace's or an Enterprise Grid's export, zipped or not. */
import * as v from 'valibot';
import { FileError } from '../../../support/errors.js';
import type { Batch, NamedChannel } from '../batch.js';
import { asRecord, checked, Id, type JsonObject, objectOf } from '../fields.js';
import { decoded, type InputFile } from '../text-file.js';
import { wording } from '../wording.js';
import { readJsonArray } from './json-array.js';
import { SlackMembers } from './slack-members.js';
import { slackMessage } from './slack-record.js';

const CHANNEL_LIST = /(?:^|\/)(?:channels|groups)\.json$/;
const DIRECT_LIST = /\/(?:dms|mpims)\.json$/;
const USER_LIST = /\/(?:org_)?users\.json$/;
const DAY_FILE = /\/\d{4}-\d\d-\d\d\.json$/;
/** The comments on a canvas get a folder such as `FC:F0123:Title`, and belong to no channel. */
const FILE_COMMENTS = /\/FC.F[^/]*$/;

const Conversation = objectOf({ id: Id, name: v.fallback(v.optional(Id), undefined) });

const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
/** Packing an archive again can change the form of the kana in its names. */
const folderKey = (path: string): string => path.normalize('NFKC').toLowerCase();

/** An export is the outermost folder with a list of channels, and all that is under it. */
export function splitSlackExports(files: readonly InputFile[]): {
  exports: Map<string, InputFile[]>;
  others: InputFile[];
} {
  const isPart = ({ name }: InputFile): boolean =>
    CHANNEL_LIST.test(name) || name.endsWith('/org_users.json');
  if (files.length === 1 && isPart(files[0]))
    throw new FileError(files[0].name, undefined, wording.partOfExport);
  const roots = new Set(files.filter(isPart).map(({ name }) => parentOf(name)));
  const exports = new Map<string, InputFile[]>();
  const others: InputFile[] = [];
  for (const file of files) {
    let root: string | undefined;
    for (let folder = parentOf(file.name); folder; folder = parentOf(folder))
      if (roots.has(folder)) root = folder;
    if (root !== undefined && !exports.has(root)) exports.set(root, []);
    (root === undefined ? others : exports.get(root))?.push(file);
  }
  // Without their list, the days of several channels could not be kept apart.
  const loose = new Set(
    others.filter(({ name }) => DAY_FILE.test(name)).map(({ name }) => parentOf(name)),
  );
  if (loose.size > 1)
    throw new FileError(parentOf([...loose][0]), undefined, wording.noChannelList);
  return { exports, others };
}

/** Leaves out direct messages, channels shared with another organisation, and outsiders. */
export async function* readSlackExport(
  files: readonly InputFile[],
  charset?: string,
): AsyncIterable<Batch> {
  const read = <Item>(
    file: InputFile,
    convert: (record: JsonObject) => Item | undefined,
  ): AsyncIterable<Item[]> =>
    readJsonArray(decoded(file, charset), file.name, undefined, (element) =>
      convert(asRecord(element)),
    );
  const named = (...patterns: RegExp[]): InputFile[] =>
    files.filter(({ name }) => patterns.some((pattern) => pattern.test(name)));

  const members = new SlackMembers();
  for (const list of named(USER_LIST)) {
    const users: JsonObject[][] = [];
    for await (const batch of read(list, ({ profile: _, ...user }) => user)) users.push(batch);
    members.addList(users.flat(), list.name.endsWith('org_users.json'));
  }

  // Names repeat between a Grid's workspaces, so a list speaks only for the folders beside it.
  const folders = new Map<string, Map<string, NamedChannel | null>>();
  for (const list of named(CHANNEL_LIST, DIRECT_LIST)) {
    const conversations = read(list, (record) => ({
      channel: checked(Conversation, record),
      isLearned: !(
        DIRECT_LIST.test(list.name) ||
        record.is_ext_shared ||
        record.is_mpim ||
        record.is_im
      ),
    }));
    for await (const batch of conversations) {
      for (const { channel, isLearned } of batch) {
        for (const folder of [channel.id, channel.name ?? channel.id]) {
          const key = folderKey(`${parentOf(list.name)}/${folder}`);
          folders.set(
            key,
            (folders.get(key) ?? new Map()).set(channel.id, isLearned ? channel : null),
          );
        }
      }
    }
  }

  for (const day of named(DAY_FILE)) {
    const folder = parentOf(day.name);
    const [channel, rival] = folders.get(folderKey(folder))?.values() ?? [];
    if (channel === undefined && FILE_COMMENTS.test(folder)) continue;
    if (channel === undefined || rival !== undefined)
      throw new FileError(day.name, undefined, wording.unlistedFolder);
    if (channel === null) continue;
    const batches = read(day, (record) =>
      slackMessage(record, (message) => members.isOutsider(message)),
    );
    for await (const messages of batches) yield { messages, channel };
  }
}
