import { defineCommand, type Request } from '../../src/bot/command.js';
import type { Block, Reply, Values } from '../../src/bot/reply.js';
import { type Generated, makeSentences } from '../../src/corpus/markov/generate.js';
import { below, seededRandom } from '../../src/corpus/markov/random.js';
import { UnknownWordError } from '../../src/corpus/markov/topic.js';
import type { ChannelView } from '../../src/history/channel-view.js';
import { UserError } from '../../src/support/errors.js';
import { inSlices } from '../../src/support/work.js';
import { wordOption } from '../word-option.js';
import { orderOption } from './options.js';
import { generate as wording } from './wording.js';

/** A seed that we choose is short enough to type again on a phone. */
const CHOSEN_SEEDS = 1_000_000;

export const generate = defineCommand({
  name: 'markov generate',
  japaneseName: '生成',
  description: wording.description,
  example: 'word:猫 form:haiku',
  options: {
    word: { ...wordOption, description: wording.word },
    user: { type: 'member', japaneseName: 'メンバー', description: wording.user },
    order: orderOption,
    form: {
      type: 'choice',
      japaneseName: '形式',
      description: wording.form,
      choices: ['sentence', 'haiku'],
      default: 'sentence',
    },
    count: {
      type: 'integer',
      japaneseName: '個数',
      description: wording.count,
      min: 1,
      max: 10,
      operatorMax: Number.MAX_SAFE_INTEGER,
      default: 1,
    },
    seed: {
      type: 'integer',
      japaneseName: 'シード',
      description: wording.seed,
      min: 0,
      max: Number.MAX_SAFE_INTEGER,
    },
  },

  async run({ word, user, order, form, count, seed = below(CHOSEN_SEEDS, Math.random) }, request) {
    const { say, caller } = request;
    const { corpus, barredWords, backfill } = await historyOf(request, user);
    const again = { word, user, order, form, count };

    let made: Generated[];
    try {
      const options = { word, author: user, order, form, barredWords };
      made = await inSlices(makeSentences(corpus, options, count, seededRandom(seed)));
    } catch (error) {
      if (error instanceof UnknownWordError) return offerNearWords(error, again, request);
      if (!(error instanceof UserError) || backfill !== 'running') throw error;
      throw new UserError(`${say(error.wording)}\n${say(wording.stillReading)}`);
    }

    const sentences = [...new Map(made.map((sentence) => [sentence.text, sentence])).values()];
    const notes = [
      ...(sentences.length < count ? [say(wording.fewer(sentences.length))] : []),
      `seed:${seed}`,
    ];
    // The label comes first, so that it is seen even in a notification's first line.
    const label: Block[] =
      user === undefined
        ? []
        : [{ kind: 'note', text: say(wording.imitation(await caller.nameOf(user))) }];
    return {
      blocks: [...label, ...sentences.map(speech), { kind: 'note', text: notes.join(' ') }],
      buttons: [
        { label: say(wording.again), command: 'markov generate', values: again },
        {
          label: say(wording.why),
          command: 'why',
          values: { user, order, text: sentences.map(({ walked }) => walked).join('\n') },
        },
      ],
      repeatWith: { seed },
    };
  },
});

/** The channel's history, provided that the caller may see it as this member's. */
export async function historyOf(
  request: Request,
  member: string | undefined,
): Promise<ChannelView> {
  const view = await request.history();
  if (member === undefined || member === request.caller.id) return view;
  if (await view.allowsImitation(member)) return view;
  throw new UserError(wording.noConsent);
}

function speech({ lines }: Generated): Block {
  // Each line of a haiku starts a little further in, as it is written on a card.
  return { kind: 'speech', text: lines.map((line, at) => '　'.repeat(at) + line).join('\n') };
}

function offerNearWords(error: UnknownWordError, values: Values, { say }: Request): Reply {
  return {
    private: true,
    blocks: [{ kind: 'text', text: say(error.wording) }],
    buttons: error.near.map((word) => ({
      label: word,
      command: 'markov generate',
      values: { ...values, word },
    })),
  };
}
