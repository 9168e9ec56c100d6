import type { APIInteraction } from 'discord.js';
import type { Caller } from '../../bot/call.js';
import { UserError } from '../../support/errors.js';
import { notFetched } from './wording.js';

const DOWNLOAD_MS = 15_000;

/** Fetches from the address that came with the interaction, and follows it nowhere else. */
export function downloader({ data }: APIInteraction): Caller['download'] {
  const resolved = data && 'resolved' in data ? data.resolved : undefined;
  const attachments = resolved && 'attachments' in resolved ? resolved.attachments : undefined;
  return async (id, maxBytes) => {
    const attachment = Object.values(attachments ?? {}).find((candidate) => candidate.id === id);
    if (!attachment) throw new UserError(notFetched.failed);
    const tooLarge = new UserError(notFetched.tooLarge(Math.floor(maxBytes / 1024)));
    if (attachment.size > maxBytes) throw tooLarge;
    try {
      const signal = AbortSignal.timeout(DOWNLOAD_MS);
      const { ok, body } = await fetch(attachment.url, { signal, redirect: 'error' });
      if (!ok) throw new UserError(notFetched.failed);
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of body ?? []) {
        size += chunk.length;
        if (size > maxBytes) throw tooLarge;
        chunks.push(chunk);
      }
      return { name: attachment.filename, bytes: Buffer.concat(chunks) };
    } catch (error) {
      throw error === tooLarge ? error : new UserError(notFetched.failed);
    }
  };
}
