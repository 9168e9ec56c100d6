import { traitsOf } from '../analyser/grammar/traits.js';
import { makeOnFirstOf } from '../corpus/markov/generate.js';
import type { Random } from '../corpus/markov/random.js';
import type { ChannelView } from '../history/channel-view.js';
import { ownWords } from '../history/own-words.js';
import type { ChatMessage } from '../history/source.js';
import { wording as historyWording } from '../history/wording.js';
import { UserError } from '../support/errors.js';
import { inSlices } from '../support/work.js';
import type { Request } from './command.js';
import type { Reply } from './reply.js';

/** After speaking in a channel, the bot keeps quiet there for this long unless it is addressed. */
export const COOL_DOWN_MS = 2 * 60 * 1000;
/** How many of a message's words are tried before talking about anything at all. */
const TOPICS = 4;

/** A member's new message in a learning channel. A bot's messages never get this far. */
interface Heard {
  readonly platform: string;
  readonly message: ChatMessage;
  /** By a mention or a reply. */
  readonly addressed: boolean;
  /** The channel's chance, from 0 to 1, of an unprompted reply. */
  readonly chatter: number;
}

type Conversation = (heard: Heard, request: Request) => Promise<Reply | undefined>;

/** Answers mentions and replies, and now and then speaks unprompted, on a word of the message. */
export function createConversation(random: Random = Math.random, now = Date.now): Conversation {
  /** By channel. It holds only those where the bot spoke lately, the earliest first. */
  const lastSpoke = new Map<string, number>();

  return async ({ platform, message, addressed, chatter }, request) => {
    for (const [channel, time] of lastSpoke) {
      if (now() - time < COOL_DOWN_MS) break;
      lastSpoke.delete(channel);
    }
    const channel = `${platform} ${message.channel}`;
    if (!addressed && (lastSpoke.has(channel) || random() >= chatter)) return undefined;
    // Noted before any waiting, so that a burst of messages gets one reply.
    lastSpoke.delete(channel);
    lastSpoke.set(channel, now());

    const view = await request.history();
    const text = ownWords(message.text ?? '', message.markup);
    const { corpus, barredWords } = view;
    const topics = topicsOf(text, view, random);
    const answer = await inSlices(makeOnFirstOf(corpus, topics, { barredWords }, random));
    if (!(answer instanceof UserError)) return { blocks: [{ kind: 'speech', text: answer.text }] };
    const reasons = [answer.wording, ...(view.check ? [historyWording.stillChecking] : [])];
    return addressed
      ? { blocks: [{ kind: 'note', text: reasons.map(request.say).join('\n') }] }
      : undefined;
  };
}

/** The message's words that the channel knows, best first: nouns that it has talked of before. */
function topicsOf(text: string, { corpus }: ChannelView, random: Random): string[] {
  const merits = new Map<string, number>();
  for (const token of corpus.analyser.tokenize(text)) {
    const count = corpus.countOf(token.surface);
    const { independent, content, topical } = traitsOf(token, token.surface);
    if (count === 0 || !independent) continue;
    // The message itself has just been learned, so a count of 1 means a word new to the channel.
    const kind = topical ? 2 : content ? 1 : 0;
    merits.set(token.surface, 2 * kind + (count > 1 ? 1 : 0) + random());
  }
  return [...merits]
    .sort(([, a], [, b]) => b - a)
    .slice(0, TOPICS)
    .map(([word]) => word);
}
