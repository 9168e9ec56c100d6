import type { Services } from '../services.js';
import type { HistorySource } from '../source.js';

/** A server that revoked the bot's access is erased after this long, unless the bot is back. */
export const REVOKED_KEPT_MS = 7 * 86_400_000;
/** A token may go on working for a moment after its revocation is announced. */
const REVOCATION_DELAY_MS = 120_000;

/** Which servers of one platform the bot is in. */
export class Membership {
  constructor(
    private readonly services: Services,
    private readonly source: HistorySource,
  ) {}

  /** Notes that this bot is in a server, so that its absence there will mean a removal. */
  async note(server: string): Promise<void> {
    const { platform, account = null } = this.source;
    await this.services.store.noteServer({ id: server, platform, account });
  }

  /** A store started with another bot's token has lost access to a server, not been removed. */
  async check(): Promise<void> {
    const { source } = this;
    const { store, intake, log } = this.services;
    for (const { id: server, account } of await store.listServers(source.platform)) {
      if (!source.serves(server)) continue;
      const isOwn = account === (source.account ?? null);
      if (!source.wasRemovedFrom(server)) {
        if (!isOwn) await this.note(server);
      } else if (isOwn) await intake.add({ kind: 'server-removed', server });
      else log.warn({ server }, 'Another bot learned this server. It is kept, and not used');
    }
    await this.reinstate({ justRevoked: true });
  }

  /** Calls off the erasure of each revoked server where this process's token works. */
  async reinstate({ justRevoked }: { justRevoked: boolean }): Promise<void> {
    const { source } = this;
    const { store, log } = this.services;
    const now = Date.now();
    for (const { id: server, revoked_at: since } of await store.listServers(source.platform)) {
      if (since === null || since <= now - REVOKED_KEPT_MS) continue;
      if (!justRevoked && since > now - REVOCATION_DELAY_MS) continue;
      if (!(await source.isInstalledIn?.(server))) continue;
      await store.reinstateServer(server);
      log.info({ server }, 'The bot is back in a workspace, so its history is kept');
    }
  }
}
