import type { DueDigest } from '../history/digests.js';
import type { Place } from '../history/source.js';
import type { Locale } from '../support/wording.js';
import type { Caller } from './call.js';
import type { Request } from './command.js';
import { basisOf, isCurrent } from './held-pages.js';
import type { Link } from './platform.js';
import type { Presenter } from './presenter.js';
import type { Message, Reply } from './reply.js';
import type { Voice } from './voice.js';

/** How far our clock may be ahead of the platform's. */
const CLOCK_ERROR_MS = 5 * 60_000;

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
 * A digest stays due until it has been posted, so no crash or refusal loses it. An earlier attempt
 * may have reached the channel all the same, so each one first looks there.
 */
export function postDigest(
  voice: Voice,
  due: DueDigest,
  { link, presenter, locale }: { link: Link; presenter: Presenter; locale: Locale },
  inTurn: <Result>(work: (request: Request) => Promise<Result>) => Promise<Result>,
): Promise<void> {
  const { place, until } = due;
  const key = `digest ${place.channel} ${until}`;
  // The mark in its Remove button tells this digest from every other message.
  const present = (reply: Reply): Message => presenter.single(reply, locale, { answers: key });
  const isPosted = async (): Promise<boolean> => {
    const [button] = present({ blocks: [] }).buttons;
    const since = Math.min(until, Date.now()) - CLOCK_ERROR_MS;
    return Boolean(button && (await link.hasPosted?.(place, button.id, since)));
  };
  return due.attempt(() =>
    inTurn(async (request) => {
      const view = await request.history();
      if (view.check) return false;
      const basis = basisOf(view);
      const reply = await voice.digest(due, request);
      const isOwed = reply !== undefined && !(await isPosted());
      // There may have been a new schedule, an erasure or a gap meanwhile.
      if (!(await due.isStillDue()) || !isCurrent(basis, await request.history())) return false;
      if (isOwed) await link.post(place, present(reply), key);
      return true;
    }),
  );
}
