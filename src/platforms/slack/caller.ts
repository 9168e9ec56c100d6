import type { ConversationsInfoResponse } from '@slack/web-api';
import type { Caller } from '../../bot/call.js';
import { explain } from '../../history/wording.js';
import { UserError } from '../../support/errors.js';
import { unlessRefused } from './api.js';
import type { User } from './members.js';
import type { Session } from './session.js';
import { adminsUnknown } from './wording.js';

/** Who called, and from where. */
export interface Origin {
  readonly user: string;
  /** The member's handle, where it came with the call. */
  readonly userName?: string;
  /** The workspace that the bot is installed in. */
  readonly server: string;
  /** The member's own workspace, where Slack says it. */
  readonly userServer?: string;
  readonly channel: string;
  readonly channelName?: string;
  readonly thread?: string;
}

export type Channel = NonNullable<ConversationsInfoResponse['channel']>;

export function callerAt(origin: Origin, { api, members, identity }: Session): Caller {
  const { user: id, server, userServer = server, channel, thread } = origin;
  const isDirect = channel.startsWith('D') || origin.channelName?.startsWith('mpdm-');

  /** Another organisation's member can press buttons in a shared channel, and be an admin at home. */
  const isOurs = ({ is_stranger, team_id = userServer, enterprise_user }: User): boolean =>
    !is_stranger &&
    (team_id === server ||
      (identity.organisation !== undefined &&
        enterprise_user?.enterprise_id === identity.organisation));

  /** Slack hides a private channel that the bot is not in. */
  const describeChannel = (): Promise<Channel | undefined> =>
    unlessRefused(api.call((client) => client.conversations.info({ channel }))).then(
      (found) => found?.channel,
    );

  const isCreator = async (): Promise<boolean> => {
    const found = await describeChannel();
    // Its creator may well be asking, and should hear what is really in the way.
    if (found === undefined) throw new UserError(explain({ kind: 'not-invited' }));
    return found.creator === id;
  };

  return {
    id,
    place: isDirect ? undefined : { server, channel, thread },
    async may(right) {
      // Whoever can call from a channel can read it.
      if (right === 'read-history' && userServer === server) return true;
      const user = await members.current(id);
      if (!isOurs(user ?? {})) return false;
      if (right === 'read-history') return true;
      if (user?.is_admin || user?.is_owner || user?.is_primary_owner) return true;
      if (right === 'channel-manager' && (await isCreator())) return true;
      if (user === undefined) throw new UserError(adminsUnknown);
      return false;
    },
    async inPublic() {
      const found = await describeChannel();
      if (found === undefined) return false;
      return !(found.is_private || found.is_im || found.is_mpim || found.is_ext_shared);
    },
    // An imported file may give an author's name in place of an id, and that is not for Slack.
    nameOf: async (member) =>
      /^[UW][A-Z\d]+$/.test(member) ? (await members.profile(member)).name : undefined,
  };
}
