import type { Caller } from '../../bot/call.js';
import type { ChatMessage, HistorySource, Place } from '../../history/source.js';
import { packageFile } from '../../support/files/package.js';
import { readText } from '../../support/files/text.js';

export const PLATFORM = 'terminal';
export const place: Place = { server: 'terminal', channel: 'sample' };

/** Whoever is at the keyboard manages the channel and the server. */
export const you: Caller = {
  id: 'you',
  place,
  may: async () => true,
  inPublic: async () => true,
  nameOf: async (member) => member,
};

const SAMPLE_INTERVAL_MS = 5 * 60 * 1000;

/** The sample conversation and what is typed after it. It lives in memory alone. */
export class SampleChannel implements HistorySource {
  readonly platform = PLATFORM;
  /** The sample's characters. */
  readonly members: readonly string[];
  private readonly messages: ChatMessage[] = [];

  constructor() {
    const lines = readText(packageFile('data/sample-channel.jsonl')).trimEnd().split('\n');
    const now = Date.now();
    lines.forEach((line, index) => {
      const { author, text } = JSON.parse(line);
      this.add(author, text, now - (lines.length - index) * SAMPLE_INTERVAL_MS);
    });
    this.members = [...new Set(this.messages.map(({ author }) => author))];
  }

  add(author: string, text: string, time = Date.now()): ChatMessage {
    const id = String(this.messages.length + 1);
    const message: ChatMessage = { ...place, id, author, text, time, markup: 'discord' };
    this.messages.push(message);
    return message;
  }

  serves = (): boolean => true;
  wasRemovedFrom = (): boolean => false;
  obstacle = async (): Promise<undefined> => undefined;
  threads = async (): Promise<string[]> => [];

  page: HistorySource['page'] = async () => ({
    messages: this.messages.toReversed(),
    threads: [],
  });
}
