import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { HmmModel } from '../../src/analyser/hmm/hmm-model.js';
import { parseModel } from '../../src/analyser/hmm/read-model.js';
import { ipadic } from '../../src/models/load.js';
import { scratchFolder } from '../cli/run.js';

export const modelOf = (text: string) => new HmmModel(parseModel(text, 'test.hmm'), ipadic);

export function folderWith(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** From sentences written as `猫/NOUN が/ADP`. */
export const conllu = (...sentences: string[]) =>
  sentences
    .map((sentence) => {
      const lines = sentence.split(' ').map((word, n) => {
        const [surface, upos] = word.split('/');
        return [n + 1, surface, surface, upos, '_', '_', '_', '_', '_', 'SpaceAfter=No'].join('\t');
      });
      return `${lines.join('\n')}\n\n`;
    })
    .join('');

export const TINY_CORPUS = [
  '猫/NOUN が/ADP 魚/NOUN を/ADP 食べる/VERB 。/PUNCT',
  '犬/NOUN が/ADP 水/NOUN を/ADP 飲む/VERB 。/PUNCT',
  '鳥/NOUN は/ADP 空/NOUN を/ADP 飛ぶ/VERB 。/PUNCT',
];

/** Any text at all, with the awkward characters made common. */
export const anyText = fc.string({
  maxLength: 30,
  unit: fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    fc.constantFrom(...'猫が好きですネコー ゃ　\n\0a1１.𠮷😀\u200d\u3099\ufe0f\ufeff', '\ud800'),
  ),
});

export const visibleIn = (text: string) => text.replace(/[\p{White_Space}\p{Cc}]/gu, '');

const STATES = ['P', 'Q', 'R'];
const WORDS = ['あ', 'い', 'あい', 'いあ', 'ああい'];
const SHAPES = ['あ', 'ああ'];
/** One over the number of hiragana that a model with no [letters] assumes. */
const LETTER = 1 / 90;

type Rows = Record<string, Record<string, number>>;

export interface Toy {
  transitions: Rows;
  words: Rows;
  unknown: Rows;
}

/** Rows with zeros in them, each adding up to at most `mass`. `sure` is never zero. */
const rows = (names: string[], outcomes: string[], sure: string[], mass: number) =>
  fc.record(
    Object.fromEntries(
      names.map((name) => [
        name,
        fc.record(
          Object.fromEntries(
            outcomes.map((outcome) => [
              outcome,
              fc
                .integer({ min: sure.includes(outcome) ? 1 : 0, max: 5 })
                .map((weight) => (mass * weight) / (5 * outcomes.length)),
            ]),
          ),
        ),
      ]),
    ),
  );

/** Small models that cover every text of `toyText`, with or without a transition to the end. */
export const toy: fc.Arbitrary<Toy> = fc.boolean().chain((ends) =>
  fc.record({
    transitions: rows(['start', ...STATES], ends ? [...STATES, 'end'] : STATES, ['P', 'end'], 1),
    words: rows(STATES, WORDS, ['あ', 'い'], 0.5),
    unknown: rows(STATES, SHAPES, ['あ'], 0.5),
  }),
);

export const toyText = fc.string({
  unit: fc.constantFrom(...'ああいいう'),
  minLength: 1,
  maxLength: 5,
});

export function toyFile({ transitions, words, unknown }: Toy) {
  const lines = (table: Rows, stateFirst: boolean) =>
    Object.entries(table).flatMap(([state, row]) =>
      Object.entries(row).map(([outcome, p]) =>
        stateFirst ? `${state} ${outcome} ${p}` : `${outcome} ${state} ${p}`,
      ),
    );
  return [
    ['[transitions]', ...lines(transitions, true)],
    ['[words]', ...lines(words, false)],
    ['[unknown]', ...lines(unknown, false)],
  ]
    .flat()
    .join('\n');
}

interface Path {
  label: string;
  probability: number;
  /** Each probability that it uses, as `table state outcome`. */
  uses: string[];
}

/** Every path of a text, by trying them all. It shares no code with the lattice. */
export function allPaths(model: Toy, text: string, from = 'start'): Path[] {
  const next = model.transitions[from];
  if (text === '') {
    const uses = 'end' in next ? [`transitions ${from} end`] : [];
    return [{ label: '', probability: next.end ?? 1, uses }];
  }
  return [...text].flatMap((_, last) => {
    const word = text.slice(0, last + 1);
    const isListed = STATES.some((state) => model.words[state][word] > 0);
    const table = isListed ? 'words' : 'unknown';
    const outcome = isListed ? word : 'あ'.repeat(word.length);
    return STATES.flatMap((state) => {
      const emission = (model[table][state][outcome] ?? 0) * (isListed ? 1 : LETTER ** word.length);
      if (emission * next[state] === 0) return [];
      return allPaths(model, text.slice(word.length), state).map((rest) => ({
        label: `${word}/${state} ${rest.label}`.trim(),
        probability: next[state] * emission * rest.probability,
        uses: [`transitions ${from} ${state}`, `${table} ${state} ${outcome}`, ...rest.uses],
      }));
    });
  });
}

export const sum = (values: Iterable<number>) => [...values].reduce((a, b) => a + b, 0);
