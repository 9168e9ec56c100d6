import { withTimeout } from '../../support/timeout.js';

/** Each name may take a request, and the answer is waiting for them. */
const MAX_NAMES = 25;
const WAIT_MS = 700;

/** The names that can be had in time, by id. */
export async function lookUpNames(
  ids: readonly string[],
  nameOf: (id: string) => Promise<string | undefined>,
): Promise<Map<string, string | undefined>> {
  const wanted = [...new Set(ids)].slice(0, MAX_NAMES);
  const names = wanted.map((id) => withTimeout(WAIT_MS, nameOf(id)).catch(() => undefined));
  return new Map((await Promise.all(names)).map((name, at) => [wanted[at], name]));
}
