import type { Option, Request } from '../src/bot/command.js';
import type { Block } from '../src/bot/reply.js';
import type { BarredWord } from '../src/corpus/barred.js';
import { Corpus } from '../src/corpus/corpus.js';
import type { NamedChannel } from '../src/history/directory.js';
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
  /** Part of the history is withheld, after a gap. */
  readonly isPartial?: boolean;
  /** What a button must pass to work on the same history again. */
  readonly from?: 'channel' | 'server';
  /** Whether the caller may use this member's messages apart from the rest. */
  maySingleOut(member: string): Promise<boolean>;
}

export const fromOption = {
  type: 'choice',
  choices: { channel: 'チャンネル', server: 'サーバー' },
  japaneseName: '範囲',
  description: {
    ja: 'このチャンネルの履歴だけか、サーバーで共有中のチャンネルの履歴か',
    en: "This channel's history alone, or that of the channels that the server shares",
  },
  chatOnly: true,
} as const satisfies Option;

/** More names than this would be longer than the answer. */
const NAMED_CHANNELS = 3;

interface Wanted {
  /** Left out, it is the channel, unless that has too little history and others are shared. */
  readonly from?: 'channel' | 'server';
  /** The caller's own messages, in place of any history. They are not stored. */
  readonly texts?: readonly string[];
  /** The member whose messages will be singled out. */
  readonly user?: string;
  /** The memory that heavy work on a history will take. The command waits until that much is free. */
  readonly bytes?: (corpus: Corpus) => number;
}

const noConsent: Wording = {
  ja: 'そのメンバーはものまねを許可していません。本人が /markov imitate を実行すると使えます。',
  en: 'That member has not agreed to be imitated. They can agree with /markov imitate.',
};

const noAuthors: Wording = {
  ja: '渡したテキストには発言者がいないため、user は指定できません。',
  en: 'A text of your own has no authors, so user cannot go with it.',
};

/** Every command that reads messages gets them here, once the caller's right to them is checked. */
export async function openSource(
  request: Request,
  { texts, user, bytes, from }: Wanted = {},
): Promise<Source> {
  if (texts) {
    if (user !== undefined) throw new UserError(noAuthors);
    const corpus = Corpus.of(await request.analyser(), texts);
    return {
      corpus,
      barredWords: [],
      notes: [],
      isGrowing: false,
      maySingleOut: async () => false,
    };
  }
  const { id, operator } = request.caller;
  const view = await request.history(bytes, from ?? 'either');
  const maySingleOut = async (member: string): Promise<boolean> =>
    member === id || operator || view.allowsImitation(member);
  if (user !== undefined && !(await maySingleOut(user))) throw new UserError(noConsent);
  const { corpus, barredWords, backfill, check, sharedFrom } = view;
  return {
    corpus,
    barredWords,
    notes: sharedFrom ? [sharedNote(sharedFrom)] : [],
    isGrowing: backfill === 'running',
    isPartial: check !== undefined,
    from: sharedFrom ? 'server' : from,
    maySingleOut,
  };
}

function sharedNote(channels: readonly NamedChannel[]): Wording {
  const names = channels.slice(0, NAMED_CHANNELS).map(({ name }) => `#${name}`);
  const more = channels.length - names.length;
  return {
    ja: `共有中のチャンネル（${names.join('、')}${more > 0 ? ` ほか ${more} 件` : ''}）の履歴を使いました。`,
    en: `From the shared channels: ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
  };
}

/** One block for all the notes, or none. */
export function noteBlocks(notes: readonly Wording[], { say }: Pick<Request, 'say'>): Block[] {
  return notes.length === 0 ? [] : [{ kind: 'note', text: notes.map(say).join('\n') }];
}
