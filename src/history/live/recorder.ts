import type { Channel } from '../../store/channels.js';
import type { Lease } from '../../store/reading-state.js';
import type { NewMessage, Outcome } from '../../store/save.js';
import type { Store } from '../../store/store.js';
import { recentKeys } from '../../support/recent-keys.js';
import { sortableId } from '../message-id.js';
import { ownWords } from '../own-words.js';
import type { ChatEvent, ChatMessage } from '../source.js';

/** Events may have been missed in some channels. */
export interface Gap {
  readonly kind: 'gap';
  channels(): Promise<readonly Channel[]>;
  /** Called once the store has it. */
  noted(): void;
}

/** Something that changes what is stored. */
export type Change =
  | Exclude<ChatEvent, { kind: 'connected' | 'disconnected' | 'access-changed' | 'server-revoked' }>
  | { readonly kind: 'server-revoked'; readonly server: string; readonly platform: string }
  | Gap;

const REMEMBERED_DELETIONS = 100_000;

/** Writes what happens on a platform to the store. Doing anything twice changes nothing. */
export class Recorder {
  /**
   * The store has no place for a deletion in a thread that it has not met, or in a channel that is
   * not learning yet, and the message itself may still be on its way.
   */
  private readonly deletions = recentKeys(REMEMBERED_DELETIONS);

  constructor(private readonly store: Store) {}

  /** New or edited messages, of any channels. Only those of learning channels are kept. */
  async hear(messages: readonly ChatMessage[]): Promise<void> {
    const byChannel = new Map<string, ChatMessage[]>();
    for (const message of messages) {
      const group = byChannel.get(message.channel);
      if (group) group.push(message);
      else byChannel.set(message.channel, [message]);
    }
    await Promise.all(
      [...byChannel].map(([id, group]) => this.store.hearMessages(id, this.toRows(group))),
    );
  }

  /** A page of history. `asOf`: the channel's revision before it was fetched. */
  savePage(
    { key, reader }: Lease,
    messages: readonly ChatMessage[],
    asOf: number,
  ): Promise<Outcome[]> {
    return this.store.saveMessages(key, this.toRows(messages), { from: 'history', reader, asOf });
  }

  /** True if an erasure was ordered, which `finishErasures` has yet to carry out. */
  async apply(change: Exclude<Change, { kind: 'message' }>): Promise<boolean> {
    switch (change.kind) {
      case 'messages-deleted':
        for (const id of change.ids) this.deletions.set(`${change.within} ${id}`, true);
        await this.store.deleteMessages(change.within, change.ids.map(sortableId));
        return false;
      case 'channel-deleted':
        return this.eraseChannelOrThread(change.channel);
      case 'channel-shared':
        await this.store.stopLearning(change.channel);
        return false;
      case 'channel-moved':
        return this.move(change.from, change.to);
      case 'server-removed':
        await this.store.orderServerErased(change.server);
        return true;
      case 'server-revoked':
        await this.store.revokeServer({ id: change.server, platform: change.platform });
        return false;
      case 'gap':
        await this.store.noteGap((await change.channels()).map(({ key }) => key));
        change.noted();
        return false;
    }
  }

  private toRows(messages: readonly ChatMessage[]): NewMessage[] {
    return messages.flatMap((message) => this.toRow(message) ?? []);
  }

  private toRow(message: ChatMessage): NewMessage | undefined {
    const { id, channel, thread, text, markup, author, time, editedAt } = message;
    const isDeleted =
      this.deletions.has(`${channel} ${id}`) ||
      (thread !== undefined &&
        (this.deletions.has(`${thread} ${id}`) || this.deletions.has(thread)));
    // A tombstone keeps a reply to the bot out even after the message that it answered is gone.
    if (isDeleted || message.addressed) return { id: sortableId(id), text: '', deleted: true };
    // Only an edit can empty a message. Without one, the platform is keeping the text back.
    if (text === undefined || (text === '' && editedAt === undefined)) return undefined;
    return { id: sortableId(id), text: ownWords(text, markup), author, time, editedAt, thread };
  }

  private async eraseChannelOrThread(id: string): Promise<boolean> {
    this.deletions.set(id, true);
    // Its private threads went with it, and no event tells of them.
    const threads = await this.store.listChannels({ parent: id });
    for (const { key } of threads) await this.store.orderChannelErased(key, 'everything');
    const owner = await this.store.findOwner(id);
    if (!owner) return threads.length > 0;
    if (owner.id === id) await this.store.orderChannelErased(owner.key, 'everything');
    else await this.store.orderThreadErased(owner.key, id);
    return true;
  }

  private async move(from: string, to: string): Promise<boolean> {
    const channel = await this.store.findChannel(from);
    if (!channel) return false;
    const isTaken = (await this.store.findChannel(to)) !== undefined;
    // No deletion will name the old id again, so nothing may stay under it.
    if (isTaken) await this.store.orderChannelErased(channel.key, 'channel');
    else await this.store.updateChannel({ key: channel.key }, { id: to });
    return isTaken;
  }
}
