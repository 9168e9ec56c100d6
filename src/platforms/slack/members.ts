import type { UsersInfoResponse } from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import { withTimeout } from '../../support/timeout.js';
import type { Locale } from '../../support/wording.js';
import { localeOf } from '../shared/locale.js';
import { type Api, unlessRefused } from './api.js';

export type User = NonNullable<UsersInfoResponse['user']>;

export interface Profile {
  readonly name?: string;
  readonly locale?: Locale;
}

/** An answer in the default language is better than a late one. */
const WAIT_MS = 1000;

/** What Slack says of a member only when asked. */
export class Members {
  private readonly profiles = new LRUCache<string, Profile>({
    max: 10_000,
    ttl: 10 * 60_000,
    allowStale: true,
    fetchMethod: (id, last) => this.readProfile(id).catch(() => last ?? {}),
  });

  constructor(private readonly api: Api) {}

  /** Never fails, and waits only the first time that a member is seen. */
  async profile(id: string): Promise<Profile> {
    const profile = this.profiles.fetch(id).catch(() => undefined);
    return (await withTimeout(WAIT_MS, profile)) ?? {};
  }

  /** Never from a cache, for it decides what the member may do. Undefined if Slack won't say. */
  async current(id: string): Promise<User | undefined> {
    const request = this.api.call((client) => client.users.info({ user: id }));
    return (await unlessRefused(request))?.user;
  }

  private async readProfile(id: string): Promise<Profile> {
    const { user } = await this.api.once((client) =>
      client.users.info({ user: id, include_locale: true }),
    );
    const name = user?.profile?.display_name || user?.real_name || user?.name;
    return { name, locale: localeOf(user?.locale) };
  }
}
