import { FileError, UsageError } from '../../support/errors.js';
import { type Batch, importLimits, type NamedChannel } from './batch.js';
import { chooseChannel } from './channel-choice.js';
import { listSources, type ReadOptions, statOf } from './sources.js';
import { wording } from './wording.js';

/** Where a batch goes. `listed`: its ids are that channel's own on the platform. */
export type Target = NamedChannel & { readonly listed: boolean };

/** Files that have been read to their end without a fault. */
export interface CheckedFiles {
  readonly paths: readonly string[];
  readonly charset?: string;
  /** Undefined for messages that were not asked for. */
  targetOf(batch: Batch): Target | undefined;
}

/**
 * Reads files and folders whole, and throws at the first fault. `channel` picks one channel of an
 * export, by id or name. For any other file it is where the messages go.
 */
export async function checkFile(
  path: string | readonly string[],
  channel: string | undefined,
  options: ReadOptions = {},
): Promise<CheckedFiles> {
  const paths = [path].flat();
  for (const name of paths) {
    const stats = await statOf(name);
    if (!stats.isFile() && !stats.isDirectory()) throw new FileError(name, undefined, wording.pipe);
  }
  const label = paths.length > 1 ? `${paths[0]}, …` : paths[0];
  const named = new Map<string, NamedChannel>();
  let count = 0;
  for await (const source of listSources(paths, options)) {
    for await (const batch of source.read()) {
      if (batch.channel) named.set(batch.channel.id, batch.channel);
      else if (channel === undefined && batch.messages.length > 0)
        throw new UsageError(wording.needsChannel(source.name));
      count += batch.messages.length;
      if (count > importLimits.messages)
        throw new FileError(label, undefined, wording.manyMessages(importLimits.messages));
    }
  }
  if (count === 0) throw new FileError(label, undefined, wording.noMessages);

  const chosen =
    channel === undefined ? undefined : chooseChannel([...named.values()], channel, label);
  const targetOf = ({ channel: own }: Batch): Target | undefined => {
    if (channel === undefined) return own && { ...own, listed: true };
    if (!own || !chosen) return { id: channel, ...chosen, listed: false };
    return own.id === chosen.id ? { ...own, listed: true } : undefined;
  };
  return { paths, charset: options.charset, targetOf };
}
