import { UsageError } from '../../support/errors.js';
import type { NamedChannel } from './batch.js';
import { wording } from './wording.js';

const CHANNELS_LISTED = 20;

/** Whether `--channel` names this channel of an export, by its id or its name. */
export function isNamed({ id, name }: NamedChannel, wanted: string): boolean {
  return id === wanted || name?.normalize() === wanted.replace(/^[#＃]/, '').normalize();
}

/**
 * The one channel of an export that is meant. Undefined if `wanted` is none of the export's and the
 * export has no more than one: several poured into one would show each its neighbours' text.
 */
export function chooseChannel(
  channels: readonly NamedChannel[],
  wanted: string | undefined,
  file: string,
): NamedChannel | undefined {
  const chosen = channels.filter((channel) => wanted === undefined || isNamed(channel, wanted));
  if (chosen.length > 1) throw new UsageError(wording.severalChannels(file, listed(chosen)));
  if (wanted !== undefined && chosen.length === 0 && channels.length > 1) {
    throw new UsageError(wording.noSuchChannel(file, wanted, listed(channels)));
  }
  return chosen[0];
}

function listed(channels: readonly NamedChannel[]): string {
  const names = channels
    .slice(0, CHANNELS_LISTED)
    .map(({ id, name }) => (name ? `${id} (#${name})` : id));
  return names.join(', ') + (channels.length > CHANNELS_LISTED ? ', …' : '');
}
