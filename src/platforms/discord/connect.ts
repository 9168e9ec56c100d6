import { GatewayDispatchEvents as Dispatch } from 'discord.js';
import type { Logger } from 'pino';
import type { Bot, Connection } from '../../bot/platform.js';
import { Tasks } from '../../support/tasks.js';
import { keepTrying } from '../shared/keep-trying.js';
import { Listener } from '../shared/listener.js';
import { ObstacleCache } from '../shared/obstacle-cache.js';
import { checkApplication, type Registered, registerCommands } from './application.js';
import { answerInteraction } from './calls.js';
import { followPacket } from './events.js';
import { Gateway } from './gateway.js';
import { DiscordHistory } from './history.js';
import { commandMention } from './markdown.js';
import { hasPosted, post, withAllowedFiles } from './post.js';
import { capacity } from './render.js';
import { createRest } from './rest.js';
import { Servers } from './servers.js';
import type { Session } from './session.js';
import type { Settings } from './settings.js';

/** History leaves the rest of the bot's requests to replies and look-ups. */
const HISTORY_SHARE = 0.9;

export async function connect(settings: Settings, bot: Bot, log: Logger): Promise<Connection> {
  const closing = new AbortController();
  const tasks = new Tasks(log);
  const listener = new Listener(bot, 'discord');
  // Answers to interactions do not count towards Discord's limit, and little else goes this way.
  const rest = createRest(settings, { globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  let registering: Promise<void> | undefined;
  let registered: Registered | undefined;
  let refusal: Error | undefined;

  const gateway = new Gateway(settings, log, {
    status: (event) => void listener.observe(event),
    packet(packet, shard) {
      for (const server of servers.follow(packet, shard)) {
        void listener.observe({ kind: 'server-removed', server });
      }
      if (packet.t === Dispatch.Ready && shard === 0) {
        const register = async (): Promise<void> => {
          registered = await registerCommands(rest, packet.d.application.id, bot).catch((error) => {
            refusal = error;
            throw error;
          });
          refusal = undefined;
        };
        registering ??= keepTrying(register, {
          aim: 'register the Discord commands',
          log,
          signal: closing.signal,
        }).catch((error: Error) => log.error(error.message));
      }
      if (packet.t === Dispatch.InteractionCreate) {
        tasks.start('Could not answer on Discord', () => answerInteraction(packet.d, session));
      } else {
        tasks.start('Could not follow a Discord event', () => followPacket(packet, session));
      }
    },
  });
  const servers = new Servers(gateway, rest);
  const privateThreads = new ObstacleCache();
  const session: Session = { bot, listener, gateway, servers, rest, privateThreads };

  const globalRequestsPerSecond = Math.ceil(settings.requestsPerSecond * HISTORY_SHARE);
  const historyRest = createRest(settings, { globalRequestsPerSecond });
  bot.attach({
    source: new DiscordHistory(session, historyRest),
    capacity,
    commandPrefix: '/',
    menu: {
      mention(command) {
        // A group of commands cannot be run, so it has nothing to click.
        if (!bot.commands.some(({ name }) => name === command)) return undefined;
        const id = registered?.commands.find(({ name }) => name === command.split(' ')[0])?.id;
        return id && commandMention(command, id);
      },
    },
    spoiler: /\|\|.+\|\|/s,
    post: (place, message, key) =>
      post(rest, place, withAllowedFiles(message, place, servers), { key }),
    hasPosted: (...sought) => hasPosted(historyRest, ...sought),
  });
  await gateway.open();
  await registering;

  return {
    isUp: () => gateway.isUp && refusal === undefined,
    // discord.js drops a token that was refused once.
    check: () => checkApplication(rest.setToken(settings.token)),
    async close() {
      closing.abort();
      await gateway.close();
      await tasks.finish();
    },
  };
}
