import { UserError } from '../support/errors.js';
import { withTimeout } from '../support/timeout.js';
import type { Typing } from './call.js';
import type { Command, Request } from './command.js';
import { checkRights } from './request.js';
import { MAX_SUGGESTIONS } from './suggestions.js';

/** Enough for a trip to the store. A channel that must be loaded first offers nothing until it is. */
const LOADED_HISTORY_MS = 300;

/** Runs an option's `suggest` under its command's rights. */
export async function suggest(
  commands: readonly Command[],
  { command: name, option, values }: Typing,
  request: Request,
): Promise<string[]> {
  const command = commands.find((candidate) => candidate.name === name);
  const declared = command?.options[option];
  if (!command || declared?.type !== 'text' || !declared.suggest) return [];
  await checkRights(command, request.caller);
  const history: Request['history'] = (_bytes, reach) =>
    withTimeout(LOADED_HISTORY_MS, request.history(undefined, reach), () => {
      throw new UserError({
        ja: 'チャンネルを読み込み中です。',
        en: 'The channel is still loading.',
      });
    });
  const offered = await declared.suggest(
    String(values[option] ?? ''),
    { ...request, history },
    values,
  );
  return offered.slice(0, MAX_SUGGESTIONS);
}
