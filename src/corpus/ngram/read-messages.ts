import { Column } from '../column.js';
import type { Stream } from '../stream.js';
import { cached } from '../vocabulary.js';
import type { FormReader } from './readings.js';

const enum Place {
  NotRead = 0,
  AsUsual = -1,
}

/** Ends a message's changes. No token stands there. */
const END = 0;

/** Reading in context takes several times as long as counting, so each message is read only once. */
export class ReadMessages {
  /** By message: where it is in `changes` plus one, if it is. */
  private readonly places = new Column();
  /** For each token that is not read as usual: its place in its message from 1, and its reading's number. */
  private readonly changes = new Column();

  static readonly of = cached(() => new ReadMessages());

  /** Visits the tokens from `from` up to `to` that are not read as usual. */
  eachIn(
    stream: Stream,
    reader: FormReader,
    [from, to]: readonly [number, number],
    visit: (position: number, reading: string) => void,
  ): void {
    const { places, changes } = this;
    const last = stream.messageAt(to - 2);
    places.extendTo(last + 1);
    for (let message = stream.messageAt(from - 1); message <= last; message++) {
      if (places.get(message) === Place.NotRead) this.read(stream, reader, message);
      if (places.get(message) === Place.AsUsual) continue;
      for (let at = places.get(message) - 1; changes.get(at) !== END; at += 2) {
        const position = stream.startOf(message) + changes.get(at);
        if (position >= from && position < to)
          visit(position, reader.readings.get(changes.get(at + 1)));
      }
    }
  }

  get bytes(): number {
    return this.places.bytes + this.changes.bytes;
  }

  private read(stream: Stream, reader: FormReader, message: number): void {
    const { changes } = this;
    const [start, end] = [stream.startOf(message) + 1, stream.endOf(message)];
    const place = changes.length;
    let first = start;
    while (first < end && !reader.varies(stream.formAt(first))) first++;
    if (first < end) {
      const forms: number[] = [];
      for (let at = start; at < end; at++) forms.push(stream.formAt(at));
      reader.read(forms, (at, reading) => {
        changes.push(at + 1);
        changes.push(reader.readings.intern(reading));
      });
    }
    const isUsual = changes.length === place;
    if (!isUsual) changes.push(END);
    this.places.set(message, isUsual ? Place.AsUsual : place + 1);
  }
}
