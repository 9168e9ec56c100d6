import { traitsOf } from '../../src/analyser/grammar/traits.js';
import type { Request } from '../../src/bot/command.js';
import type { Block, Reply } from '../../src/bot/reply.js';
import { makeOnFirstOf } from '../../src/corpus/markov/generate.js';
import type { Random } from '../../src/corpus/markov/random.js';
import { wording as historyWording } from '../../src/history/wording.js';
import { UserError } from '../../src/support/errors.js';
import { inSlices } from '../../src/support/work.js';
import { noteBlocks, type Source } from '../source.js';
import { verseBlock } from '../verse.js';

/** How many of a message's words are tried before talking about anything at all. */
const TOPICS = 4;

interface Cue {
  readonly text: string;
  readonly form: 'sentence' | 'haiku';
  /** The message was said to the bot, which then says why if it has no answer. */
  readonly isAsked: boolean;
}

/** A sentence or a haiku on a word of a member's message. */
export async function replyTo(
  cue: Cue,
  source: Source,
  request: Request,
  random: Random,
): Promise<Reply | undefined> {
  const { corpus, barredWords, notes, isPartial } = source;
  const { form } = cue;
  const topics = topicsOf(cue, source, random);
  const made = await inSlices(makeOnFirstOf(corpus, topics, { form, barredWords }, random));
  if (made instanceof UserError) {
    const reasons = [made.wording, ...(isPartial ? [historyWording.stillChecking] : [])];
    return cue.isAsked ? { blocks: noteBlocks(reasons, request) } : undefined;
  }
  const said: Block =
    form === 'haiku' ? verseBlock(made.lines) : { kind: 'speech', text: made.text };
  return { blocks: [said, ...noteBlocks(notes, request)] };
}

/** The message's words that the history knows, best first: nouns that were talked of before. */
function topicsOf({ text, isAsked }: Cue, { corpus }: Source, random: Random): string[] {
  // A message that was not said to the bot has just been learned, and accounts for one use.
  const ownUses = isAsked ? 0 : 1;
  const merits = new Map<string, number>();
  for (const token of corpus.analyser.tokenize(text)) {
    const count = corpus.countOf(token.surface);
    const { independent, content, topical } = traitsOf(token, token.surface);
    if (count === 0 || !independent) continue;
    const kind = topical ? 2 : content ? 1 : 0;
    merits.set(token.surface, 2 * kind + (count > ownUses ? 1 : 0) + random());
  }
  return [...merits]
    .sort(([, a], [, b]) => b - a)
    .slice(0, TOPICS)
    .map(([word]) => word);
}
