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
import { botPermissions, japanesePermissions, permissionNames } from './permissions.js';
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
      {
        subject: { ja: 'Discord のトークン', en: 'Discord token' },
        detail: { ja: `有効です（${application.name}）`, en: `accepted, for ${application.name}` },
      },
      checkIntent(application),
      await checkCommands(rest, application, catalogue),
      checkLogins(gateway),
      ...(servers ? checkServers(servers, application) : []),
    ];
  } catch (error) {
    if (isBadToken(error)) {
      return [
        {
          subject: { ja: 'Discord のトークン', en: 'Discord token' },
          detail: {
            ja: 'DISCORD_TOKEN が受け付けられませんでした',
            en: 'DISCORD_TOKEN was refused',
          },
          fix: TOKEN_FIX,
        },
      ];
    }
    return [
      {
        subject: { ja: 'Discord', en: 'Discord' },
        detail: {
          ja: `${new URL(settings.apiUrl).host} から正しい応答がありません`,
          en: `no usable answer from ${new URL(settings.apiUrl).host}`,
        },
        fix: {
          ja: 'ネットワーク、DISCORD_API_URL（設定している場合）、discordstatus.com の障害情報を確認してください。',
          en: 'Check the network, DISCORD_API_URL if it is set, and discordstatus.com.',
        },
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
  const subject = { ja: 'Discord の Message Content Intent', en: 'Discord Message Content intent' };
  if (flags & CONTENT_FLAGS) return { subject, detail: { ja: 'オンです', en: 'on' } };
  return {
    subject,
    detail: {
      ja: 'オフのため、どのチャンネルも学習できません',
      en: 'off, so no channel can be learned',
    },
    fix: INTENT_FIX,
  };
}

/** Only registering the commands shows whether Discord takes them. */
async function checkCommands(
  rest: REST,
  application: Application,
  catalogue: Catalogue,
): Promise<Finding> {
  const subject = { ja: 'Discord のコマンド', en: 'Discord commands' };
  if (application.interactions_endpoint_url)
    return { subject, detail: ENDPOINT_PROBLEM, fix: ENDPOINT_FIX };
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  if (installTypes(application)?.includes(GuildInstall) === false) {
    const fix = {
      ja: 'discord.com/developers/applications > アプリ > Installation で、Guild Install にチェックを入れてください。',
      en: 'Tick Guild Install at discord.com/developers/applications > your app > Installation.',
    };
    return {
      subject,
      detail: {
        ja: 'アプリをサーバーに追加できない設定です',
        en: 'the app cannot be installed to a server',
      },
      fix,
    };
  }
  try {
    const { types } = await registerCommands(rest, application.id, catalogue);
    const where = types.includes(UserInstall)
      ? { ja: 'サーバーとユーザーインストール', en: 'servers and user installs' }
      : { ja: 'サーバー', en: 'servers' };
    return {
      subject,
      detail: { ja: `登録しました（${where.ja}用）`, en: `registered, for ${where.en}` },
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const fix = {
      ja: 'discord.com/developers/applications でアプリの設定を確認し、wakachi を更新してください。',
      en: 'Check the app at discord.com/developers/applications, and update wakachi.',
    };
    return { subject, detail: error.wording, fix };
  }
}

function checkLogins({ session_start_limit: { remaining, total } }: APIGatewayBotInfo): Finding {
  const fix = {
    ja: 'ボットが何度も再起動している原因を調べてください。回数を使い切ると、Discord がトークンを無効にします。',
    en: 'Find what restarts the bot so often: Discord resets a token that runs out.',
  };
  const detail = {
    ja: `今日はあと ${remaining} 回です（上限 ${total} 回）`,
    en: `${remaining} of ${total} left today`,
  };
  return {
    subject: { ja: 'Discord へのログイン', en: 'Discord logins' },
    detail,
    fix: remaining < total / 2 ? fix : undefined,
  };
}

function checkServers(servers: readonly Server[], application: Application): Finding[] {
  const subject = { ja: 'Discord のサーバー', en: 'Discord servers' };
  const fix = {
    ja: `次のリンクからボットを招待してください: ${inviteLink(application.id)}`,
    en: `Invite the bot with ${inviteLink(application.id)}`,
  };
  if (servers.length === 0)
    return [
      {
        subject,
        detail: {
          ja: 'ボットはまだどのサーバーにも参加していません',
          en: 'the bot is in no server',
        },
        fix,
      },
    ];
  const lacking = servers.flatMap((server) => {
    const held = new PermissionsBitField(BigInt(server.permissions));
    const missing = permissionNames.filter((name) => !held.has(botPermissions[name]));
    const detail = {
      ja: `${server.name} で、権限${japanesePermissions(missing)}がありません`,
      en: `${server.name} does not grant ${missing.join(', ')}`,
    };
    return missing.length > 0 ? [{ subject, detail, fix }] : [];
  });
  return lacking.length > 0
    ? lacking
    : [
        {
          subject,
          detail: { ja: '必要な権限はすべてあります', en: 'every permission is granted' },
        },
      ];
}
