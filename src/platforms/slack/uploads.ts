import type { FilesUploadV2Arguments, KnownBlock } from '@slack/web-api';
import type { Wording } from '../../support/wording.js';
import { attachmentsOf, clip } from '../shared/content.js';
import { visible } from '../text-table.js';
import type { Api } from './api.js';
import type { Origin } from './caller.js';
import { limits } from './limits.js';
import { render, type SlackReply } from './render.js';
import { fileNotes } from './wording.js';

/**
 * Shares the files in the channel, or else with the caller directly: an ephemeral message cannot
 * carry one, and the bot cannot share in a channel that it has not joined. Returns what the caller
 * must be told, if anything.
 */
export async function deliverAttachments(
  message: SlackReply,
  { user, channel, thread }: Origin,
  api: Api,
): Promise<Wording | undefined> {
  const file_uploads = attachmentsOf(message.blocks).map((attachment) => ({
    file: attachment.bytes,
    filename: attachment.name,
    alt_txt:
      attachment.kind === 'picture' ? clip(visible(attachment.alt), limits.altText) : undefined,
  }));
  const share = (
    channel_id: string,
    thread_ts?: string,
    blocks?: KnownBlock[],
  ): Promise<boolean> => {
    const upload = { channel_id, thread_ts, blocks, file_uploads } as FilesUploadV2Arguments;
    return api.call((client) => client.filesUploadV2(upload)).then(Boolean, () => false);
  };

  if (!message.private) {
    // The files make a message of their own, which says who asked and can be removed by itself.
    const buttons = message.buttons.filter(({ removes }) => removes);
    const { blocks } = render({ blocks: [], buttons, byline: message.byline });
    if (blocks.length > 0 && (await share(channel, thread, blocks))) return undefined;
    if (await share(channel, thread)) return undefined;
  }
  const direct = await api
    .call((client) => client.conversations.open({ users: user }))
    .then(
      (opened) => opened.channel?.id,
      () => undefined,
    );
  if (direct === undefined || !(await share(direct))) return fileNotes.notSent;
  return direct === channel ? undefined : fileNotes.sentDirectly;
}
