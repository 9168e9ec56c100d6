import { createVoice } from '../../commands/conversation/index.js';
import { commands, groups } from '../../commands/index.js';
import { createBot } from '../bot/bot.js';
import type { Environment } from '../bot/platform.js';
import { openMemoryHistory } from '../history/open.js';
import { loadAnalyser } from '../models/load.js';
import { PLATFORM, place, SampleChannel, you } from '../platforms/terminal/channel.js';
import { TerminalSession } from '../platforms/terminal/session.js';
import { welcome } from '../platforms/terminal/wording.js';
import { createLog } from './log.js';
import { installedModels } from './models.js';
import { readSettings } from './settings.js';

interface TrialChat {
  readonly welcome: string;
  /** The lines that answer a typed one. Whatever it set going has finished by then. */
  enter(line: string): Promise<string[]>;
  close(): Promise<void>;
}

/** The whole bot on the sample channel, which is learned already. It needs no token or secret. */
export async function startTrial(
  environment: Environment,
  linesPerPage = Infinity,
): Promise<TrialChat> {
  const settings = readSettings(environment);
  const { locale } = settings;
  const log = createLog('error');
  const history = await openMemoryHistory({ analyser: loadAnalyser(), log, locale });
  const bot = createBot({
    commands,
    groups,
    models: installedModels(settings),
    locale,
    log,
    history,
    voice: createVoice(),
  });
  const channel = new SampleChannel();
  const session = new TerminalSession(bot, channel, linesPerPage);

  await bot.observe(PLATFORM, { kind: 'connected', resumed: true });
  await history.controls(PLATFORM, place, you.id).learn(locale);
  for (const member of channel.members) {
    await history.controls(PLATFORM, place, member).allowImitation(true);
  }
  await history.idle();

  return {
    welcome: welcome(channel.members)[locale],
    async enter(line) {
      const lines = await session.enter(line);
      await history.idle();
      return lines;
    },
    close: () => history.close(),
  };
}
