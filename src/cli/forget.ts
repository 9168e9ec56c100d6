import { type Command as Cli, Option } from 'commander';
import type { Store } from '../store/store.js';
import { UsageError, UserError } from '../support/errors.js';
import { say, write } from './output.js';
import { parseId, storeUser } from './with-store.js';

export function define(cli: Cli): void {
  cli
    .addOption(
      new Option(
        '--user <id>',
        say({
          ja: 'メンバーの発言を全チャンネルから消去し、以後も学習しません',
          en: 'erase a member from every channel, and opt them out',
        }),
      )
        .argParser(parseId)
        .conflicts('channel'),
    )
    .option(
      '--channel <id>',
      say({
        ja: 'チャンネルのデータを消去し、学習をやめます',
        en: 'erase a channel, and stop learning it',
      }),
      parseId,
    )
    .action(async ({ user, channel }: { user?: string; channel?: string }) => {
      const id = user ?? channel;
      if (id === undefined)
        throw new UsageError({
          ja: '消去するものを、--user ID か --channel ID で指定してください。',
          en: 'Say what to erase: --user ID or --channel ID',
        });
      const forget = user === undefined ? forgetChannel : forgetMember;
      await write(`${await storeUser(true)((store) => forget(store, id))}\n`);
    });
}

async function forgetMember(store: Store, member: string): Promise<string> {
  await store.optOut(member);
  const count = await store.finishErasures({});
  return say({
    ja: `${count} 件のメッセージを消去しました。このメンバーの発言は、どのサーバーでも学習しません。`,
    en: `${erased(count)} The member is opted out of every server.`,
  });
}

async function forgetChannel(store: Store, id: string): Promise<string> {
  const channel = await store.findChannel(id);
  if (!channel)
    throw new UserError({
      ja: `チャンネル ${id} のデータはストアにありません。`,
      en: `The store holds no channel ${id}.`,
    });
  await store.orderChannelErased(channel.key, 'text');
  const count = await store.finishErasures({ channel: channel.key });
  return say({
    ja: `${count} 件のメッセージを消去しました。このチャンネルの学習はオフになりました。`,
    en: `${erased(count)} Learning is off in the channel.`,
  });
}

const erased = (count: number): string =>
  `Erased ${count} ${count === 1 ? 'message' : 'messages'}.`;
