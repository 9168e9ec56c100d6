import { defineCommand, type Request } from '../../src/bot/command.js';
import { plainReply } from '../../src/bot/plain-reply.js';
import type { Reply } from '../../src/bot/reply.js';
import { BarredWords } from '../../src/corpus/barred.js';
import { findSenryu } from '../../src/corpus/senryu/find.js';
import { openSource } from '../source.js';
import { stateOption } from '../state-option.js';
import { verseBlock } from '../verse.js';
import { watch as wording } from './wording.js';

export const watch = defineCommand({
  name: 'senryu watch',
  japaneseName: '見張り',
  description: wording.description,
  example: 'on',
  options: { state: { ...stateOption, description: wording.state } },
  requires: 'channel-manager',
  // Members are told when the bot begins or stops quoting them.
  async run({ state }, { controls, locale, say }) {
    const { settings } = controls();
    const { watchesSenryu: wasOn } = await settings.read();
    const isOn = state === undefined ? wasOn : state === 'on';
    const notice = isOn ? wording.on : wording.off;
    const reply = plainReply(say(notice));
    if (isOn === wasOn) return { ...reply, private: true };
    return { ...reply, onceShown: await settings.watchSenryu(isOn, notice[locale]) };
  },
});

/** A member's message set out as a poem, if it holds one that the bot may repeat. */
export async function noticeSenryu(text: string, request: Request): Promise<Reply | undefined> {
  const lines = findSenryu(await request.analyser(), text);
  if (!lines) return undefined;
  const { corpus, barredWords } = await openSource(request, { from: 'channel' });
  // Loading the channel may have taken seconds, so this is asked last.
  if (await request.controls().hasOptedOut()) return undefined;
  if (BarredWords.in(corpus.stream, barredWords).inAnyForm(lines.join(''))) return undefined;
  return { blocks: [verseBlock(lines), { kind: 'note', text: request.say(wording.found) }] };
}
