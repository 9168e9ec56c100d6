import type { Caller } from '../../bot/call.js';
import type { Directory, NamedChannel } from '../../history/directory.js';
import type { ChatMessage, HistorySource, Place } from '../../history/source.js';
import { packageFile } from '../../support/files/package.js';
import { readText } from '../../support/files/text.js';

export const PLATFORM = 'terminal';
export const place: Place = { server: 'terminal', channel: 'sample' };

/** The second is empty, to try sharing in. */
export const CHANNELS = [place.channel, 'bot'];

/** Whoever is at the keyboard manages every channel and the server. */
export const you: Caller = {
  id: 'you',
  place,
  may: async () => true,
  inPublic: async () => true,
  nameOf: async (member) => member,
};

const named = (ids: readonly string[]): NamedChannel[] => ids.map((id) => ({ id, name: id }));

/** The sample is moved in time to have ended this long ago, so that its last week is this week. */
const SAMPLE_AGE_MS = 5 * 60 * 1000;

/** The sample conversation and what is typed after it. It lives in memory alone. */
export class SampleChannel implements HistorySource {
  readonly platform = PLATFORM;
  readonly directory: Directory = {
    publicAmong: async (_server, ids) => named(ids),
    readableFrom: async (_room, channels) => [...channels],
    visibleTo: async (_member, _room, ids) => named(ids),
    takesPosts: () => true,
  };
  /** The sample's characters. */
  readonly members: readonly string[];
  private readonly messages: ChatMessage[] = [];

  constructor() {
    const lines = readText(packageFile('data/sample-channel.jsonl')).trimEnd().split('\n');
    const sample: Record<'author' | 'text' | 'time', string>[] = lines.map((line) =>
      JSON.parse(line),
    );
    const shift = Date.now() - SAMPLE_AGE_MS - Date.parse(sample[sample.length - 1].time);
    for (const { author, text, time } of sample) {
      this.add(author, text, { time: Date.parse(time) + shift });
    }
    this.members = [...new Set(this.messages.map(({ author }) => author))];
  }

  add(author: string, text: string, traits: Partial<ChatMessage> = {}): ChatMessage {
    const id = String(this.messages.length + 1);
    const time = Date.now();
    const message: ChatMessage = { ...place, id, author, text, time, markup: 'discord', ...traits };
    this.messages.push(message);
    return message;
  }

  serves = (): boolean => true;
  wasRemovedFrom = (): boolean => false;
  obstacle = async (): Promise<undefined> => undefined;
  threads = async (): Promise<string[]> => [];

  page: HistorySource['page'] = async ({ channel }) => ({
    messages: this.messages.filter((message) => message.channel === channel).reverse(),
    threads: [],
  });
}
