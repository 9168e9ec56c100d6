import type { Environment } from '../../bot/platform.js';
import { UserError } from '../../support/errors.js';
import { integerSetting, textSetting, tokenSetting, urlSetting } from '../shared/settings.js';

export interface Settings {
  readonly token: string;
  /** Without the version, which discord.js adds. */
  readonly apiUrl: string;
  readonly requestsPerSecond: number;
  /** This process's shards. Without them it runs as many as Discord advises. */
  readonly shards?: { readonly ids: number[]; readonly count: number };
}

export function readSettings(environment: Environment): Settings {
  const token = tokenSetting(environment, 'DISCORD_TOKEN');
  if (token === undefined)
    throw new UserError({
      ja: 'DISCORD_TOKEN が設定されていません。',
      en: 'DISCORD_TOKEN is not set.',
    });
  const apiUrl = urlSetting(environment, 'DISCORD_API_URL') ?? 'https://discord.com/api';
  return {
    token: token.replace(/^Bot\s+/i, ''),
    apiUrl: apiUrl.replace(/\/v\d+$/, ''),
    requestsPerSecond:
      integerSetting(environment, 'DISCORD_REQUESTS_PER_SECOND', { min: 1, max: 100_000 }) ?? 50,
    shards: readShards(environment),
  };
}

function readShards(environment: Environment): Settings['shards'] {
  const count = integerSetting(environment, 'DISCORD_SHARD_COUNT', { min: 1, max: 10_000 });
  const listed = textSetting(environment, 'DISCORD_SHARDS');
  if (count === undefined) {
    if (listed === undefined) return undefined;
    throw new UserError({
      ja: 'DISCORD_SHARDS を使うには、シャードの総数 DISCORD_SHARD_COUNT も必要です。',
      en: 'DISCORD_SHARDS needs DISCORD_SHARD_COUNT, the number of shards in all.',
    });
  }
  const ids =
    listed?.match(/[^\s,]+/g)?.map(Number) ?? Array.from({ length: count }, (_, id) => id);
  if (!ids.every((id) => Number.isInteger(id) && id >= 0 && id < count)) {
    throw new UserError({
      ja: `DISCORD_SHARDS には、0 から ${count - 1} までの番号を 0,1 のように並べてください。`,
      en: `DISCORD_SHARDS must list numbers from 0 to ${count - 1}, such as 0,1.`,
    });
  }
  return { ids: [...new Set(ids)], count };
}
