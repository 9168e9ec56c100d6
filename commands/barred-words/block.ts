import { defineCommand, type Request } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import type { Block, Reply } from '../../src/bot/reply.js';
import { requireRight } from '../../src/bot/request.js';
import { ruleOf } from '../../src/corpus/barred.js';
import type { Scope } from '../../src/history/controls.js';
import { UserError } from '../../src/support/errors.js';
import { parseWords, scopeOption, wordListOption } from './word-list.js';
import { block as wording } from './wording.js';

export const block = defineCommand({
  name: 'markov block',
  japaneseName: '禁止語',
  description: wording.description,
  example: 'ネタバレ、犯人',
  options: {
    word: { ...wordListOption, description: wording.word },
    scope: scopeOption,
    match: {
      type: 'choice',
      choices: { part: '部分', word: '単語' },
      default: 'part',
      japaneseName: '一致',
      description: wording.match,
    },
  },
  requires: 'channel-manager',
  private: true,
  async run({ word: typed, scope, match }, request) {
    const { caller, controls, say } = request;
    if (typed === undefined) return listing(scope, request);
    if (scope === 'server') await requireRight(caller, 'server-manager');
    const words = parseWords(typed);
    if (words.length === 0) throw new UserError(wording.empty);
    const added = await controls().block(words, { scope, match });
    const known = words.filter((word) => !added.includes(word));
    const wasSplitAtSpace = words.some((word) => typed.includes(`${word} `));
    const lines = [
      ...(added.length > 0 ? [wording.done(added, scope)] : []),
      ...(added.length > 0 && match === 'word' ? [wording.wholeWords] : []),
      ...(known.length > 0 ? [wording.already(known)] : []),
      ...(words.length > 1 && wasSplitAtSpace ? [wording.phrases] : []),
    ];
    return plainReply(lines.map(say).join('\n'));
  },
});

/** The server's words hold in the channel too, so the channel's list shows both. */
async function listing(scope: Scope, { controls, say }: Request): Promise<Reply> {
  const rows: string[][] = [];
  for (const where of new Set([scope, 'server'] as const)) {
    for (const { word, match } of (await controls().barredWords(where)).map(ruleOf)) {
      rows.push([word, say(wording.scopes[where]), say(wording.matches[match])]);
    }
  }
  const columns = wording.columns.map((title) => ({ title: say(title) }));
  const blocks: Block[] = [
    rows.length > 0 ? { kind: 'table', columns, rows } : { kind: 'text', text: say(wording.none) },
  ];
  const { barsOffensive } = await controls().settings.read();
  if (barsOffensive) blocks.push({ kind: 'note', text: say(wording.builtIn) });
  return { blocks, repeatWith: {} };
}
