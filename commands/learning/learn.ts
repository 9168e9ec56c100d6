import { defineCommand } from '../../src/bot/command.js';
import { learn as wording } from './wording.js';

export const learn = defineCommand({
  name: 'markov learn',
  japaneseName: '学習',
  description: wording.description,
  options: {
    scope: {
      type: 'choice',
      choices: { channel: 'チャンネル', category: 'カテゴリー' },
      default: 'channel',
      japaneseName: '範囲',
      description: wording.scope,
      positional: true,
    },
  },
  requires: 'channel-manager',
  async run({ scope }, { controls, locale, say }) {
    const lines = [wording.kept, wording.optingOut];
    const notice = [wording.started, ...lines].map((phrase) => phrase[locale]).join('\n');
    if (scope === 'category') {
      const outcomes = await controls().learnCategory(locale, notice);
      const text = outcomes.map((it) => say(wording.outcome(it))).join('\n');
      // Each channel has had its own notice, and this list may name private ones.
      return {
        private: true,
        blocks: [
          { kind: 'heading', text: say(wording.category) },
          { kind: 'text', text },
        ],
      };
    }
    // The reply is the members' notice, so the whole channel sees it.
    const onceShown = await controls().prepareToLearn(locale, notice);
    return {
      onceShown,
      blocks: [
        { kind: 'heading', text: say(onceShown ? wording.started : wording.already) },
        ...lines.map((line) => ({ kind: 'text', text: say(line) }) as const),
      ],
    };
  },
});
