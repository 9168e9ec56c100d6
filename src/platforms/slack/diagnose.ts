import type { Finding } from '../../bot/platform.js';
import { newerScopes, scopes } from './manifest.js';
import type { Settings } from './settings.js';
import { BadToken, checkAppToken, type Identity, identify } from './tokens.js';

export async function diagnose({ botToken, apiUrl, transport }: Settings): Promise<Finding[]> {
  const failed =
    (subject: string) =>
    (error: unknown): Finding[] => {
      if (error instanceof BadToken) return [{ subject, detail: error.problem, fix: error.fix }];
      const fix = 'Check the network, SLACK_API_URL if it is set, and slack-status.com.';
      return [{ subject, detail: `no usable answer from ${new URL(apiUrl).host}`, fix }];
    };
  const bot = identify(botToken, apiUrl).then(checkInstall, failed('Slack bot token'));
  const delivery =
    'appToken' in transport
      ? checkAppToken(transport.appToken, apiUrl).then(
          () => [{ subject: 'Slack app token', detail: 'accepted, for Socket Mode' }],
          failed('Slack app token'),
        )
      : [{ subject: 'Slack over HTTP', detail: `port ${transport.port}, path /slack/events` }];
  return [...(await bot), ...(await delivery)];
}

function checkInstall({ workspace, workspaceName, scopes: granted }: Identity): Finding[] {
  const token = {
    subject: 'Slack bot token',
    detail: `accepted, in ${workspaceName ?? workspace}`,
  };
  const subject = 'Slack scopes';
  if (granted === undefined) return [token, { subject, detail: 'not listed in the answer' }];
  const missing = Object.entries({ ...scopes, ...newerScopes }).filter(
    ([scope]) => !granted.includes(scope),
  );
  if (missing.length === 0) return [token, { subject, detail: 'all granted' }];
  const detail = `missing ${missing.map(([scope, use]) => `${scope} (${use})`).join(', ')}`;
  if (missing.every(([scope]) => scope in newerScopes)) return [token, { subject, detail }];
  const fix = 'Add them under OAuth & Permissions > Bot Token Scopes, then reinstall the app.';
  return [token, { subject, detail, fix }];
}
