import type { Finding } from '../../bot/platform.js';
import type { Wording } from '../../support/wording.js';
import { newerScopes, scopes } from './manifest.js';
import type { Settings } from './settings.js';
import { BadToken, checkAppToken, type Identity, identify } from './tokens.js';

const BOT_TOKEN = { ja: 'Slack のボットトークン', en: 'Slack bot token' };
const APP_TOKEN = { ja: 'Slack のアプリレベルトークン', en: 'Slack app token' };

export async function diagnose({ botToken, apiUrl, transport }: Settings): Promise<Finding[]> {
  const failed =
    (subject: Wording) =>
    (error: unknown): Finding[] => {
      if (error instanceof BadToken) return [{ subject, detail: error.problem, fix: error.fix }];
      const fix = {
        ja: 'ネットワーク、SLACK_API_URL（設定している場合）、slack-status.com の障害情報を確認してください。',
        en: 'Check the network, SLACK_API_URL if it is set, and slack-status.com.',
      };
      return [
        {
          subject,
          detail: {
            ja: `${new URL(apiUrl).host} から正しい応答がありません`,
            en: `no usable answer from ${new URL(apiUrl).host}`,
          },
          fix,
        },
      ];
    };
  const bot = identify(botToken, apiUrl).then(checkInstall, failed(BOT_TOKEN));
  const delivery =
    'appToken' in transport
      ? checkAppToken(transport.appToken, apiUrl).then(
          () => [
            {
              subject: APP_TOKEN,
              detail: { ja: '有効です（ソケットモード）', en: 'accepted, for Socket Mode' },
            },
          ],
          failed(APP_TOKEN),
        )
      : [
          {
            subject: { ja: 'Slack の HTTP 受信', en: 'Slack over HTTP' },
            detail: {
              ja: `ポート ${transport.port}、パス /slack/events`,
              en: `port ${transport.port}, path /slack/events`,
            },
          },
        ];
  return [...(await bot), ...(await delivery)];
}

function checkInstall({ workspace, workspaceName, scopes: granted }: Identity): Finding[] {
  const token = {
    subject: BOT_TOKEN,
    detail: {
      ja: `有効です（${workspaceName ?? workspace}）`,
      en: `accepted, in ${workspaceName ?? workspace}`,
    },
  };
  const subject = { ja: 'Slack のスコープ', en: 'Slack scopes' };
  if (granted === undefined)
    return [
      token,
      {
        subject,
        detail: { ja: '応答に含まれておらず、確認できません', en: 'not listed in the answer' },
      },
    ];
  const missing = Object.entries({ ...scopes, ...newerScopes }).filter(
    ([scope]) => !granted.includes(scope),
  );
  if (missing.length === 0)
    return [token, { subject, detail: { ja: 'すべて許可されています', en: 'all granted' } }];
  const detail = {
    ja: `${missing.map(([scope, use]) => `${scope}（${use.ja}）`).join('、')}がありません`,
    en: `missing ${missing.map(([scope, use]) => `${scope} (${use.en})`).join(', ')}`,
  };
  if (missing.every(([scope]) => scope in newerScopes)) return [token, { subject, detail }];
  const fix = {
    ja: 'OAuth & Permissions > Bot Token Scopes で追加して、アプリを再インストールしてください。',
    en: 'Add them under OAuth & Permissions > Bot Token Scopes, then reinstall the app.',
  };
  return [token, { subject, detail, fix }];
}
