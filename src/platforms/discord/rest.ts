import { DefaultRestOptions, DiscordAPIError, REST, type RESTOptions } from 'discord.js';
import { UserError } from '../../support/errors.js';
import { retry } from '../../support/retry.js';
import type { Settings } from './settings.js';

export function restOptions({ apiUrl }: Settings): Partial<RESTOptions> {
  return {
    api: apiUrl,
    // Each interaction's token gets a queue of its own, which is otherwise kept for an hour.
    handlerSweepInterval: 60_000,
    // If Bolt loads first, its undici 7 becomes the process's dispatcher, and that cannot send the
    // form data of discord.js's undici 6. The built-in fetch can, but is slower for the rest.
    makeRequest: (url, init) =>
      init.body && typeof init.body !== 'string'
        ? (fetch as unknown as RESTOptions['makeRequest'])(url, init)
        : DefaultRestOptions.makeRequest(url, init),
  };
}

/** Each client has its own queues, so the rate limits that one meets never hold up another. */
export function createRest(settings: Settings, options: Partial<RESTOptions> = {}): REST {
  return new REST({ ...restOptions(settings), ...options }).setToken(settings.token);
}

/** discord.js waits out a 429, but repeats after a 5xx at once, and soon gives up. */
export function persistently<Result>(
  request: () => Promise<unknown>,
  signal?: AbortSignal,
): Promise<Result> {
  const mayPass = (error: Error): boolean => !(error instanceof DiscordAPIError);
  return retry(request, mayPass, signal) as Promise<Result>;
}

/** Whether Discord refused with one of these codes of its own. */
export function refusedWith(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** The route itself is unknown, as behind a proxy that passes few. A missing thing has a code. */
export function isUnserved(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 404 && !error.code;
}

export function isBadToken(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401;
}

export const TOKEN_FIX = {
  ja: 'discord.com/developers/applications > アプリ > Bot > Reset Token で、新しいトークンをコピーしてください。',
  en: 'Copy a new one from discord.com/developers/applications > your app > Bot > Reset Token.',
};

export function badToken(): UserError {
  return new UserError({
    ja: `Discord が DISCORD_TOKEN を受け付けませんでした。${TOKEN_FIX.ja}`,
    en: `Discord refused DISCORD_TOKEN. ${TOKEN_FIX.en}`,
  });
}
