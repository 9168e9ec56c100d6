/** A file's messages as importing it and then loading its channel would give them, with no store. */
import { UsageError } from '../../support/errors.js';
import { sortableId } from '../message-id.js';
import type { FileMessage, NamedChannel } from './batch.js';
import { chooseChannel, isNamed } from './channel-choice.js';
import { HeldMessages } from './held-messages.js';
import { MadeIds } from './made-ids.js';
import { listSources, statOf } from './sources.js';
import { wording } from './wording.js';

/** Such as a Corpus. */
export interface MessageSink {
  add(key: number, text: string, author?: string, time?: number): void;
  /** Awaited between batches of messages. */
  pause?(): Promise<void>;
  /** Awaited at the end, also of a sink that is given up. */
  close?(isKept: boolean): Promise<void>;
}

interface Choice {
  /** Which channel of an export. */
  readonly channel?: string;
  readonly charset?: string;
}

/** Messages, with the ids that the store would sort them by. */
interface Rows {
  readonly messages: readonly FileMessage[];
  readonly ids: readonly (string | undefined)[];
}

const isMade = (id: string): boolean => id.startsWith('-');

/**
 * Gives a sink each message's last version, in the order of ids, and none that was deleted. Most
 * files are in that order already, and are streamed. Any other is read again, held and sorted.
 */
export async function readChannel<Sink extends MessageSink>(
  path: string,
  choice: Choice,
  newSink: () => Sink,
): Promise<Sink> {
  const stats = await statOf(path);
  const canReadAgain = stats.isFile() || stats.isDirectory();
  const fill = async <Filled>(
    method: (rows: AsyncIterable<Rows>, sink: Sink) => Promise<Filled>,
  ): Promise<Filled> => {
    const sink = newSink();
    let filled: Filled | undefined;
    try {
      filled = await method(rowsOf(path, choice), sink);
      return filled;
    } finally {
      await sink.close?.(filled !== undefined);
    }
  };
  return (canReadAgain && (await fill(stream<Sink>))) || fill(sort<Sink>);
}

/** Undefined as soon as a message is out of order. */
async function stream<Sink extends MessageSink>(
  rows: AsyncIterable<Rows>,
  sink: Sink,
): Promise<Sink | undefined> {
  let last = '';
  let key = 0;
  for await (const { messages, ids } of rows) {
    for (let row = 0; row < ids.length; row++) {
      const id = ids[row];
      if (id === undefined) continue;
      if (id < last || (id === last && !isMade(id))) return undefined;
      last = id;
      const { text, author, time } = messages[row];
      if (text) sink.add(key++, text, author, time);
    }
    await sink.pause?.();
  }
  return sink;
}

async function sort<Sink extends MessageSink>(
  rows: AsyncIterable<Rows>,
  sink: Sink,
): Promise<Sink> {
  const held = new HeldMessages();
  for await (const { messages, ids } of rows) {
    ids.forEach((id, row) => {
      if (id !== undefined) held.add(id, messages[row]);
    });
  }
  await held.drain(sink);
  return sink;
}

async function* rowsOf(path: string, { channel: wanted, charset }: Choice): AsyncIterable<Rows> {
  const named = new Map<string, NamedChannel>();
  const madeIds = new MadeIds('');
  let chosen: string | undefined;
  let isAmbiguous = false;
  for await (const source of listSources([path], { charset })) {
    // Only between several files can a message without an id be a repeat. Else its time sorts it.
    const isAlone = source.name === path;
    if (!isAlone) await madeIds.beginFile(source.read());
    const idOf = (message: FileMessage): string | undefined => {
      if (message.id !== undefined) return sortableId(message.id);
      if (!isAlone) return madeIds.next(message);
      return message.time ? `-${message.time.toString(36).padStart(10, '0')}` : '-';
    };
    for await (const { messages, channel } of source.read()) {
      if (channel) {
        named.set(channel.id, channel);
        if (wanted !== undefined && !isNamed(channel, wanted)) continue;
        chosen ??= channel.id;
        // Reading goes on only so that the error can list every channel.
        isAmbiguous ||= channel.id !== chosen;
      }
      if (!isAmbiguous) yield { messages, ids: messages.map(idOf) };
    }
  }
  if (!chooseChannel([...named.values()], wanted, path) && wanted !== undefined && named.size > 0) {
    throw new UsageError(wording.noSuchChannel(path, wanted, [...named.keys()].join()));
  }
}
