import { type Command as Cli, Option } from 'commander';
import type { Store } from '../store/store.js';
import { UsageError, UserError } from '../support/errors.js';
import { write } from './output.js';
import { parseId, storeUser } from './with-store.js';

export function define(cli: Cli): void {
  cli
    .addOption(
      new Option('--user <id>', 'erase a member from every channel, and opt them out')
        .argParser(parseId)
        .conflicts('channel'),
    )
    .option('--channel <id>', 'erase a channel, and stop learning it', parseId)
    .action(async ({ user, channel }: { user?: string; channel?: string }) => {
      const id = user ?? channel;
      if (id === undefined) throw new UsageError('Say what to erase: --user ID or --channel ID');
      const forget = user === undefined ? forgetChannel : forgetMember;
      await write(`${await storeUser(true)((store) => forget(store, id))}\n`);
    });
}

async function forgetMember(store: Store, member: string): Promise<string> {
  await store.optOut(member);
  return `${erased(await store.finishErasures({}))} The member is opted out of every server.`;
}

async function forgetChannel(store: Store, id: string): Promise<string> {
  const channel = await store.findChannel(id);
  if (!channel) throw new UserError(`The store holds no channel ${id}.`);
  await store.orderChannelErased(channel.key, 'text');
  return `${erased(await store.finishErasures({ channel: channel.key }))} Learning is off in the channel.`;
}

const erased = (count: number): string =>
  `Erased ${count} ${count === 1 ? 'message' : 'messages'}.`;
