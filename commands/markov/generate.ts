import { defineCommand, type Request, type ValuesOf } from '../../src/bot/command.js';
import type { Block, Reply, Values } from '../../src/bot/reply.js';
import type { Generated, GenerateOptions } from '../../src/corpus/markov/generate.js';
import { UnknownWordError } from '../../src/corpus/markov/topic.js';
import { UserError } from '../../src/support/errors.js';
import { joinLines } from '../../src/support/wording.js';
import { inSlices } from '../../src/support/work.js';
import { fromOption, noteBlocks, openSource, type Source } from '../source.js';
import { suggestWords } from '../suggest-words.js';
import { verseBlocks } from '../verse.js';
import { wordOption } from '../word-option.js';
import { makeFresh } from './fresh.js';
import { corpusOption, linesOf, orderOption, seedOption } from './options.js';
import { generate as wording } from './wording.js';

export const generate = defineCommand({
  name: 'markov generate',
  japaneseName: '生成',
  description: wording.description,
  example: 'word:猫 form:haiku',
  anywhere: true,
  options: {
    word: { ...wordOption, description: wording.word, suggest: suggestWords },
    user: { type: 'member', japaneseName: 'メンバー', description: wording.user },
    order: orderOption,
    form: {
      type: 'choice',
      japaneseName: '形式',
      description: wording.form,
      choices: { sentence: '文', haiku: '俳句' },
      standsAlone: true,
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
    from: fromOption,
    seed: seedOption,
    corpus: corpusOption,
  },

  async run(values, request): Promise<Reply> {
    const { say, caller } = request;
    const { seed: given, ...again } = values;
    const { word, form, count, ...chain } = again;
    const { source, options } = await prepare(values, request);

    let made: Generated[];
    let seed: number;
    try {
      ({ made, seed } = await inSlices(makeFresh(source.corpus, options, count, given)));
    } catch (error) {
      if (error instanceof UnknownWordError) return offerNearWords(error, again, request);
      if (!(error instanceof UserError) || !source.isGrowing) throw error;
      throw new UserError(joinLines([error.wording, wording.stillReading]));
    }

    const sentences = [...new Map(made.map((sentence) => [sentence.text, sentence])).values()];
    const said: Block[] =
      form === 'haiku'
        ? verseBlocks(sentences.map(({ lines }) => lines))
        : sentences.map(({ text }) => ({ kind: 'speech', text }));
    const label =
      values.user === undefined ? [] : [wording.imitation(await caller.nameOf(values.user))];
    const notes = [
      ...(sentences.length < count ? [wording.fewer(sentences.length)] : []),
      ...source.notes,
    ];
    const text = sentences.map(({ walked }) => walked).join('\n');
    return {
      // The label comes first, so that it is seen even in a notification's first line.
      blocks: [...noteBlocks(label, request), ...said, ...noteBlocks(notes, request)],
      buttons: [
        { label: say(wording.again), command: 'markov generate', values: again, redraws: true },
        {
          label: say(wording.why),
          command: 'why',
          values: { ...chain, from: source.from, seed, text },
        },
      ],
      repeatWith: { seed },
    };
  },
});

/** What a call generates from, and how. The command line shares it, and prints as it goes. */
export async function prepare(
  { word, user, order, form, corpus, from }: ValuesOf<typeof generate.options>,
  request: Request,
): Promise<{ source: Source; options: GenerateOptions }> {
  const source = await openSource(request, { user, from, texts: linesOf(corpus) });
  const { barredWords } = source;
  const mayCopy = corpus !== undefined;
  return { source, options: { word, author: user, order, form, barredWords, mayCopy } };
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
