import {
  type APIGatewayBotInfo,
  ApplicationFlags,
  PermissionsBitField,
  Routes,
  type RESTAPIPartialCurrentUserGuild as Server,
} from 'discord.js';
import { pino } from 'pino';
import type { Finding } from '../../bot/platform.js';
import { Gateway, INTENT_FIX } from './gateway.js';
import { inviteLink } from './instructions.js';
import { botPermissions } from './permissions.js';
import { createRest, isBadToken, isUnserved, TOKEN_FIX } from './rest.js';
import type { Settings } from './settings.js';

const CONTENT_FLAGS =
  ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

interface Application {
  readonly id: string;
  readonly name: string;
  readonly flags: number;
}

export async function diagnose(settings: Settings): Promise<Finding[]> {
  const rest = createRest(settings, { timeout: 5000, retries: 1 });
  try {
    const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const application =
      (await ifServed<Application>(rest.get(Routes.currentApplication()))) ??
      (await logIn(settings, gateway));
    const servers = await ifServed<Server[]>(rest.get(Routes.userGuilds()));
    return [
      { subject: 'Discord token', detail: `accepted, for ${application.name}` },
      checkIntent(application),
      checkLogins(gateway),
      ...(servers ? checkServers(servers, application) : []),
    ];
  } catch (error) {
    if (isBadToken(error)) {
      return [{ subject: 'Discord token', detail: 'DISCORD_TOKEN was refused', fix: TOKEN_FIX }];
    }
    return [
      {
        subject: 'Discord',
        detail: `no usable answer from ${new URL(settings.apiUrl).host}`,
        fix: 'Check the network, DISCORD_API_URL if it is set, and discordstatus.com.',
      },
    ];
  }
}

function ifServed<Result>(request: Promise<unknown>): Promise<Result | undefined> {
  return (request as Promise<Result>).catch((error) =>
    isUnserved(error) ? undefined : Promise.reject(error),
  );
}

/** The socket tells the same, at the cost of one of the day's logins. */
async function logIn(
  settings: Settings,
  { shards: count }: APIGatewayBotInfo,
): Promise<Application> {
  const oneShard = { ...settings, shards: { ids: [0], count } };
  const gateway = new Gateway(oneShard, pino({ enabled: false }), { packet() {}, status() {} });
  try {
    await gateway.open();
    const user = gateway.client?.user;
    if (!user) throw new Error('The socket did not open');
    return { id: user.id, name: user.username, flags: gateway.readsContent ? CONTENT_FLAGS : 0 };
  } finally {
    await gateway.close();
  }
}

function checkIntent({ flags }: Application): Finding {
  const subject = 'Discord Message Content intent';
  if (flags & CONTENT_FLAGS) return { subject, detail: 'on' };
  return { subject, detail: 'off, so no channel can be learned', fix: INTENT_FIX };
}

function checkLogins({ session_start_limit: { remaining, total } }: APIGatewayBotInfo): Finding {
  const fix = 'Find what restarts the bot so often: Discord resets a token that runs out.';
  const detail = `${remaining} of ${total} left today`;
  return { subject: 'Discord logins', detail, fix: remaining < total / 2 ? fix : undefined };
}

function checkServers(servers: readonly Server[], application: Application): Finding[] {
  const subject = 'Discord servers';
  const fix = `Invite the bot with ${inviteLink(application.id)}`;
  if (servers.length === 0) return [{ subject, detail: 'the bot is in no server', fix }];
  const lacking = servers.flatMap((server) => {
    const held = new PermissionsBitField(BigInt(server.permissions));
    const missing = Object.entries(botPermissions).filter(([, bit]) => !held.has(bit));
    const detail = `${server.name} does not grant ${missing.map(([name]) => name).join(', ')}`;
    return missing.length > 0 ? [{ subject, detail, fix }] : [];
  });
  return lacking.length > 0 ? lacking : [{ subject, detail: 'every permission is granted' }];
}
