import { defineCommand } from '../../src/bot/command.js';
import type { Block } from '../../src/bot/reply.js';
import { excerpt } from '../../src/bot/values.js';
import {
  strongestTransitions,
  type Transition,
  transitionsAround,
} from '../../src/corpus/markov/transitions.js';
import type { Graph } from '../../src/pictures/graph.js';
import { paint } from '../../src/pictures/paint.js';
import { transitionDiagram } from '../../src/pictures/transitions.js';
import { UserError } from '../../src/support/errors.js';
import type { Wording } from '../../src/support/wording.js';
import { inSlices } from '../../src/support/work.js';
import { fromOption, noteBlocks, openSource, type Source } from '../source.js';
import { wordOption } from '../word-option.js';
import { MAX_TEXT_LENGTH } from './options.js';
import { arrow, stepColumns, stepRow } from './steps.js';
import { graph as wording } from './wording.js';

/** As many arrows as stay legible on a phone. */
const ARROWS = { ofText: 32, ofChannel: 16, besideWord: 5 };

interface Subject {
  readonly title: Wording;
  readonly transitions: readonly Transition[];
  readonly words?: readonly string[];
  readonly trimmed?: boolean;
}

export const graph = defineCommand({
  name: 'markov graph',
  japaneseName: '遷移図',
  description: wording.description,
  example: 'One fish two fish red fish blue fish',
  anywhere: true,
  options: {
    text: {
      type: 'text',
      japaneseName: 'テキスト',
      description: wording.text,
      positional: true,
      maxLength: MAX_TEXT_LENGTH,
    },
    word: { ...wordOption, description: wording.word, positional: false },
    from: fromOption,
  },

  async run({ text, word, from }, request) {
    const { say } = request;
    const source = await openSource(request, {
      from,
      texts: text === undefined ? undefined : [text],
    });
    const { title, transitions, words, trimmed } = await subjectOf(text, word, source);
    if (transitions.length === 0) throw new UserError(wording.nothing);
    const notes = trimmed ? [say(wording.trimmed(transitions.length))] : [];
    const diagram = transitionDiagram(transitions, {
      title: say(title),
      caption: [
        ...(text === undefined ? [] : [excerpt(text.replace(/\s+/g, ' '))]),
        say(wording.caption),
        ...notes,
      ].join('\n'),
      words,
    });
    return {
      blocks: [
        { kind: 'heading', text: say(title) },
        {
          kind: 'table',
          columns: stepColumns(request),
          rows: transitions.map((step) => stepRow(arrow(step), step.count, step.total)),
        },
        ...notes.map((note): Block => ({ kind: 'note', text: note })),
        ...noteBlocks(source.notes, request),
        ...(request.textOnly ? [] : [await picture(diagram, say(title))]),
      ],
      data: {
        transitions: transitions.map(({ from = 'BOS', to = 'EOS', count, total }) => ({
          from,
          to,
          count,
          total,
          probability: count / total,
        })),
      },
    };
  },
});

async function picture(diagram: Graph, alt: string): Promise<Block> {
  return { kind: 'picture', name: 'transitions.png', alt, bytes: await paint('graph', diagram) };
}

async function subjectOf(
  text: string | undefined,
  word: string | undefined,
  { corpus, barredWords }: Source,
): Promise<Subject> {
  if (word !== undefined) {
    const around = transitionsAround(corpus, word, { limit: ARROWS.besideWord, barredWords });
    return { title: wording.around(word), ...(await inSlices(around)) };
  }
  const strongest = (limit: number): Promise<Transition[]> =>
    inSlices(strongestTransitions(corpus, { limit, barredWords }));
  if (text === undefined) {
    return { title: wording.strongest, transitions: await strongest(ARROWS.ofChannel) };
  }
  if (corpus.messageCount === 0) throw new UserError(wording.nothing);
  const transitions = await strongest(ARROWS.ofText);
  const drawn = transitions.reduce((sum, { count }) => sum + count, 0);
  return { title: wording.ofText, transitions, trimmed: drawn <= corpus.stream.tokenCount };
}
