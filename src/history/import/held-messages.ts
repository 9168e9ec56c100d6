import type { FileMessage } from './batch.js';
import type { MessageSink } from './read-channel.js';

/** Where each field of a record lies. Its id follows in UTF-8, and then its text in UTF-16. */
const enum At {
  Time = 0,
  Version = 8,
  Author = 16,
  TextBytes = 20,
  IdBytes = 24,
  Id = 26,
}

const MESSAGES_BETWEEN_PAUSES = 1000;
const PAGE_BYTES = 1 << 20;
/** A deletion outranks every edit. */
const DELETED = Number.POSITIVE_INFINITY;
const MADE_ID_MARK = '-'.charCodeAt(0);

/** Messages that wait to be sorted, packed into bytes: as objects they would take three times the room. */
export class HeldMessages {
  private readonly pages: Buffer[] = [];
  private used = PAGE_BYTES;
  /** Of each record: its page times PAGE_BYTES, plus its offset. */
  private readonly places: number[] = [];
  private readonly authors = new Map<string | undefined, number>();

  add(id: string, { text, author, time = 0, editedAt = 0, deleted }: FileMessage): void {
    const version = deleted ? DELETED : editedAt;
    if (!text && !version) return;
    const room = At.Id + 3 * id.length + 2 * text.length;
    if (this.used + room > PAGE_BYTES) {
      this.pages.push(Buffer.allocUnsafe(Math.max(room, PAGE_BYTES)));
      this.used = 0;
    }
    if (!this.authors.has(author)) this.authors.set(author, this.authors.size);
    const [page, at] = [this.pages[this.pages.length - 1], this.used];
    const idBytes = page.write(id, at + At.Id);
    const textBytes = page.write(text, at + At.Id + idBytes, 'utf16le');
    page.writeDoubleLE(time, at + At.Time);
    page.writeDoubleLE(version, at + At.Version);
    page.writeUInt32LE(this.authors.get(author) ?? 0, at + At.Author);
    page.writeUInt32LE(textBytes, at + At.TextBytes);
    page.writeUInt16LE(idBytes, at + At.IdBytes);
    this.places.push((this.pages.length - 1) * PAGE_BYTES + at);
    this.used += At.Id + idBytes + textBytes;
  }

  /** As in the store, the latest version of an id wins, and of equal versions the first. */
  async drain(sink: MessageSink): Promise<void> {
    const authors = [...this.authors.keys()];
    const places = this.places.sort((a, b) => this.compareIds(a, b));
    let key = 0;
    for (let next = 0; next < places.length; ) {
      if (key % MESSAGES_BETWEEN_PAUSES === 0) await sink.pause?.();
      let place = places[next++];
      // A made id stands for a time alone, which several messages may share.
      const isMade = this.pageOf(place)[(place % PAGE_BYTES) + At.Id] === MADE_ID_MARK;
      for (
        ;
        !isMade && next < places.length && this.compareIds(place, places[next]) === 0;
        next++
      ) {
        if (this.versionOf(places[next]) > this.versionOf(place)) place = places[next];
      }
      const [page, at] = [this.pageOf(place), place % PAGE_BYTES];
      const start = at + At.Id + page.readUInt16LE(at + At.IdBytes);
      const text = page.toString('utf16le', start, start + page.readUInt32LE(at + At.TextBytes));
      if (text)
        sink.add(
          key++,
          text,
          authors[page.readUInt32LE(at + At.Author)],
          page.readDoubleLE(at + At.Time),
        );
    }
  }

  private pageOf(place: number): Buffer {
    return this.pages[Math.floor(place / PAGE_BYTES)];
  }

  private versionOf(place: number): number {
    return this.pageOf(place).readDoubleLE((place % PAGE_BYTES) + At.Version);
  }

  /** Buffer.compare costs more to call than an id takes to read. */
  private compareIds(a: number, b: number): number {
    const [pageA, pageB] = [this.pageOf(a), this.pageOf(b)];
    const [atA, atB] = [a % PAGE_BYTES, b % PAGE_BYTES];
    const lengthA = pageA.readUInt16LE(atA + At.IdBytes);
    const lengthB = pageB.readUInt16LE(atB + At.IdBytes);
    for (let byte = At.Id; byte < At.Id + Math.min(lengthA, lengthB); byte++) {
      const difference = pageA[atA + byte] - pageB[atB + byte];
      if (difference !== 0) return difference;
    }
    return lengthA - lengthB;
  }
}
