import type { Analyser } from '../../src/analyser/analyser.js';
import { defineCommand } from '../../src/bot/command.js';
import { excerpt } from '../../src/bot/values.js';
import { findSenryu, moraeOfTokens } from '../../src/corpus/senryu/find.js';
import { TOTAL_MORAE } from '../../src/corpus/senryu/metre.js';
import type { Wording } from '../../src/support/wording.js';
import { verseBlock } from '../verse.js';
import { check as wording } from './wording.js';

export const check = defineCommand({
  name: 'senryu check',
  japaneseName: '判定',
  description: wording.description,
  example: '目覚ましを止めた記憶がまるでない',
  anywhere: true,
  options: {
    text: {
      type: 'text',
      japaneseName: 'テキスト',
      description: wording.text,
      required: true,
      positional: true,
      maxLength: 6000,
    },
  },

  async run({ text }, request) {
    const { say } = request;
    const analyser = await request.analyser();
    const lines = findSenryu(analyser, text);
    const data = { text, lines: lines ?? null };
    if (lines)
      return { blocks: [verseBlock(lines), { kind: 'note', text: say(wording.found) }], data };
    const reason = [wording.none, whyNot(analyser, text)].map(say).join('\n');
    return { blocks: [{ kind: 'text', text: reason }], data };
  },
});

function whyNot(analyser: Analyser, text: string): Wording {
  const tokens = analyser.tokenize(text);
  const unread = tokens.find((token) => moraeOfTokens([token]) === undefined);
  if (unread) return wording.unread(excerpt(unread.surface));
  const morae = moraeOfTokens(tokens) ?? 0;
  return morae === TOTAL_MORAE ? wording.misaligned : wording.length(morae);
}
