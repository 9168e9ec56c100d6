import { defineCommand } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import { stateOption } from '../state-option.js';
import { share as wording } from './wording.js';

export const share = defineCommand({
  name: 'markov share',
  japaneseName: '共有',
  description: wording.description,
  example: 'on',
  options: { state: { ...stateOption, description: wording.state } },
  requires: 'channel-manager',
  // The reply to a change is the members' notice, so the whole channel sees it.
  async run({ state }, { controls, locale, say }) {
    const { settings } = controls();
    if (state !== undefined) {
      const [heading, ...lines] = wording.notice[state];
      const notice = [heading, ...lines].map((phrase) => phrase[locale]).join('\n');
      const onceShown = await settings.share(state === 'on', notice);
      if (onceShown) {
        const texts = lines.map((line) => ({ kind: 'text', text: say(line) }) as const);
        return { blocks: [{ kind: 'heading', text: say(heading) }, ...texts], onceShown };
      }
    }
    const { isSharing } = await settings.read();
    return { ...plainReply(say(isSharing ? wording.isOn : wording.isOff)), private: true };
  },
});
