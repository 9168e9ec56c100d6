import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationIntegrationType,
  DiscordAPIError,
  type REST,
  Routes,
} from 'discord.js';
import type { Catalogue } from '../../bot/platform.js';
import { UserError } from '../../support/errors.js';
import { registration } from './registration.js';
import { badToken, isBadToken, isUnserved } from './rest.js';

export type Application = Pick<
  APIApplication,
  'id' | 'name' | 'flags' | 'integration_types_config' | 'interactions_endpoint_url'
>;

export interface Registered {
  readonly types: ApplicationIntegrationType[];
  readonly commands: APIApplicationCommand[];
}

export const ENDPOINT_PROBLEM = {
  ja: 'Interactions Endpoint URL が設定されているため、コマンドがボットに届きません',
  en: 'an Interactions Endpoint URL is set, so no command reaches the bot',
};
export const ENDPOINT_FIX = {
  ja: 'discord.com/developers/applications > アプリ > General Information で、その欄を空にしてください。',
  en: 'Clear it at discord.com/developers/applications > your app > General Information.',
};

/** Undefined behind a proxy that does not pass the request on. */
export function fetchApplication(rest: REST): Promise<Application | undefined> {
  return (rest.get(Routes.currentApplication()) as Promise<Application>).catch((error) => {
    if (isUnserved(error)) return undefined;
    throw isBadToken(error) ? badToken() : error;
  });
}

/** Throws a UserError if the token is dead, or if Discord sends commands somewhere else. */
export async function checkApplication(rest: REST): Promise<void> {
  if ((await fetchApplication(rest))?.interactions_endpoint_url) {
    throw new UserError({
      ja: `Discord で ${ENDPOINT_PROBLEM.ja}。${ENDPOINT_FIX.ja}`,
      en: `On Discord, ${ENDPOINT_PROBLEM.en}. ${ENDPOINT_FIX.en}`,
    });
  }
}

/** The ways of installing that the app offers, if Discord has said. */
export function installTypes(application?: Application): ApplicationIntegrationType[] | undefined {
  const offered = Object.keys(application?.integration_types_config ?? {}).map(Number);
  return offered.length > 0 ? offered : undefined;
}

/**
 * Discord refuses every command if one names a way of installing that the app does not offer.
 * Returns what was registered, or throws a UserError.
 */
export async function registerCommands(
  rest: REST,
  id: string,
  catalogue: Catalogue,
): Promise<Registered> {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const put = (types: ApplicationIntegrationType[]): Promise<Registered> =>
    rest
      .put(Routes.applicationCommands(id), { body: registration(catalogue, types) })
      .then((commands) => ({ types, commands: commands as APIApplicationCommand[] }));
  try {
    const offered = installTypes(await fetchApplication(rest));
    if (offered) return await put(offered);
    return await put([GuildInstall, UserInstall]).catch(() => put([GuildInstall]));
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    // The declarations hold nobody's text, so Discord's account of the fault may be shown.
    const reason = error.message.replaceAll('\n', '; ');
    throw new UserError({
      ja: `Discord がコマンドの登録を受け付けませんでした: ${reason}`,
      en: `Discord refused the commands: ${reason}`,
    });
  }
}
