import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationFlags,
  PermissionsBitField,
  type REST,
  type RESTAPIPartialCurrentUserGuild,
  Routes,
} from 'discord.js';
import type { Finding } from '../../bot/platform.js';
import { INTENT_FIX } from './gateway.js';
import { inviteLink } from './instructions.js';
import { botPermissions } from './permissions.js';
import { createRest, isBadToken, TOKEN_FIX } from './rest.js';
import type { Settings } from './settings.js';

export async function diagnose(settings: Settings): Promise<Finding[]> {
  const rest = createRest(settings, { timeout: 5000, retries: 1 });
  try {
    const gateway = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    return [
      { subject: 'Discord token', detail: `accepted, for ${application.name}` },
      checkIntent(application),
      checkLogins(gateway),
      ...(await checkServers(rest, application)),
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

function checkIntent({ flags }: APIApplication): Finding {
  const subject = 'Discord Message Content intent';
  const on = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
  if (flags & on) return { subject, detail: 'on' };
  return { subject, detail: 'off, so no channel can be learned', fix: INTENT_FIX };
}

function checkLogins({ session_start_limit: { remaining, total } }: APIGatewayBotInfo): Finding {
  const fix = 'Find what restarts the bot so often: Discord resets a token that runs out.';
  const detail = `${remaining} of ${total} left today`;
  return { subject: 'Discord logins', detail, fix: remaining < total / 2 ? fix : undefined };
}

async function checkServers(rest: REST, application: APIApplication): Promise<Finding[]> {
  const subject = 'Discord servers';
  const fix = `Invite the bot with ${inviteLink(application.id)}`;
  const servers = (await rest.get(Routes.userGuilds())) as RESTAPIPartialCurrentUserGuild[];
  if (servers.length === 0) return [{ subject, detail: 'the bot is in no server', fix }];
  const lacking = servers.flatMap((server) => {
    const held = new PermissionsBitField(BigInt(server.permissions));
    const missing = Object.entries(botPermissions).filter(([, bit]) => !held.has(bit));
    const detail = `${server.name} does not grant ${missing.map(([name]) => name).join(', ')}`;
    return missing.length > 0 ? [{ subject, detail, fix }] : [];
  });
  return lacking.length > 0 ? lacking : [{ subject, detail: 'every permission is granted' }];
}
