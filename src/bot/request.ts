import type { Analyser } from '../analyser/analyser.js';
import type { History } from '../history/history.js';
import type { Place } from '../history/source.js';
import { UserError } from '../support/errors.js';
import type { Locale } from '../support/wording.js';
import type { Caller } from './call.js';
import type { Command, Request } from './command.js';
import type { Uncounted } from './flood-guard.js';
import { needsServer, noStore, refused } from './wording/bot.js';

/** These must match MeCab and the textbook, so a server's own words are never added to them. */
const REFERENCE_MODELS = ['ipadic', 'textbook'];

/** The models that chat may use, by name. */
export type Models = ReadonlyMap<string, () => Analyser>;

/** What every request needs. */
export interface Services {
  readonly models: Models;
  readonly history?: History;
}

export interface Origin {
  readonly platform: string;
  readonly caller: Caller;
  readonly locale: Locale;
  readonly say: Request['say'];
  readonly guide: Request['guide'];
}

/** Throws a UserError unless this caller may run the command here. A button is checked alike. */
export async function checkRights(command: Command, caller: Caller): Promise<void> {
  if (!command.anywhere && !caller.place) throw new UserError(needsServer);
  if (command.requires) await requireRight(caller, command.requires);
}

export async function requireRight(caller: Caller, right: keyof typeof refused): Promise<void> {
  if (!(await caller.may(right))) throw new UserError(refused[right]);
}

/** Runs `work` with a request, and afterwards frees the memory that it reserved. */
export async function withRequest<Result>(
  services: Services,
  origin: Origin,
  uncounted: Uncounted,
  work: (request: Request) => Promise<Result>,
): Promise<Result> {
  const { platform, caller, locale, say, guide } = origin;
  let release: (() => void) | undefined;
  // A command that holds memory must not rejoin its member's queue, behind others that wait for it.
  const shared: Uncounted = (wait) => (release ? wait : uncounted(wait));
  const here = (): { history: History; place: Place } => {
    if (!caller.place) throw new UserError(needsServer);
    if (!services.history) throw new UserError(noStore);
    return { history: services.history, place: caller.place };
  };
  const request: Request = {
    caller,
    locale,
    say,
    guide,
    async analyser(model = 'chat') {
      const base = services.models.get(model)?.();
      if (!base) throw new Error('A handler asked for a model that is not installed');
      if (!services.history || !caller.place || REFERENCE_MODELS.includes(model)) return base;
      return shared(services.history.analyser(caller.place.server, base));
    },
    async history(workingBytes, reach) {
      const { history, place } = here();
      await shared(requireRight(caller, 'read-history'));
      const view = await shared(history.view(platform, place, reach));
      if (!workingBytes || release) return view;
      release = await history.reserve(view.corpus, workingBytes(view.corpus));
      // Messages may have been erased during the wait.
      return history.view(platform, place, reach);
    },
    controls() {
      const { history, place } = here();
      return history.controls(platform, place, caller.id);
    },
  };
  try {
    return await work(request);
  } finally {
    release?.();
  }
}
