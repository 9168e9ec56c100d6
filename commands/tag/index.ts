import { Analyser } from '../../src/analyser/analyser.js';
import { checkKnows, knows } from '../../src/analyser/grammar/support.js';
import { ListedWords } from '../../src/analyser/listed-words.js';
import { defineCommand } from '../../src/bot/command.js';
import type { Block, Button } from '../../src/bot/reply.js';
import { emojiAsNames } from '../../src/support/emoji-names.js';
import { UsageError } from '../../src/support/errors.js';
import { splitWordList } from '../../src/support/word-list.js';
import type { Locale } from '../../src/support/wording.js';
import { inSlices, type Work } from '../../src/support/work.js';
import { latticeBlocks } from './lattice.js';
import { rivalBlocks } from './rivals.js';
import { search } from './search.js';
import { type Shown, VIEW_NAMES, VIEWS } from './views.js';
import * as wording from './wording.js';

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
      choices: {
        table: '表',
        phrases: '文節',
        school: '品詞分解',
        reading: '読み',
        ruby: 'ルビ',
        detail: '詳細',
        lattice: 'ラティス',
      },
    },
    words: {
      type: 'text',
      japaneseName: '単語リスト',
      description: wording.options.words,
      maxLength: 500,
    },
  },

  async run({ text: typed, model, nbest, view, words }, request) {
    const { locale } = request;
    // Only `chat` is sure to keep a custom emoji whole. In pieces it would show its id.
    const isAsTyped = request.caller.operator || (model ?? 'chat') === 'chat';
    const text = isAsTyped ? typed : emojiAsNames(typed);
    const analyser = words ? listedWords(words, model) : await request.analyser(model);
    const count =
      nbest ?? (view === 'lattice' && text.length <= SENTENCE_LENGTH ? RIVALS_WITH_LATTICE : 1);
    // Listed words have no parts of speech to make a table of.
    const shown = view ?? (words ? 'lattice' : count > 1 ? 'rivals' : 'table');
    const { needs, load } = VIEWS[shown];
    if (needs) checkKnows(analyser.model, needs);
    const render = await load();

    const wanted = { count, drawing: shown === 'lattice', mayStall: request.caller.operator };
    const { whole, rivals, parts } = await inSlices(search(analyser, text, wanted));
    function* explain(): Work<Block[]> {
      const blocks: Block[] = [];
      for (const analyses of parts) {
        blocks.push(
          ...render(analyses[0], locale, analyser),
          ...rivalBlocks(analyses, count, locale),
        );
        yield;
      }
      return blocks;
    }
    const [first, ...rest] = await inSlices(explain());

    const pictures: Partial<Record<Shown, () => Promise<Block[]>>> = {
      lattice: () => latticeBlocks(analyser, whole, rivals, locale),
      ruby: async () => (await import('./reading.js')).rubyBlocks(whole, locale, analyser),
    };
    const picture = request.textOnly ? undefined : await pictures[shown]?.();
    return {
      blocks: [first, ...(picture ?? []), ...rest],
      buttons: buttonsFrom(shown, { text, model, words }, analyser, locale),
    };
  },
});

/** A second action on a message, since that is where a learner meets kanji. */
export const furigana = defineCommand({
  name: 'furigana',
  japaneseName: 'ふりがな',
  description: wording.furiganaAction.description,
  anywhere: true,
  buttonOnly: true,
  messageAction: wording.furiganaAction.title,
  options: { text: tag.options.text },
  run: ({ text }, request) =>
    tag.run(
      { text, view: 'reading', model: undefined, nbest: undefined, words: undefined },
      request,
    ),
});

export function listedWords(list: string, model: string | undefined): Analyser {
  if (model !== undefined) throw new UsageError(wording.wordsAndModel);
  const words = splitWordList(list, { atSpaces: true });
  if (words.length === 0) throw new UsageError(wording.noListedWords);
  return new Analyser(new ListedWords(words));
}

/** A picture stands in a message of its own. The other views take each other's place. */
function buttonsFrom(
  current: Shown,
  subject: Button['values'],
  { model }: Analyser,
  locale: Locale,
): Button[] {
  const hasPicture = (shown: Shown): boolean => shown === 'lattice' || shown === 'ruby';
  const isOffered = (shown: Shown): boolean => {
    const { needs } = VIEWS[shown];
    if (subject.words) return shown === 'rivals';
    if (shown === current || (shown === 'ruby' && current !== 'reading')) return false;
    return !needs || knows(model, needs);
  };
  return [...VIEW_NAMES, 'rivals' as const].filter(isOffered).map((shown) => ({
    label: wording.buttons[shown][locale],
    command: 'tag',
    values: { ...subject, ...(shown === 'rivals' ? { nbest: RIVALS_BY_BUTTON } : { view: shown }) },
    replaces: !hasPicture(shown) && !hasPicture(current),
  }));
}
