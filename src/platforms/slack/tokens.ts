import { UserError } from '../../support/errors.js';
import type { Wording } from '../../support/wording.js';
import { Api, mayPass, type Refusal } from './api.js';

/** Who the bot token says we are. */
export interface Identity {
  readonly workspace: string;
  readonly workspaceName?: string;
  readonly organisation?: string;
  /** Installed in every workspace of an Enterprise Grid organisation. */
  readonly orgWide: boolean;
  readonly user: string;
  /** Undefined where the answer did not list them. */
  readonly scopes?: readonly string[];
}

const FIXES = {
  SLACK_BOT_TOKEN: {
    ja: 'api.slack.com/apps > アプリ > OAuth & Permissions から、Bot User OAuth Token（xoxb-…）をコピーしてください。',
    en: 'Copy the Bot User OAuth Token (xoxb-…) from api.slack.com/apps > your app > OAuth & Permissions.',
  },
  SLACK_APP_TOKEN: {
    ja: 'api.slack.com/apps > アプリ > Basic Information で、connections:write を付けたトークン（xapp-…）を作ってください。',
    en: 'Make one (xapp-…) with connections:write at api.slack.com/apps > your app > Basic Information.',
  },
};

export class BadToken extends UserError {
  readonly problem: Wording;
  readonly fix: Wording;

  constructor(setting: keyof typeof FIXES, reason: string, japaneseReason = reason) {
    const problem = {
      ja: `Slack が ${setting} を受け付けませんでした（${japaneseReason}）`,
      en: `Slack refused ${setting} (${reason})`,
    };
    const fix = FIXES[setting];
    super({ ja: `${problem.ja}。${fix.ja}`, en: `${problem.en}. ${fix.en}` });
    this.problem = problem;
    this.fix = fix;
  }
}

export async function identify(botToken: string, apiUrl: string): Promise<Identity> {
  const found = await new Api(botToken, apiUrl)
    .once((client) => client.auth.test())
    .catch(blame('SLACK_BOT_TOKEN'));
  if (!found.bot_id || !found.user_id || !found.team_id) {
    throw new BadToken(
      'SLACK_BOT_TOKEN',
      'it is not a bot token',
      'ボットのトークンではありません',
    );
  }
  return {
    workspace: found.team_id,
    workspaceName: found.team,
    organisation: found.enterprise_id,
    orgWide: found.is_enterprise_install ?? false,
    user: found.user_id,
    scopes: found.response_metadata?.scopes,
  };
}

/** Asked apart from connecting, since the SDK would try a token of the wrong kind for ever. */
export async function checkAppToken(appToken: string, apiUrl: string): Promise<void> {
  await new Api(appToken, apiUrl)
    .once((client) => client.apps.connections.open())
    .catch(blame('SLACK_APP_TOKEN'));
}

function blame(setting: keyof typeof FIXES): (error: unknown) => never {
  return (error) => {
    throw mayPass(error) ? error : new BadToken(setting, (error as Refusal).code);
  };
}
