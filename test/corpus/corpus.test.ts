import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { frequentUnknownWords, frequentWords } from '../../src/corpus/frequent-words.js';
import { makeSentences } from '../../src/corpus/markov/generate.js';
import { likelihoodOf } from '../../src/corpus/markov/probability.js';
import { seededRandom } from '../../src/corpus/markov/random.js';
import { strongestTransitions } from '../../src/corpus/markov/transitions.js';
import { concordance } from '../../src/corpus/ngram/concordance.js';
import { countNgrams } from '../../src/corpus/ngram/count.js';
import {
  type Corpus,
  generate,
  learn,
  nextWords,
  ngrams,
  probability,
} from '../../src/library/corpus.js';
import { UserError } from '../../src/support/errors.js';
import { atOnce, type Work } from '../../src/support/work.js';
import { sample } from '../markov/channel.js';

/** What a call gives, or the reason that it gives nothing. */
function outcome(call: () => unknown) {
  try {
    return call();
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/** An answer of every kind that is read from a corpus. */
function answers(corpus: Corpus) {
  const calls = [1, 2, 3].flatMap((order) => [
    () => probability(corpus, '猫が魚を見る', { order }),
    () => nextWords(corpus, '猫が', { order }),
    () => generate(corpus, { order, seed: 1, raw: true }),
    () => generate(corpus, { order, seed: 2, raw: true, author: 'a' }),
    () => generate(corpus, { order, seed: 3, word: '見る' }),
  ]);
  calls.push(
    () => generate(corpus, { seed: 4, word: 'ねこ' }),
    () => ngrams(corpus, { n: 2 }),
    () => ngrams(corpus, { n: 2, unit: 'lemma', sort: 'collocation' }),
    () => atOnce(strongestTransitions(corpus, { limit: 4 })),
    () => atOnce(concordance(corpus, '猫', { unit: 'word', limit: 3 })),
    () => atOnce(frequentWords(corpus, { limit: 3 }, () => true)),
  );
  return [corpus.messageCount, corpus.tokenCount, corpus.vocabularySize, ...calls.map(outcome)];
}

describe('forgetting', () => {
  const phrase = fc.constantFrom(
    '猫が',
    '犬は',
    '魚を',
    'ネコと',
    '見る',
    '見た',
    '。',
    ' cat ',
    '🐈',
  );
  const text = fc.array(phrase, { maxLength: 6 }).map((phrases) => phrases.join(''));
  const key = fc.oneof(fc.nat(25), fc.constantFrom(-1, 2 ** 31, 2 ** 32, 2 ** 52 + 1));
  const event = fc.record({
    key,
    text: fc.option(text, { freq: 3 }),
    author: fc.constantFrom('a', 'b', undefined),
    readFirst: fc.nat(7).map((roll) => roll === 0),
  });

  test('after any history, every answer is that of a corpus that saw only the survivors', () => {
    fc.assert(
      fc.property(fc.array(event, { maxLength: 70, size: 'max' }), (events) => {
        const corpus = learn([]);
        const survivors = new Map();
        for (const { key, text, author, readFirst } of events) {
          if (readFirst)
            for (const who of [undefined, 'a']) atOnce(corpus.stream.phrases(1 + (key & 1), who));
          survivors.delete(key);
          if (text === null) corpus.remove(key);
          else {
            corpus.add(key, text, author);
            survivors.set(key, { text, author });
          }
        }
        expect(answers(corpus)).toEqual(answers(learn(survivors.values())));
      }),
      { numRuns: 80 },
    );
  });

  test('the same holds across pages, runs and moves of a large corpus', () => {
    const random = seededRandom(1);
    const corpus = learn([]);
    const survivors = new Map();
    for (let step = 1; step <= 24_000; step++) {
      const key = step <= 8000 ? step : Math.ceil(random() * 9000);
      const message = {
        text: sample[Math.floor(random() * sample.length)].text,
        author: 'ab'[key % 2],
      };
      survivors.delete(key);
      if (step > 8000 && random() < 0.3) corpus.remove(key);
      else {
        corpus.add(key, message.text, message.author);
        survivors.set(key, message);
      }
      if (step % 97 === 0) generate(corpus, { raw: true, order: 3 });
      if (step % 4000 === 0) expect(answers(corpus)).toEqual(answers(learn(survivors.values())));
    }
  });

  test("a removed message's words are neither known nor offered", () => {
    const corpus = learn([...sample, 'ヒミツノアイコトバを教える', 'ヒミツノアイコトバは猫']);
    const unknown = () =>
      atOnce(frequentUnknownWords(corpus, { limit: 50 })).map(({ word }) => word);
    const offer = () => outcome(() => generate(corpus, { word: 'ヒミツノアイコトパ' }));
    expect(offer()).toContain('ヒミツノアイコトバ');
    expect(unknown()).toContain('ヒミツノアイコトバ');
    corpus.remove(sample.length);
    corpus.add(sample.length + 1, '猫');
    expect(offer()).not.toContain('ヒミツノアイコトバ');
    expect(unknown()).not.toContain('ヒミツノアイコトバ');
    expect(corpus.countOf('ヒミツノアイコトバ')).toBe(0);
  });

  test('a key that could not be found again is refused', () => {
    expect(() => learn([]).add(1.5, '猫')).toThrow(RangeError);
  });

  test('only a removal or a replacement counts as an erasure', () => {
    const corpus = learn(['猫', '犬']);
    corpus.remove(9);
    corpus.add(2, '鳥');
    expect(corpus.erasures).toBe(0);
    corpus.add(2, '魚');
    corpus.remove(0);
    corpus.remove(0);
    expect(corpus.erasures).toBe(2);
  });
});

describe('a paused computation', () => {
  const many = Array.from({ length: 6000 }, (_, at) => sample[at % sample.length]);

  /** Removes most messages and adds others while the work is paused. */
  function disturbed<Result>(work: (corpus: Corpus) => Work<Result>) {
    const corpus = learn(many);
    const steps = work(corpus);
    let key = 0;
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return { result: step.value, corpus, changes: key };
      for (const end = Math.min(key + 1500, 5900); key < end; key++) {
        corpus.remove(key);
        if (key % 5 === 0) corpus.add(-key - 1, `新顔${key}が来た`);
      }
      // Another reader brings the shared indexes up to date meanwhile.
      generate(corpus, { raw: true, order: 2 });
    }
  }

  test('counts the corpus as it was when it began', () => {
    const { result, changes } = disturbed(function* (corpus) {
      return yield* (yield* countNgrams(corpus, { unit: 'word' })).take(Infinity);
    });
    expect(changes).toBe(5900);
    expect(result).toEqual(ngrams(learn(many), { unit: 'word' }).rows);
  });

  test('still gives sentences and sound counts', () => {
    const made = disturbed((corpus) => makeSentences(corpus, { order: 2 }, 20, seededRandom(1)));
    expect(made.result).toHaveLength(20);
    const { steps } = disturbed((corpus) => likelihoodOf(corpus, '猫が寝る', { order: 3 })).result;
    expect(steps.filter(({ count, total }) => count > total)).toEqual([]);
  });
});

describe('memory', () => {
  test('stays level while messages with new words come and go', () => {
    const corpus = learn([]);
    const peaks = [0, 0, 0, 0];
    for (let key = 0; key < 40_000; key++) {
      corpus.add(key, `word${key} が来た`, `member${key}`);
      corpus.remove(key - 1000);
      const quarter = Math.floor(key / 10_000);
      peaks[quarter] = Math.max(peaks[quarter], corpus.bytes);
    }
    expect(corpus.messageCount).toBe(1000);
    expect(peaks[3]).toBeLessThan(1.2 * peaks[0]);
  });

  test('a tiny channel is tiny', () => {
    expect(learn(['おはよう', '今日は寒い']).bytes).toBeLessThan(10_000);
  });
});

test('a message is kept as it was written, but for white space at its end', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (middle) => {
      const text = `猫 ${middle}　\n犬`;
      const { stream } = learn([text]);
      expect(stream.textOf(0, stream.length)).toBe(text);
    }),
  );
});

test('a word is the same word in NFD and in NFC', () => {
  const corpus = learn(['ラーメンが好き', ' ラーメンが好き'.normalize('NFD')]);
  expect(corpus.vocabularySize).toBe(3);
  expect([corpus.countOf('が'), corpus.countOf('が'.normalize('NFD'))]).toEqual([2, 2]);
});
