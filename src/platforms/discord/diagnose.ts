import {
  type APIGatewayBotInfo,
  ApplicationFlags,
  ApplicationIntegrationType,
  PermissionsBitField,
  type REST,
  Routes,
  type RESTAPIPartialCurrentUserGuild as Server,
} from 'discord.js';
import { pino } from 'pino';
import type { Catalogue, Finding } from '../../bot/platform.js';
import { UserError } from '../../support/errors.js';
import {
  type Application,
  ENDPOINT_FIX,
  ENDPOINT_PROBLEM,
  fetchApplication,
  installTypes,
  registerCommands,
} from './application.js';
import { Gateway, INTENT_FIX } from './gateway.js';
import { inviteLink } from './instructions.js';
import { botPermissions } from './permissions.js';
import { createRest, isBadToken, isUnserved, TOKEN_FIX } from './rest.js';
import type { Settings } from './settings.js';

const CONTENT_FLAGS =
  ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

export async function diagnose(settings: Settings, catalogue: Catalogue): Promise<Finding[]> {
  const rest = createRest(settings, { timeout: 5000, retries: 1 });
  try {
    const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const application = (await fetchApplication(rest)) ?? (await logIn(settings, gateway));
    const servers = await ifServed<Server[]>(rest.get(Routes.userGuilds()));
    return [
      { subject: 'Discord token', detail: `accepted, for ${application.name}` },
      checkIntent(application),
      await checkCommands(rest, application, catalogue),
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
    return {
      id: user.id,
      name: user.username,
      flags: (gateway.readsContent ? CONTENT_FLAGS : 0) as ApplicationFlags,
    };
  } finally {
    await gateway.close();
  }
}

function checkIntent({ flags }: Application): Finding {
  const subject = 'Discord Message Content intent';
  if (flags & CONTENT_FLAGS) return { subject, detail: 'on' };
  return { subject, detail: 'off, so no channel can be learned', fix: INTENT_FIX };
}

/** Only registering the commands shows whether Discord takes them. */
async function checkCommands(
  rest: REST,
  application: Application,
  catalogue: Catalogue,
): Promise<Finding> {
  const subject = 'Discord commands';
  if (application.interactions_endpoint_url)
    return { subject, detail: ENDPOINT_PROBLEM, fix: ENDPOINT_FIX };
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  if (installTypes(application)?.includes(GuildInstall) === false) {
    const fix =
      'Tick Guild Install at discord.com/developers/applications > your app > Installation.';
    return { subject, detail: 'the app cannot be installed to a server', fix };
  }
  try {
    const { types } = await registerCommands(rest, application.id, catalogue);
    const where = types.includes(UserInstall) ? 'servers and user installs' : 'servers';
    return { subject, detail: `registered, for ${where}` };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const fix = 'Check the app at discord.com/developers/applications, and update wakachi.';
    return { subject, detail: error.message, fix };
  }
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
