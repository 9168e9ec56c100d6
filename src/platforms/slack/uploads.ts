import type { FilesUploadV2Arguments, KnownBlock } from '@slack/web-api';
import { clip } from '../../support/strings.js';
import type { Wording } from '../../support/wording.js';
import { attachmentsOf } from '../shared/content.js';
import { visible } from '../text-table.js';
import type { Api } from './api.js';
import type { Origin } from './caller.js';
import { limits } from './limits.js';
import { render, type SlackReply } from './render.js';
import { fileNotes } from './wording.js';

type Destination = Pick<Origin, 'channel' | 'thread'>;

/**
 * Shares the files in the channel, or else with the caller directly: an ephemeral message cannot
 * carry one, and the bot cannot share in a channel that it has not joined. Returns what the caller
 * must be told, if anything.
 */
export async function deliverAttachments(
  message: SlackReply,
  origin: Origin,
  api: Api,
): Promise<Wording | undefined> {
  if (!message.private && (await shareInChannel(message, origin, api))) return undefined;
  const direct = await api
    .call((client) => client.conversations.open({ users: origin.user }))
    .then(
      (opened) => opened.channel?.id,
      () => undefined,
    );
  if (direct === undefined || !(await share(message, { channel: direct }, api))) {
    return fileNotes.notSent;
  }
  return direct === origin.channel ? undefined : fileNotes.sentDirectly;
}

/** The files make a message of their own, which says who asked and can be removed by itself. */
export async function shareInChannel(
  message: SlackReply,
  where: Destination,
  api: Api,
): Promise<boolean> {
  const buttons = message.buttons.filter(({ removes }) => removes);
  const { blocks } = render({ blocks: [], buttons, byline: message.byline });
  if (blocks.length > 0 && (await share(message, where, api, blocks))) return true;
  return share(message, where, api);
}

function share(
  message: SlackReply,
  { channel, thread }: Destination,
  api: Api,
  blocks?: KnownBlock[],
): Promise<boolean> {
  const file_uploads = attachmentsOf(message.blocks).map((attachment) => ({
    file: attachment.bytes,
    filename: attachment.name,
    alt_txt:
      attachment.kind === 'picture' ? clip(visible(attachment.alt), limits.altText) : undefined,
  }));
  const upload = { channel_id: channel, thread_ts: thread, blocks, file_uploads };
  return api
    .call((client) => client.filesUploadV2(upload as FilesUploadV2Arguments))
    .then(Boolean, () => false);
}
