import { botPermissions } from './permissions.js';

const AUTHORISE = 'https://discord.com/oauth2/authorize';

export function inviteLink(applicationId: string): string {
  const permissions = Object.values(botPermissions).reduce((all, one) => all | one);
  return `${AUTHORISE}?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

export function instructions(token: string | undefined): string {
  const id = applicationIdIn(token) ?? 'APPLICATION_ID';
  return [
    'Discord',
    '1. At discord.com/developers/applications, open your app. Under Bot, turn on',
    '   Message Content Intent (only /markov needs it).',
    `2. Invite the bot to a server. It asks for ${Object.keys(botPermissions).join(', ')}:`,
    `   ${inviteLink(id)}`,
    '3. If you tick User Install under Installation, anyone can add /tag and /ngram to their account:',
    `   ${AUTHORISE}?client_id=${id}&integration_type=1&scope=applications.commands`,
    ...(id === 'APPLICATION_ID' ? ['APPLICATION_ID is under General Information.'] : []),
  ].join('\n');
}

/** A token begins with the bot's id in base64, and a bot shares its id with its application. */
function applicationIdIn(token = ''): string | undefined {
  const id = Buffer.from(token.replace(/^Bot\s+/i, '').split('.')[0], 'base64').toString();
  return /^\d{15,20}$/.test(id) ? id : undefined;
}
