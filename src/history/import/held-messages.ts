import type { FileMessage } from './batch.js';
import type { MessageSink } from './read-channel.js';

/** A deletion outranks every edit. */
const DELETED = Number.POSITIVE_INFINITY;

/** Messages that wait to be sorted. They stand in columns, since objects would take twice the memory. */
export class HeldMessages {
  private readonly ids: string[] = [];
  private readonly texts: string[] = [];
  private readonly authors: (string | undefined)[] = [];
  private readonly times: number[] = [];
  private readonly versions = new Map<number, number>();
  private readonly names = new Map<string | undefined, string | undefined>();

  add(messages: readonly FileMessage[], ids: readonly (string | undefined)[]): void {
    for (const [row, { text, author, time = 0, editedAt, deleted }] of messages.entries()) {
      const id = ids[row];
      const version = deleted ? DELETED : editedAt;
      if (id === undefined || (!text && !version)) continue;
      if (version) this.versions.set(this.ids.length, version);
      if (!this.names.has(author)) this.names.set(author, author);
      this.ids.push(id);
      this.texts.push(text);
      this.authors.push(this.names.get(author));
      this.times.push(time);
    }
  }

  /** As in the store, the latest version of an id wins, and of equal versions the first. */
  drain(sink: MessageSink): void {
    const { ids, texts, versions } = this;
    // A made id stands for a time alone, which several messages may share.
    const isSame = (a: number, b: number): boolean => ids[a] === ids[b] && !ids[a].startsWith('-');
    const newerFirst = (a: number, b: number): number =>
      (versions.get(b) ?? 0) - (versions.get(a) ?? 0) || 0;
    const order = Array.from(ids.keys()).sort((a, b) => {
      if (ids[a] !== ids[b]) return ids[a] < ids[b] ? -1 : 1;
      return isSame(a, b) ? newerFirst(a, b) : 0;
    });
    let key = 0;
    for (const [place, row] of order.entries()) {
      const isOutdated = place > 0 && isSame(order[place - 1], row);
      if (texts[row] && !isOutdated)
        sink.add(key++, texts[row], this.authors[row], this.times[row]);
    }
  }
}
