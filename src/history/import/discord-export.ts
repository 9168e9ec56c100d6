import { ownWords } from '../own-words.js';
import {
  asId,
  asObject,
  asOptionalTime,
  asText,
  BadRecord,
  type Batch,
  type FileMessage,
  isObject,
  type JsonObject,
  type NamedChannel,
} from './batch.js';
import { readJsonArray } from './json-array.js';

const PUBLIC_THREADS = new Set<unknown>(['GuildPublicThread', 'GuildNewsThread']);
const HUMAN_TYPES = new Set(['default', 'reply']);

/** By default the exporter writes a role as `@name` and a channel as `#name`. */
const WRITTEN_OUT_MENTION = /(?<![\w<(（])[@#][\p{L}\p{N}_][^\s|`]*/gu;

interface Origin {
  readonly channel: NamedChannel;
  readonly thread?: string;
}

/** DiscordChatExporter's JSON: one channel or one thread. */
export async function* readDiscordExport(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
): AsyncIterable<Batch> {
  let origin: Origin | undefined;
  const batches = readJsonArray(bytes, file, 'messages', (element, head) => {
    origin ??= originOf(asObject(head, 'an export'));
    return toMessage(asObject(element, 'a message'), origin.thread);
  });
  for await (const messages of batches) yield { messages, channel: origin?.channel };
}

const nameOf = (name: unknown): string | undefined => (typeof name === 'string' ? name : undefined);

function originOf(head: JsonObject): Origin {
  if (!head.guild || !head.channel) {
    throw new BadRecord(
      '"guild" and "channel" must come before "messages", as the exporter writes them',
    );
  }
  const { id, type, name, categoryId, category } = asObject(head.channel, '"channel"');
  if (String(type).startsWith('Direct')) throw new BadRecord('direct messages are never learned');
  const server = asId(asObject(head.guild, '"guild"').id, 'guild.id');
  const ownId = asId(id, 'channel.id');
  if (!PUBLIC_THREADS.has(type)) {
    const parent =
      type === 'GuildPrivateThread' ? asId(categoryId, 'channel.categoryId') : undefined;
    return { channel: { id: ownId, name: nameOf(name), server, parent } };
  }
  const parent = asId(categoryId, 'channel.categoryId');
  return {
    channel: { id: parent, name: nameOf(category), server },
    thread: ownId,
  };
}

function toMessage(record: JsonObject, thread: string | undefined): FileMessage | undefined {
  const author = asObject(record.author, '"author"');
  const isForward =
    Boolean(record.forwardedMessage) ||
    (isObject(record.reference) && record.reference.type === 'Forward');
  const type = asText(record.type, 'type').trim().toLowerCase();
  if (!HUMAN_TYPES.has(type) || author.isBot || isForward) return undefined;
  return {
    text: ownWords(asSent(asText(record.content, 'content'), record), 'discord'),
    id: asId(record.id, 'id'),
    author: asId(author.id, 'author.id'),
    time: asOptionalTime(record.timestamp, 'timestamp'),
    editedAt: asOptionalTime(record.timestampEdited, 'timestampEdited'),
    thread,
  };
}

/** Undoes the exporter's writing out of mentions and custom emoji. */
function asSent(content: string, record: JsonObject): string {
  let text = content;
  for (const member of objectsIn(record.mentions)) {
    // A nickname may hold spaces, which the pattern below would stop at.
    for (const name of [member.nickname, member.name]) {
      if (name) text = text.replaceAll(`@${name}`, ' ');
    }
  }
  for (const { id, name, isAnimated } of objectsIn(record.inlineEmojis)) {
    const token = `<${isAnimated ? 'a' : ''}:${name}:${id}>`;
    if (id && !text.includes(token)) text = text.replaceAll(`:${name}:`, () => token);
  }
  return text.replace(WRITTEN_OUT_MENTION, ' ');
}

function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}
