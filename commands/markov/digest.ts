import { defineCommand, type Request } from '../../src/bot/command.js';
import type { Block, Reply } from '../../src/bot/reply.js';
import { makeDigest } from '../../src/corpus/digest.js';
import { type Random, seededRandom } from '../../src/corpus/markov/random.js';
import type { Period } from '../../src/corpus/period.js';
import { inSlices } from '../../src/support/work.js';
import { pictureOf } from '../ngram/pictures.js';
import { periodOption } from '../period-option.js';
import { scheduleDigest, scheduleOptions } from '../settings/digest-schedule.js';
import { fromOption, noteBlocks, openSource, type Source } from '../source.js';
import { verseBlock } from '../verse.js';
import { chosenSeed, seedOption } from './options.js';
import { digest as wording } from './wording.js';

/** The cloud names many more. */
const NAMED_WORDS = 8;

export const digest = defineCommand({
  name: 'markov digest',
  japaneseName: 'まとめ',
  description: wording.description,
  example: 'period:day',
  options: {
    period: { ...periodOption, positional: true, default: 'week' },
    ...scheduleOptions,
    from: fromOption,
    seed: seedOption,
  },

  async run({ period, from, seed = chosenSeed(), ...schedule }, request) {
    if (Object.values(schedule).some(Boolean)) return scheduleDigest(schedule, request);
    const source = await openSource(request, { from });
    const reply = await digestReply(source, { period, random: seededRandom(seed) }, request);
    if (reply) return { ...reply, repeatWith: { seed } };
    const text = request.say(source.corpus.period() ? wording.silent(period) : wording.undated);
    return { private: true, blocks: [{ kind: 'text', text }], data: { period, messages: 0 } };
  },
});

/** A digest as it is posted, on demand or not. Undefined if the period was silent. */
export async function digestReply(
  { corpus, barredWords, notes }: Source,
  { period, now, random = Math.random }: { period: Period; now?: number; random?: Random },
  request: Pick<Request, 'say' | 'locale' | 'textOnly'>,
): Promise<Reply | undefined> {
  const { say, locale, textOnly } = request;
  const made = await inSlices(makeDigest(corpus, { period, now, barredWords }, random));
  if (!made) return undefined;
  const { messages, authors, rising, frequent, sentence, haiku } = made;
  const title = say(wording.heading(period));
  const size = say(wording.size(messages, authors));
  const blocks: Block[] = [
    { kind: 'heading', text: title },
    { kind: 'text', text: size },
  ];
  const section = (label: string, block: Block): number =>
    blocks.push({ kind: 'note', text: label }, block);
  if (rising.length > 0) {
    section(say(wording.rising), { kind: 'speech', text: say(wording.risingWords(rising)) });
  }
  if (frequent.length > 0) {
    const text = say(wording.frequentWords(frequent.slice(0, NAMED_WORDS)));
    section(say(wording.frequent), { kind: 'speech', text });
  }
  if (sentence) section(say(wording.sentence), { kind: 'speech', text: sentence.text });
  if (haiku) section(say(wording.haiku), verseBlock(haiku.lines));
  blocks.push(...noteBlocks(notes, request));
  if (frequent.length > 0 && !textOnly) {
    blocks.push(await pictureOf('cloud', { title, caption: size, rows: frequent }, locale));
  }
  return { blocks, data: { period, ...made, sentence: sentence?.text, haiku: haiku?.lines } };
}
