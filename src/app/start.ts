import type { Logger } from 'pino';
import { createVoice } from '../../commands/conversation/index.js';
import { commands, groups } from '../../commands/index.js';
import { createBot } from '../bot/bot.js';
import type { Bot, Connection, Environment, Platform } from '../bot/platform.js';
import { openHistory } from '../history/open.js';
import { platforms as everyPlatform } from '../platforms/index.js';
import { UserError } from '../support/errors.js';
import { joinLines, type Wording } from '../support/wording.js';
import { withCache } from './cached-model.js';
import { type Health, type HealthEndpoint, monitor, serveHealth } from './health.js';
import { createLog } from './log.js';
import { installedModels } from './models.js';
import { keepSchedule } from './schedule.js';
import { readSettings, requireSecret } from './settings.js';

export interface RunningBot {
  readonly bot: Bot;
  readonly healthPort?: number;
  /** Delivers the answers in flight, stores the messages heard, and closes everything. */
  stop(): Promise<void>;
}

interface StartOptions {
  readonly log?: Logger;
  readonly platforms?: readonly Platform[];
}

/** The platforms whose tokens are set. Throws a UserError if there is none. */
export function configuredPlatforms(
  environment: Environment,
  platforms: readonly Platform[],
): Platform[] {
  const configured = platforms.filter((platform) => platform.isConfigured(environment));
  if (configured.length > 0) return configured;
  const tokens = platforms.map(({ questions }) => questions[0].setting);
  throw new UserError({
    ja: `トークンが設定されていません。\`wakachi init\` を実行するか、.env に ${tokens.join(' か ')} を書いてください。\`wakachi chat\` ならトークンなしで試せます。`,
    en: `No token is set. Run \`wakachi init\`, or set ${tokens.join(' or ')}; \`wakachi chat\` needs none.`,
  });
}

/** Starts the bot on every platform whose tokens are set. It rejects only if all of them refuse. */
export async function startBot(
  environment: Environment,
  { platforms = everyPlatform, ...options }: StartOptions = {},
): Promise<RunningBot> {
  const settings = readSettings(environment);
  const configured = configuredPlatforms(environment, platforms);
  const secret = requireSecret(settings);
  const log = options.log ?? createLog(settings.logLevel);
  const { database, memoryMb, locale } = settings;
  const models = installedModels(settings);
  // Load the operator's own models now, so that a broken one stops the start.
  for (const [name, load] of models) if (settings.models.get(name) !== name) load();

  const opening = openHistory({
    database,
    secret,
    memoryMb,
    locale,
    analyser: withCache(),
    log,
  });
  // The store's thread starts while the SDKs load. A failure to load is reported on connecting.
  const preloading = Promise.allSettled(configured.map((platform) => platform.preload?.()));
  const [history] = await Promise.all([opening, preloading]);
  history.warm();
  const bot = createBot({ commands, groups, models, locale, log, history, voice: createVoice() });
  const stopSchedule = keepSchedule(bot);
  const connections = new Map<string, Connection>();
  const monitors = new Map<string, () => Promise<boolean>>();
  let endpoint: HealthEndpoint | undefined;

  const checkHealth = async (): Promise<Health> => {
    const states = configured.map(async ({ name }) => [
      name,
      (await monitors.get(name)?.()) ? 'up' : 'down',
    ]);
    const [entries, problem] = await Promise.all([Promise.all(states), history.health()]);
    return {
      connections: Object.fromEntries(entries),
      store: problem === undefined ? 'up' : 'down',
    };
  };

  /** Gives the reason, in one line, if the platform refuses. */
  const connect = async (platform: Platform): Promise<Wording | undefined> => {
    const platformLog = log.child({ platform: platform.name });
    try {
      const connection = await platform.connect(environment, bot, platformLog);
      connections.set(platform.name, connection);
      monitors.set(platform.name, monitor(connection, platformLog));
      return undefined;
    } catch (error) {
      if (error instanceof UserError) return error.wording;
      platformLog.error({ err: error }, 'could not connect');
      return {
        ja: `${platform.name} に接続できませんでした。\`wakachi doctor\` で原因を調べられます。`,
        en: `Could not connect to ${platform.name}. \`wakachi doctor\` may tell why.`,
      };
    }
  };

  const close = async (): Promise<void> => {
    await stopSchedule();
    const closing = [...connections].map(([platform, connection]) =>
      connection.close().catch((err) => log.error({ err, platform }, 'could not close')),
    );
    await Promise.all(closing);
    await endpoint?.close();
    await history.close();
  };

  try {
    endpoint = settings.health && (await serveHealth(settings.health, checkHealth));
    const refusals = (await Promise.all(configured.map(connect))).filter((it) => it !== undefined);
    if (connections.size === 0) throw new UserError(joinLines(refusals));
    // These lines are ours, about settings: they quote no message and no token.
    for (const refusal of refusals) log.error(refusal.en);
  } catch (error) {
    await close();
    throw error;
  }
  log.info({ platforms: [...connections.keys()], healthPort: endpoint?.port }, 'ready');

  let stopped: Promise<void> | undefined;
  return {
    bot,
    healthPort: endpoint?.port,
    stop() {
      stopped ??= close().then(() => log.info('stopped'));
      return stopped;
    },
  };
}
