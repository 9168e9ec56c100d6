import type { FilesUploadV2Arguments } from '@slack/web-api';
import type { Wording } from '../../support/wording.js';
import { type Attachment, clip } from '../shared/content.js';
import { visible } from '../text-table.js';
import type { Api } from './api.js';
import type { Origin } from './caller.js';
import { limits } from './limits.js';
import { fileNotes } from './wording.js';

/**
 * Shares the files in the channel, or else with the caller directly: an ephemeral message cannot
 * carry one, and the bot cannot share in a channel that it has not joined. Returns what the caller
 * must be told, if anything.
 */
export async function deliverAttachments(
  attachments: readonly Attachment[],
  { user, channel, thread }: Origin,
  callerAlone: boolean,
  api: Api,
): Promise<Wording | undefined> {
  const file_uploads = attachments.map((attachment) => ({
    file: attachment.bytes,
    filename: attachment.name,
    alt_txt:
      attachment.kind === 'picture' ? clip(visible(attachment.alt), limits.altText) : undefined,
  }));
  const share = (channel_id: string, thread_ts?: string): Promise<boolean> => {
    const upload = { channel_id, thread_ts, file_uploads } as FilesUploadV2Arguments;
    return api.call((client) => client.filesUploadV2(upload)).then(Boolean, () => false);
  };

  if (!callerAlone && (await share(channel, thread))) return undefined;
  const direct = await api
    .call((client) => client.conversations.open({ users: user }))
    .then(
      (opened) => opened.channel?.id,
      () => undefined,
    );
  if (direct === undefined || !(await share(direct))) return fileNotes.notSent;
  return direct === channel ? undefined : fileNotes.sentDirectly;
}
