import { defineCommand, type Request } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { requireRight } from '../../src/bot/request.js';
import { matching } from '../../src/bot/suggestions.js';
import { excerpt } from '../../src/bot/values.js';
import { type BarredWord, ruleOf } from '../../src/corpus/barred.js';
import { fold } from '../../src/corpus/fold.js';
import { OFFENSIVE_WORDS } from '../../src/corpus/offensive-words.js';
import type { Scope } from '../../src/history/controls.js';
import { UserError } from '../../src/support/errors.js';
import type { Wording } from '../../src/support/wording.js';
import { parseWords, scopeOption, wordListOption } from './word-list.js';
import { unblock as wording } from './wording.js';

export const unblock = defineCommand({
  name: 'markov unblock',
  japaneseName: '禁止解除',
  description: wording.description,
  example: 'ネタバレ、犯人',
  options: {
    word: {
      ...wordListOption,
      description: wording.word,
      required: true,
      async suggest(typed, { controls, caller }, { scope }) {
        if (scope === 'server') await requireRight(caller, 'server-manager');
        const barred = await controls().barredWords(scope === 'server' ? scope : 'channel');
        return matching(
          barred.map((item) => ruleOf(item).word),
          typed,
        );
      },
    },
    scope: scopeOption,
  },
  requires: 'channel-manager',
  private: true,
  async run({ word: typed, scope }, request) {
    const { caller, controls, say } = request;
    if (scope === 'server') await requireRight(caller, 'server-manager');
    // A barred phrase can be named as the list shows it, without quotation marks.
    const phrase = await controls().unblock([typed], scope);
    const words = phrase.length > 0 ? phrase : parseWords(typed);
    const removed = phrase.length > 0 ? phrase : await controls().unblock(words, scope);
    const remaining = await stillBarred(words, scope, request);
    if (removed.length === 0 && remaining.length === 0) {
      throw new UserError(wording.unknown([excerpt(typed)]));
    }
    const isExplained = (word: string): boolean =>
      removed.includes(word) || remaining.some(({ words }) => words.includes(word));
    const unknown = words.filter((word) => !isExplained(word));
    const lines = [
      ...(removed.length > 0 ? [wording.done(removed)] : []),
      ...remaining.map(({ words, why }) => why(words)),
      ...(unknown.length > 0 ? [wording.unknown(unknown)] : []),
    ];
    return plainReply(lines.map(say).join('\n'));
  },
});

/** The words that another list bars here, by list. */
async function stillBarred(
  words: readonly string[],
  scope: Scope,
  { controls }: Request,
): Promise<{ words: string[]; why(words: readonly string[]): Wording }[]> {
  const other = scope === 'server' ? 'channel' : 'server';
  const { barsOffensive } = await controls().settings.read();
  const among = (list: readonly BarredWord[]): string[] => {
    const barred = new Set(list.map((item) => fold(ruleOf(item).word)));
    return words.filter((word) => barred.has(fold(word)));
  };
  return [
    { words: among(await controls().barredWords(other)), why: wording.barredIn[other] },
    { words: among(barsOffensive ? OFFENSIVE_WORDS : []), why: wording.builtIn },
  ].filter((list) => list.words.length > 0);
}
