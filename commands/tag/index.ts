import { defineCommand } from '../../src/bot/command.js';
import type { Block, Button } from '../../src/bot/reply.js';
import * as wording from '../../src/bot/wording/tag.js';
import { UserError } from '../../src/core/errors.js';
import type { Locale } from '../../src/core/wording.js';
import { latticeBlocks } from './lattice.js';
import { rivalBlocks } from './rivals.js';
import { detailBlocks, readingBlocks, splitSentence, tableBlocks } from './views.js';

const VIEWS = ['table', 'reading', 'detail', 'lattice'] as const;
/** The search for rivals does not pause, so in chat it is kept to a few hundredths of a second. */
const MAX_RIVAL_CHARACTERS = 30_000;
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
    const count =
      nbest ?? (view === 'lattice' && text.length <= SENTENCE_LENGTH ? RIVALS_WITH_LATTICE : 1);
    if (!request.caller.operator && text.length * count > MAX_RIVAL_CHARACTERS) {
      throw new UserError(wording.tooManyRivals(Math.floor(MAX_RIVAL_CHARACTERS / text.length)));
    }
    const analyses = count === 1 ? [analyser.analyse(text)] : analyser.nbest(text, count);
    const [best] = analyses;
    if (best.tokens.length === 0) throw new UserError(wording.noWords);

    const shown = view ?? (count > 1 ? 'rivals' : 'table');
    const blocks: Block[] =
      shown === 'table' ? tableBlocks(best, locale) : [splitSentence(best.text, best.tokens)];
    if (shown === 'reading') blocks.push(...readingBlocks(best, locale));
    if (shown === 'detail') blocks.push(...detailBlocks(best, locale));
    if (shown === 'lattice') blocks.push(...(await latticeBlocks(analyser, best, locale)));
    return {
      blocks: blocks.concat(rivalBlocks(analyses, count, locale)),
      buttons: buttonsFrom(shown, { text, model }, locale),
    };
  },
});

type Shown = keyof typeof wording.buttons;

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
