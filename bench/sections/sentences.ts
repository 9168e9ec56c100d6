import { createRequire } from 'node:module';
import { type Corpus, type GenerateOptions, generate, learn, tag } from 'wakachi';
import { duration, whole } from '../support/figures.js';
import { messages } from '../support/messages.js';
import { hasPackage } from '../support/missing.js';
import type { Row } from '../support/report.js';

const AUTHORS = 100;
const SMALLER_SIZES = [300, 3000, 100_000];
const PEER_MESSAGES = 20_000;
/** From frequent to rare. */
const WORDS = ['今日', '好き', '食べる', '旅行', '猫', '映画', 'ラーメン', '温泉', '電車', '紅葉'];

const kinds: Record<string, (turn: number) => GenerateOptions> = {
  'A guarded sentence': () => ({}),
  '`word:`': (turn) => ({ word: WORDS[turn % WORDS.length] }),
  '`user:`': (turn) => ({ author: String(turn % 10) }),
  '`order:2`': () => ({ order: 2 }),
  '`order:3`': () => ({ order: 3 }),
  '`form:haiku`': () => ({ form: 'haiku' }),
};

function* signed(count: number): Generator<{ text: string; author: string }> {
  let index = 0;
  for (const text of messages(count)) yield { text, author: String(index++ % AUTHORS) };
}

/** The first call, which may build an index, and the mean of a second's calls after a warm-up. */
function timeCalls(call: (turn: number) => unknown): { first: number; mean: number } {
  let turn = 0;
  const meanOver = (budgetMs: number): number => {
    const [from, began] = [turn, performance.now()];
    do call(turn++);
    while (performance.now() - began < budgetMs);
    return (performance.now() - began) / (turn - from);
  };
  const [first, , mean] = [0, 500, 1000].map(meanOver);
  return { first, mean };
}

function timeOurs(corpus: Corpus, Work: string): Row {
  const { first, mean } = timeCalls((seed) => generate(corpus, { ...kinds[Work](seed), seed }));
  return {
    Work,
    Messages: whole(corpus.messageCount),
    First: duration(first),
    Mean: duration(mean),
  };
}

/** It is given words that are already split, and its guard asks only for more than one source. */
function timeMarkovStrings(count: number): Row {
  const { default: Markov } = createRequire(import.meta.url)('markov-strings');
  const markov = new Markov({ stateSize: 1 });
  const split = (text: string): string =>
    tag(text)
      .map(({ surface }) => surface)
      .join(' ');
  markov.addData([...messages(count)].map(split));
  const filter = ({ refs }: { refs: unknown[] }): boolean => refs.length > 1;
  const { first, mean } = timeCalls(() => markov.generate({ maxTries: 100, filter }));
  return {
    Work: 'markov-strings',
    Messages: whole(count),
    First: duration(first),
    Mean: duration(mean),
  };
}

export async function* sentences(scale: number): AsyncIterable<Row> {
  for (const size of SMALLER_SIZES) yield timeOurs(learn(signed(size)), 'A guarded sentence');
  const corpus = learn(signed(400_000 * scale));
  for (const work in kinds) yield timeOurs(corpus, work);
  if (scale <= 1 && hasPackage('markov-strings')) yield timeMarkovStrings(PEER_MESSAGES * scale);
}
