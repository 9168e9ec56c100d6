import type { Request } from '../../src/bot/command.js';
import type { Block, Reply } from '../../src/bot/reply.js';
import type { LearningChannel } from '../../src/history/settings.js';
import { UserError } from '../../src/support/errors.js';
import type { Wording } from '../../src/support/wording.js';
import { panel as wording } from './wording.js';

/** Every setting of this channel and its server, and the channels that are learning. */
export async function panel({ controls, say }: Request, isChanged: boolean): Promise<Reply> {
  const here = controls();
  const [current, ownWords, serverWords, channels] = await Promise.all([
    here.settings.read(),
    here.barredWords('channel'),
    here.barredWords('server'),
    // The settings are saved by now, and must be shown even if the platform lists no channels.
    here.settings
      .learningChannels()
      .catch((error) => (error instanceof UserError ? error : Promise.reject(error))),
  ]);
  const { clock } = current;
  const section = (heading: Wording, lines: readonly Wording[]): Block[] => [
    { kind: 'heading', text: say(heading) },
    { kind: 'text', text: lines.map(say).join('\n') },
  ];
  const blocks: Block[] = [
    ...(isChanged ? [{ kind: 'text', text: say(wording.saved) } as const] : []),
    ...section(wording.channel, [
      wording.learning(current.isLearning),
      wording.sharing(current.isSharing),
      wording.chatter(current.chatter),
      wording.coolDown(current.coolDownMinutes),
      wording.senryu(current.watchesSenryu),
      wording.digest(current.digest),
      wording.filter(current.barsOffensive),
      wording.barred(ownWords.length),
    ]),
    ...section(wording.server, [
      wording.quiet(clock.quietHours),
      wording.timeZone(clock.timeZone),
      wording.barred(serverWords.length),
    ]),
    ...section(wording.channels, channelLines(channels)),
    ...section(wording.changing, wording.howToChange),
  ];
  return { blocks };
}

function channelLines(channels: readonly LearningChannel[] | UserError): Wording[] {
  if (channels instanceof UserError) return [channels.wording];
  if (channels.length === 0) return [wording.noChannels];
  return channels.toSorted((a, b) => a.name.localeCompare(b.name)).map(wording.channelLine);
}
