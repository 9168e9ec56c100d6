import type { Analyser } from '../../src/analyser/analyser.js';
import type { Knowledge } from '../../src/analyser/grammar/support.js';
import type { Analysis } from '../../src/analyser/token.js';
import type { Block } from '../../src/bot/reply.js';
import type { Locale } from '../../src/support/wording.js';
import { splitSentence } from './passages.js';
import { detailBlocks, tableBlocks } from './table.js';

type Render = (best: Analysis, locale: Locale, analyser: Analyser) => Block[];

interface View {
  readonly needs?: Knowledge;
  /** The grammar's tables are loaded by the first call that wants them. */
  load(): Promise<Render>;
}

export const VIEW_NAMES = [
  'table',
  'phrases',
  'school',
  'reading',
  'ruby',
  'detail',
  'lattice',
] as const;

/** `rivals` has no name of its own: it is what `nbest` shows. */
export type Shown = (typeof VIEW_NAMES)[number] | 'rivals';

const split: Render = ({ text, tokens }) => [splitSentence(text, tokens)];
const reading: View = {
  needs: 'readings',
  load: async () => (await import('./reading.js')).readingBlocks,
};

/** The text of each view. `ruby` and `lattice` add a picture to it. */
export const VIEWS: Record<Shown, View> = {
  table: { load: async () => tableBlocks },
  phrases: { needs: 'conjugations', load: async () => (await import('./phrases.js')).phraseBlocks },
  school: { needs: 'conjugations', load: async () => (await import('./school.js')).schoolBlocks },
  reading,
  ruby: reading,
  detail: {
    load:
      async () =>
      (...args) => [...split(...args), ...detailBlocks(args[0], args[1])],
  },
  lattice: { load: async () => split },
  rivals: { load: async () => split },
};
