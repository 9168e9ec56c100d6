import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  Client,
  Events,
  GatewayCloseCodes,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  Options,
  Routes,
  SimpleShardingStrategy,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import type { ChatEvent } from '../../history/source.js';
import { UserError } from '../../support/errors.js';
import { keepTrying } from '../shared/keep-trying.js';
import { badToken, createRest, isBadToken, restOptions } from './rest.js';
import type { Settings } from './settings.js';

export const INTENT_FIX = {
  ja: 'discord.com/developers/applications > アプリ > Bot で Message Content Intent をオンにして、再起動してください。',
  en: 'Turn on Message Content Intent at discord.com/developers/applications > your app > Bot, then restart.',
};

export interface GatewayHandlers {
  /** Called once discord.js has applied this packet to its caches, and no later one. */
  packet(packet: GatewayDispatchPayload, shard: number): void;
  status(event: Extract<ChatEvent, { kind: 'connected' | 'disconnected' }>): void;
}

/** The socket to Discord. discord.js resumes a dropped one; this mends what it gives up on. */
export class Gateway {
  /** False once Discord has refused the Message Content intent. */
  readsContent = true;
  isUp = false;
  /** A socket has begun a new session, so its coming up will be reported as a gap. */
  missedEvents = true;
  /** Holds the servers, channels and roles. It is replaced when the intents change. */
  client?: Client;
  private readonly closing = new AbortController();

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly handlers: GatewayHandlers,
  ) {}

  open(): Promise<void> {
    const { signal } = this.closing;
    return keepTrying(() => this.logIn(), { aim: 'connect to Discord', log: this.log, signal });
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.isUp = false;
    await this.client?.destroy();
  }

  private async logIn(): Promise<void> {
    await this.spareLogins();
    this.closing.signal.throwIfAborted();
    const client = this.createClient();
    this.client = client;
    let closeCode: number | undefined;
    client.on(Events.ShardDisconnect, ({ code }) => {
      closeCode = code;
    });
    try {
      await Promise.all([once(client, Events.ClientReady), client.login(this.settings.token)]);
    } catch (error) {
      await client.destroy();
      if (!this.giveUpContent(closeCode)) throw refusal(closeCode) ?? error;
      return this.logIn();
    }
    client.on(Events.ShardDisconnect, ({ code }) => void this.recover(client, code));
  }

  /** Discord resets the token of a bot that uses up a day's logins, as a crash loop would. */
  private async spareLogins(): Promise<void> {
    const { signal } = this.closing;
    const { session_start_limit: logins } = (await createRest(this.settings)
      .get(Routes.gatewayBot(), { signal })
      .catch((error: unknown) => {
        throw isBadToken(error) ? badToken() : error;
      })) as APIGatewayBotInfo;
    if (logins.remaining >= logins.total / 10) return;
    const wait = Math.ceil(logins.reset_after / (logins.remaining + 1));
    this.log.warn({ remaining: logins.remaining, wait }, 'Few Discord logins are left; waiting');
    await sleep(wait, undefined, { signal });
  }

  private giveUpContent(closeCode: number | undefined): boolean {
    if (closeCode !== GatewayCloseCodes.DisallowedIntents || !this.readsContent) return false;
    this.readsContent = false;
    this.log.warn(`Running without message content, so no channel is learned. ${INTENT_FIX.en}`);
    return true;
  }

  /** Discord closed a working socket with a code after which discord.js does not reconnect. */
  private async recover(client: Client, code: number): Promise<void> {
    if (!client.isReady()) return;
    this.giveUpContent(code);
    try {
      await client.destroy();
      await this.open();
    } catch (err) {
      if (err instanceof UserError) this.log.error(err.message);
      else this.log.error({ err }, 'Could not connect to Discord');
    }
  }

  private createClient(): Client {
    const { shards } = this.settings;
    const { Guilds, GuildMessages, MessageContent } = GatewayIntentBits;
    const keepOverLimit = ({ id }: { id: string }): boolean => id === client.user?.id;
    const client: Client = new Client({
      intents: [Guilds, GuildMessages, ...(this.readsContent ? [MessageContent] : [])],
      rest: restOptions(this.settings),
      ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
      // Until it is ready discord.js applies no change to its caches, so one server's outage
      // should not hold it long.
      waitGuildTimeout: 5000,
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        // Every server sends these at login, and the bot uses none.
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
        GuildScheduledEventManager: 0,
        StageInstanceManager: 0,
        VoiceStateManager: 0,
        PresenceManager: 0,
        GuildMemberManager: { maxSize: 200, keepOverLimit },
        UserManager: { maxSize: 10_000, keepOverLimit },
      }),
      ws: {
        buildStrategy(manager) {
          // A shard destroyed between two attempts to reconnect would go on trying for ever. Each
          // attempt first asks for its session, so that is where it is stopped.
          const { retrieveSessionInfo } = manager.options;
          manager.options.retrieveSessionInfo = (shard) =>
            client.token === null ? new Promise(() => {}) : retrieveSessionInfo(shard);
          return new SimpleShardingStrategy(manager);
        },
      },
    });
    this.listen(client);
    return client;
  }

  private listen(client: Client): void {
    // discord.js tells of a packet just before it applies it, and the next may follow at once.
    const applied: Parameters<GatewayHandlers['packet']>[] = [];
    const handOver = (): void => {
      for (const [packet, shard] of applied.splice(0)) this.handlers.packet(packet, shard);
    };
    client.on(Events.Raw, (packet: GatewayDispatchPayload, shard: number) => {
      handOver();
      if (packet.t === 'READY') this.missedEvents = true;
      applied.push([packet, shard]);
      queueMicrotask(handOver);
    });
    for (const event of [
      Events.ShardReady,
      Events.ShardResume,
      Events.ShardReconnecting,
      Events.ShardDisconnect,
    ] as const) {
      client.on(event, () => queueMicrotask(() => this.noteStatus(client)));
    }
    const report = (err: Error): void => this.log.debug({ err }, 'Discord socket error');
    client.on(Events.Error, report).on(Events.ShardError, report);
  }

  private noteStatus(client: Client): void {
    const up = client.ws.shards.every((shard) => shard.status === Status.Ready);
    if (up === this.isUp || this.closing.signal.aborted) return;
    this.isUp = up;
    const resumed = !this.missedEvents;
    if (up) this.missedEvents = false;
    this.handlers.status(up ? { kind: 'connected', resumed } : { kind: 'disconnected' });
  }
}

function refusal(closeCode: number | undefined): UserError | undefined {
  switch (closeCode) {
    case GatewayCloseCodes.AuthenticationFailed:
      return badToken();
    case GatewayCloseCodes.InvalidShard:
    case GatewayCloseCodes.ShardingRequired:
      return new UserError({
        ja: 'Discord がシャードの設定を受け付けませんでした。DISCORD_SHARD_COUNT を増やすか、設定を消してください。',
        en: 'Discord refused the shards. Raise DISCORD_SHARD_COUNT, or unset it.',
      });
    default:
      return undefined;
  }
}
