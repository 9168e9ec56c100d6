import type { Request } from '../src/bot/command.js';
import type { Block } from '../src/bot/reply.js';
import type { BarredWord } from '../src/corpus/barred.js';
import { Corpus } from '../src/corpus/corpus.js';
import { UserError } from '../src/support/errors.js';
import type { Wording } from '../src/support/wording.js';

/** The messages that a command works on. */
export interface Source {
  readonly corpus: Corpus;
  readonly barredWords: readonly BarredWord[];
  /** What an answer must say of where they came from. */
  readonly notes: readonly Wording[];
  /** More of the channel's past is on its way. */
  readonly isGrowing: boolean;
}

interface Wanted {
  /** The caller's own messages, in place of any history. They are not stored. */
  readonly texts?: readonly string[];
  /** The member whose messages will be singled out. */
  readonly user?: string;
  /** The memory that heavy work on a history will take. The command waits until that much is free. */
  readonly bytes?: (corpus: Corpus) => number;
}

const noConsent: Wording = {
  ja: 'そのメンバーは真似を許可していません。本人が /markov imitate を実行すると使えます。',
  en: 'That member has not agreed to be imitated. They can agree with /markov imitate.',
};

const noAuthors: Wording = {
  ja: '渡したテキストには発言者がいないため、user は指定できません。',
  en: 'A text of your own has no authors, so user cannot go with it.',
};

/** Every command that reads messages gets them here, once the caller's right to them is checked. */
export async function openSource(
  request: Request,
  { texts, user, bytes }: Wanted = {},
): Promise<Source> {
  if (texts) {
    if (user !== undefined) throw new UserError(noAuthors);
    const corpus = Corpus.of(await request.analyser(), texts);
    return { corpus, barredWords: [], notes: [], isGrowing: false };
  }
  const { id, operator } = request.caller;
  const view = await request.history(bytes);
  const needsConsent = user !== undefined && user !== id && !operator;
  if (needsConsent && !(await view.allowsImitation(user))) throw new UserError(noConsent);
  const { corpus, barredWords, backfill } = view;
  return { corpus, barredWords, notes: [], isGrowing: backfill === 'running' };
}

/** One block for all the notes, or none. */
export function noteBlocks(notes: readonly Wording[], { say }: Pick<Request, 'say'>): Block[] {
  return notes.length === 0 ? [] : [{ kind: 'note', text: notes.map(say).join('\n') }];
}
