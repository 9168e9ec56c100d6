import * as wakachi from 'wakachi';
import { type Feature, type Sizes, smallAndLarge } from '../support/features.js';
import { duration } from '../support/figures.js';
import { taggedFile, wordsFile } from '../support/inputs.js';
import { message, messages, textOfLength } from '../support/messages.js';
import type { Row } from '../support/report.js';
import { warmMedian } from '../support/statistics.js';

type Timed = Feature<() => unknown>;

const MESSAGES: Sizes = ['messages', 1000, 200_000];
const { loadAnalyser } = wakachi;

/** A kind of input: how it is counted and made. */
const given =
  <Input>(sizes: Sizes, make: (size: number) => Input) =>
  (work: (input: Input) => unknown): Timed => [
    sizes,
    (size) => {
      const input = make(size);
      return () => work(input);
    },
  ];

const corpora = new Map<number, wakachi.Corpus>();

function corpusOf(count: number): wakachi.Corpus {
  const corpus = corpora.get(count) ?? wakachi.learn(messages(count));
  corpora.set(count, corpus);
  return corpus;
}

const onText = given(['characters', 30, 100_000], textOfLength);
const onLongText = given(['characters', 30, 1_000_000], textOfLength);
const onOneLetter = given(['characters', 30, 1_000_000], (length) => 'ア'.repeat(length));
const onMessages = given(MESSAGES, (count) => [...messages(count)]);
const onCorpus = given(MESSAGES, corpusOf);
const onWords = given(['words', 10, 5000], wordsFile);
const onTagged = given(['sentences', 100, 7000], (count) => wakachi.readTagged(taggedFile(count)));
const onUntagged = given(['messages', 100, 5000], (count) => ({
  model: wakachi.trainHmm(wakachi.readTagged(taggedFile(500))),
  texts: [...messages(count)],
}));

const features: Record<string, Timed> = {
  '`tag`': onLongText(wakachi.tag),
  '`tag`, one letter repeated': onOneLetter(wakachi.tag),
  '`furigana`': onLongText(wakachi.furigana),
  '`romaji`': onLongText(wakachi.romaji),
  '`readings`': onLongText(wakachi.readings),
  '`phrases`': onLongText(wakachi.phrases),
  '`school`': onLongText(wakachi.school),
  '`senryu`, of each message': onMessages((texts) => texts.map((text) => wakachi.senryu(text))),
  '`nbest`, 5 paths': onText((text) => loadAnalyser().nbest(text, 5)),
  '`analyse` by `hmm`, with confidences': onText((text) => loadAnalyser('hmm').analyse(text)),
  '`withWords`, from a file': onWords((file) =>
    loadAnalyser().withWords(wakachi.readUserDictionary(file)),
  ),
  '`ngrams` of a text, every row': onText((text) => wakachi.ngrams(text)),
  '`ngrams` of a text, words': onText((text) => wakachi.ngrams(text, { unit: 'word' })),
  '`learn`': onMessages((texts) => wakachi.learn(texts)),
  '`ngrams` of a corpus, n = 3': onCorpus((corpus) => wakachi.ngrams(corpus, { top: 15 })),
  '`ngrams` of a corpus, n = 10': onCorpus((corpus) => wakachi.ngrams(corpus, { n: 10, top: 15 })),
  '`ngrams` of a corpus, readings': onCorpus((corpus) =>
    wakachi.ngrams(corpus, { unit: 'reading', top: 15 }),
  ),
  '`generate`, a haiku': onCorpus((corpus) => wakachi.generate(corpus, { form: 'haiku' })),
  '`nextWords`': onCorpus((corpus) => wakachi.nextWords(corpus, '今日は', { top: 10 })),
  '`probability`': onCorpus((corpus) => wakachi.probability(corpus, message(100))),
  '`add`, `generate`, `remove`': onCorpus((corpus) => {
    corpus.add(Number.MAX_SAFE_INTEGER, message(100));
    wakachi.generate(corpus);
    corpus.remove(Number.MAX_SAFE_INTEGER);
  }),
  '`trainHmm`': onTagged(wakachi.trainHmm),
  '`reestimate`, one round': onUntagged(({ model, texts }) => {
    const [, updated] = wakachi.reestimate(model, texts);
    return updated;
  }),
  '`evaluate`': onTagged((gold) => wakachi.evaluate(loadAnalyser(), gold)),
};

export const library = (scale: number): AsyncIterable<Row> =>
  smallAndLarge(features, scale, async (work) => duration(await warmMedian(work, 150)));
