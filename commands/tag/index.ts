import type { Analyser } from '../../src/analyser/analyser.js';
import type { Token } from '../../src/analyser/token.js';
import { defineCommand } from '../../src/bot/command.js';
import type { Block, Button } from '../../src/bot/reply.js';
import { UserError } from '../../src/support/errors.js';
import type { Locale } from '../../src/support/wording.js';
import { inSlices, type Work } from '../../src/support/work.js';
import { latticeBlocks } from './lattice.js';
import { rivalBlocks } from './rivals.js';
import { detailBlocks, passagesOf, readingBlocks, splitSentence, tableBlocks } from './views.js';
import * as wording from './wording.js';

const VIEWS = ['table', 'reading', 'detail', 'lattice'] as const;
/** Rivals and probabilities are worked out with no pause, so a longer text goes a passage at a time. */
const MAX_LENGTH_AT_ONCE = 600;
const RIVALS_BY_BUTTON = 5;
/** For a sentence, these rivals stand in for the picture where it cannot be attached. */
const RIVALS_WITH_LATTICE = 3;
const SENTENCE_LENGTH = 200;

export const tag = defineCommand({
  name: 'tag',
  japaneseName: '形態素解析',
  description: wording.description,
  example: 'nbest:3 くるまでまつ',
  anywhere: true,
  messageAction: wording.messageAction,
  options: {
    text: {
      type: 'text',
      japaneseName: '文章',
      description: wording.options.text,
      required: true,
      positional: true,
      maxLength: 6000,
    },
    model: { type: 'model', japaneseName: 'モデル', description: wording.options.model },
    nbest: {
      type: 'integer',
      japaneseName: '候補数',
      description: wording.options.nbest,
      min: 1,
      max: 20,
      operatorMax: 512,
    },
    view: {
      type: 'choice',
      japaneseName: '表示',
      description: wording.options.view,
      choices: VIEWS,
    },
  },

  async run({ text, model, nbest, view }, request) {
    const { locale } = request;
    const analyser = await request.analyser(model);
    const tokens = analyser.tokenize(text);
    if (tokens.length === 0) throw new UserError(wording.noWords);
    const count =
      nbest ?? (view === 'lattice' && text.length <= SENTENCE_LENGTH ? RIVALS_WITH_LATTICE : 1);
    const shown = view ?? (count > 1 ? 'rivals' : 'table');

    const isSlow =
      text.length > MAX_LENGTH_AT_ONCE && (count > 1 || analyser.model.probabilities !== undefined);
    const parts =
      isSlow && !request.caller.operator
        ? passagesOf(text, tokens).map((passage) => spanOf(text, passage))
        : [text];
    const [first, ...rest] = await inSlices(explain(analyser, parts, count, shown, locale));
    const picture = shown === 'lattice' ? await latticeBlocks(analyser, text, tokens, locale) : [];
    return {
      blocks: [first, ...picture, ...rest],
      buttons: buttonsFrom(shown, { text, model }, locale),
    };
  },
});

type Shown = keyof typeof wording.buttons;

function* explain(
  analyser: Analyser,
  texts: readonly string[],
  count: number,
  shown: Shown,
  locale: Locale,
): Work<Block[]> {
  const blocks: Block[][] = [];
  for (const text of texts) {
    const analyses = count === 1 ? [analyser.analyse(text)] : analyser.nbest(text, count);
    const [best] = analyses;
    blocks.push(
      shown === 'table' ? tableBlocks(best, locale) : [splitSentence(text, best.tokens)],
      shown === 'reading' ? readingBlocks(best, locale) : [],
      shown === 'detail' ? detailBlocks(best, locale) : [],
      rivalBlocks(analyses, count, locale),
    );
    yield;
  }
  return blocks.flat();
}

function spanOf(text: string, tokens: readonly Token[]): string {
  return text.slice(tokens[0].start, tokens[tokens.length - 1].end);
}

/** A picture stands in a message of its own. The other views take each other's place. */
function buttonsFrom(current: Shown, subject: Button['values'], locale: Locale): Button[] {
  return [...VIEWS, 'rivals' as const]
    .filter((shown) => shown !== current)
    .map((shown) => ({
      label: wording.buttons[shown][locale],
      command: 'tag',
      values: {
        ...subject,
        ...(shown === 'rivals' ? { nbest: RIVALS_BY_BUTTON } : { view: shown }),
      },
      replaces: shown !== 'lattice' && current !== 'lattice',
    }));
}
