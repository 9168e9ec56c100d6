import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { ON_OFF } from '../../src/bot/values.js';
import { share as wording } from './wording.js';

export const share = defineCommand({
  name: 'markov share',
  japaneseName: '共有',
  description: wording.description,
  example: 'on',
  options: {
    state: {
      type: 'choice',
      choices: ON_OFF,
      japaneseName: '設定',
      description: wording.state,
      positional: true,
    },
  },
  requires: 'channel-manager',
  // The reply to a change is the members' notice, so the whole channel sees it.
  async run({ state }, { controls, locale, say }) {
    const { settings } = controls();
    if (state !== undefined) {
      const [heading, ...lines] = wording.notice[state];
      const notice = [heading, ...lines].map((phrase) => phrase[locale]).join('\n');
      if (await settings.share(state === 'on', notice)) {
        const texts = lines.map((line) => ({ kind: 'text', text: say(line) }) as const);
        return { blocks: [{ kind: 'heading', text: say(heading) }, ...texts] };
      }
    }
    const { isSharing } = await settings.read();
    return { ...plainReply(say(isSharing ? wording.isOn : wording.isOff)), private: true };
  },
});
