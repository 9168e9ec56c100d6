/** DiscordChatExporter's JSON: one channel or one thread. */
import * as v from 'valibot';
import { UserError } from '../../../support/errors.js';
import { ownWords } from '../../own-words.js';
import type { FileMessage, NamedChannel } from '../batch.js';
import { checked, Id, isObject, type JsonObject, objectOf, Text } from '../fields.js';
import { TimeReader } from '../times.js';
import { wording } from '../wording.js';
import { WrittenOut } from './written-out.js';

const PUBLIC_THREADS = ['GuildPublicThread', 'GuildNewsThread'];
const HUMAN_TYPES = ['default', 'reply'];

const Name = v.fallback(v.optional(Text), undefined);
const listOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.fallback(v.array(v.object(entries)), []);
const Roles = listOf({ name: Name });

const Envelope = objectOf({
  guild: objectOf({ id: Id }),
  channel: objectOf({
    id: Id,
    type: Name,
    name: Name,
    category: Name,
    categoryId: v.optional(v.unknown()),
  }),
});

const Message = objectOf({
  id: Id,
  type: Text,
  content: Text,
  timestamp: v.optional(v.unknown()),
  timestampEdited: v.optional(v.unknown()),
  author: objectOf({ id: Id, isBot: v.optional(v.unknown()), roles: Roles }),
  mentions: listOf({ name: Name, nickname: Name, roles: Roles }),
  inlineEmojis: listOf({ id: Name, name: Name, isAnimated: v.optional(v.unknown()) }),
  reference: v.fallback(v.optional(v.object({ type: Name })), undefined),
  forwardedMessage: v.optional(v.unknown()),
});

interface Origin {
  readonly channel: NamedChannel;
  readonly thread?: string;
}

export function isDiscordExport(envelope: unknown): envelope is JsonObject {
  return isObject(envelope) && 'guild' in envelope;
}

export function originOf(envelope: JsonObject): Origin {
  const { guild, channel } = checked(Envelope, envelope);
  const { id, type = '', name, category } = channel;
  if (type.startsWith('Direct')) throw new UserError(wording.direct);
  const parent = (): string => checked(Id, channel.categoryId, 'channel.categoryId');
  if (PUBLIC_THREADS.includes(type))
    return { channel: { id: parent(), name: category, server: guild.id }, thread: id };
  return {
    channel: {
      id,
      name,
      server: guild.id,
      parent: type === 'GuildPrivateThread' ? parent() : undefined,
    },
  };
}

/** Reads the messages of one export, and learns the names of roles from their authors as it goes. */
export class ExportReader {
  private readonly times = new TimeReader();
  private readonly writtenOut = new WrittenOut();

  constructor(private readonly origin?: Origin) {
    if (origin?.channel.name) this.writtenOut.names.add(`#${origin.channel.name}`);
  }

  read(record: unknown): FileMessage | undefined {
    const message = checked(Message, record);
    const { author, mentions } = message;
    const roles = [author, ...mentions].flatMap((member) => member.roles);
    for (const name of [
      ...mentions.map(({ nickname }) => nickname),
      ...[...mentions, ...roles].map((named) => named.name),
    ]) {
      if (name) this.writtenOut.names.add(`@${name}`);
    }
    const isForward = message.forwardedMessage || message.reference?.type === 'Forward';
    if (!HUMAN_TYPES.includes(message.type.trim().toLowerCase()) || author.isBot || isForward)
      return undefined;

    let text = this.writtenOut.undo(message.content);
    for (const { id, name, isAnimated } of message.inlineEmojis) {
      const token = `<${isAnimated ? 'a' : ''}:${name}:${id}>`;
      if (id && !text.includes(token)) text = text.replaceAll(`:${name}:`, () => token);
    }
    return {
      text: ownWords(text, 'discord'),
      id: message.id,
      author: author.id,
      time: this.times.read(message.timestamp, 'timestamp'),
      editedAt: this.times.read(message.timestampEdited, 'timestampEdited'),
      thread: this.origin?.thread,
    };
  }
}
