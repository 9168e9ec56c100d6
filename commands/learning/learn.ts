import { defineCommand } from '../../src/bot/command.js';
import { learn as wording } from './wording.js';

export const learn = defineCommand({
  name: 'markov learn',
  japaneseName: '学習',
  description: wording.description,
  options: {},
  requires: 'channel-manager',
  // The reply is the members' notice, so the whole channel sees it.
  async run(_, { controls, locale, say }) {
    const notice = [wording.kept, wording.optingOut].map((phrase) => say(phrase));
    const isNew = await controls().learn(locale, [say(wording.started), ...notice].join('\n'));
    return {
      blocks: [
        { kind: 'heading', text: say(isNew ? wording.started : wording.already) },
        ...notice.map((text) => ({ kind: 'text', text }) as const),
      ],
    };
  },
});
