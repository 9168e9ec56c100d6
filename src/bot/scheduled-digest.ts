import type { DueDigest } from '../history/digests.js';
import type { Place } from '../history/source.js';
import type { Caller } from './call.js';
import type { Request } from './command.js';
import { basisOf, isCurrent } from './held-pages.js';
import type { Reply } from './reply.js';
import type { Voice } from './voice.js';

/** Nobody calls for a scheduled digest. It is made with the rights of the channel's readers. */
export function scheduleCaller(place: Place): Caller {
  return {
    id: 'schedule',
    place,
    may: async (right) => right === 'read-history',
    inPublic: async () => false,
    nameOf: async () => undefined,
  };
}

/**
 * The digest that this process must now post, if any. It is claimed only once it is ready, so
 * whatever stops it before then leaves it due, and claimed before it is posted, so none comes twice.
 */
export async function claimDigest(
  voice: Voice,
  due: DueDigest,
  request: Request,
): Promise<Reply | undefined> {
  const view = await request.history();
  if (view.check) return undefined;
  const basis = basisOf(view);
  const reply = await voice.digest(due, request);
  // There may have been an erasure or a gap while the cloud was drawn.
  if (!isCurrent(basis, await request.history())) return undefined;
  return (await due.claim()) ? reply : undefined;
}
