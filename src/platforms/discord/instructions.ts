import type { Wording } from '../../support/wording.js';
import { botPermissions, japanesePermissions, permissionNames } from './permissions.js';

const AUTHORISE = 'https://discord.com/oauth2/authorize';

export function inviteLink(applicationId: string): string {
  const permissions = Object.values(botPermissions).reduce((all, one) => all | one);
  return `${AUTHORISE}?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

export function instructions(token: string | undefined): Wording {
  const id = applicationIdIn(token) ?? 'APPLICATION_ID';
  const userLink = `${AUTHORISE}?client_id=${id}&integration_type=1&scope=applications.commands`;
  const ja = [
    'Discord',
    '1. discord.com/developers/applications でアプリを開き、Bot のページで',
    '   Message Content Intent をオンにします（チャンネルの学習に必要です）。',
    '2. 次のリンクから、ボットをサーバーに招待します。',
    `   ${inviteLink(id)}`,
    `   求める権限は${japanesePermissions(permissionNames)}です。`,
    '3. Installation のページで User Install にチェックを入れると、次のリンクから',
    '   だれでも /tag と /ngram を自分のアカウントに追加できます（任意）。',
    `   ${userLink}`,
    ...(id === 'APPLICATION_ID'
      ? ['リンクの APPLICATION_ID は、General Information のページにある ID に置き換えてください。']
      : []),
  ];
  const en = [
    'Discord',
    '1. At discord.com/developers/applications, open your app. Under Bot, turn on',
    '   Message Content Intent (needed to learn a channel).',
    `2. Invite the bot to a server. It asks for ${permissionNames.join(', ')}:`,
    `   ${inviteLink(id)}`,
    '3. If you tick User Install under Installation, anyone can add /tag and /ngram to their account:',
    `   ${userLink}`,
    ...(id === 'APPLICATION_ID' ? ['APPLICATION_ID is under General Information.'] : []),
  ];
  return { ja: ja.join('\n'), en: en.join('\n') };
}

/** A token begins with the bot's id in base64, and a bot shares its id with its application. */
function applicationIdIn(token = ''): string | undefined {
  const id = Buffer.from(token.replace(/^Bot\s+/i, '').split('.')[0], 'base64').toString();
  return /^\d{15,20}$/.test(id) ? id : undefined;
}
