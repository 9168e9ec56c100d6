import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Corpus } from '../../src/corpus/corpus.js';
import { makeSentences } from '../../src/corpus/markov/generate.js';
import { likelihoodOf, predictNext } from '../../src/corpus/markov/probability.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { loadAnalyser } from '../../src/models/load.js';
import { atOnce } from '../../src/support/work.js';
import { onEachEngine } from '../store/engines.js';
import { said, scene, textsIn } from './scene.js';

const WORDS = ['猫', '犬', 'が', 'は', '好き', '走る', '。'];
const AUTHORS = ['tanuki', 'kitsune', 'neko'];
const THREADS = ['1', '2'];

const sentence = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 5 })
  .map((words) => words.join(''));
const life = fc.record({
  author: fc.constantFrom(...AUTHORS),
  thread: fc.constantFrom(undefined, undefined, ...THREADS),
  /** The original, then its edits. A spoiler leaves nothing to learn. */
  versions: fc.array(
    fc.oneof({ weight: 5, arbitrary: sentence }, { weight: 1, arbitrary: fc.constant('||秘||') }),
    { minLength: 1, maxLength: 3 },
  ),
  deleted: fc.nat(3).map((roll) => roll === 0),
  /** The platform's history still lists the original, as a page fetched a moment too soon does. */
  inBackfill: fc.boolean(),
});
const histories = fc.record({
  lives: fc.array(life, { minLength: 1, maxLength: 25, size: 'max' }),
  deletedThreads: fc.subarray(THREADS, { maxLength: 1 }),
  leavers: fc.subarray(AUTHORS, { maxLength: 1 }),
  seed: fc.nat(),
});

/** Ids pass from two digits to three, where the order of text is not the order of numbers. */
const idOf = (index) => String(90 + index);

function summary(corpus, probes) {
  const attempt = (work) => {
    try {
      return atOnce(work);
    } catch (error) {
      return error.message;
    }
  };
  return {
    texts: textsIn(corpus),
    next: WORDS.map((word) =>
      attempt(predictNext(corpus, word, { top: 99 })).candidates?.toSorted((a, b) =>
        a.word < b.word ? -1 : 1,
      ),
    ),
    steps: probes.map((text) =>
      attempt(likelihoodOf(corpus, text, { order: 2 })).steps?.map(({ from, to, count, total }) => [
        from,
        to,
        count,
        total,
      ]),
    ),
  };
}

const sentences = (corpus) =>
  corpus.messageCount === 0
    ? []
    : atOnce(makeSentences(corpus, { raw: true }, 8, seededRandom(7))).map(({ text }) => text);

onEachEngine('exact forgetting', (engine) => {
  test('under repeated and reordered events, the model is that of the surviving messages', async () => {
    const database = await engine.create();
    const [bot, restarted] = [await scene({ database }), await scene({ database })];
    let run = 0;
    const check = async ({ lives, deletedThreads, leavers, seed }) => {
      run++;
      const place = { server: `guild${run}`, channel: `channel${run}` };
      const threadId = (thread) => thread && `${run}000${thread}`;
      const versionOf = ({ author, thread, versions }, index, version) =>
        said(idOf(index), versions[version], {
          ...place,
          author,
          thread: threadId(thread),
          editedAt: version || undefined,
        });
      const actions = [
        ...lives.flatMap((one, index) => [
          ...one.versions.map((_, version) => () => bot.hear(versionOf(one, index, version))),
          ...(one.deleted
            ? [
                () =>
                  bot.observe({
                    kind: 'messages-deleted',
                    within: threadId(one.thread) ?? place.channel,
                    ids: [idOf(index)],
                  }),
              ]
            : []),
        ]),
        ...deletedThreads.map(
          (thread) => () => bot.observe({ kind: 'channel-deleted', channel: threadId(thread) }),
        ),
        ...leavers.map((author) => () => bot.controls(author, place).optOut()),
        () => bot.view(place),
      ];
      const random = seededRandom(seed);
      const shuffled = [...actions, ...actions.filter(() => random() < 0.4)]
        .map((action) => ({ action, at: random() }))
        .sort((a, b) => a.at - b.at);

      // Whatever has been posted is in the platform's history, in a version that may be stale.
      bot.source.messages = lives.flatMap((one, index) =>
        one.deleted && !one.inBackfill
          ? []
          : [versionOf(one, index, one.inBackfill ? 0 : one.versions.length - 1)],
      );
      await bot.controls('manager', place).learn('en');
      const inFlight = [];
      for (const { action } of shuffled) {
        inFlight.push(action());
        if (random() < 0.5) await inFlight.at(-1);
      }
      await Promise.all(inFlight);
      await bot.history.idle();

      const expected = new Corpus(loadAnalyser());
      for (const [index, { author, thread, versions, deleted }] of lives.entries()) {
        const survives = !deleted && !deletedThreads.includes(thread) && !leavers.includes(author);
        if (survives && versions.at(-1) !== '||秘||') expected.add(index, versions.at(-1), author);
      }
      const probes = lives.slice(0, 5).map(({ versions }) => versions[0]);
      expect(summary((await bot.view(place)).corpus, probes)).toEqual(summary(expected, probes));
      expect(sentences((await restarted.view(place)).corpus)).toEqual(sentences(expected));
    };
    await fc.assert(fc.asyncProperty(histories, check), { numRuns: 25, endOnFailure: true });
  });
});
