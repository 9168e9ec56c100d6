import { oncePer } from '../../support/memo.js';
import { Column } from '../column.js';
import type { Stream } from '../stream.js';
import type { FormReader, Rereadings } from './readings.js';

const NOT_READ = -1;
const AS_USUAL = -2;

/** Reading in context takes several times as long as counting, so each message is read only once. */
export class ReadMessages {
  /** By message: where it is in `changes`, if it is. */
  private readonly places = new Column();
  /** For a message: how many tokens differ, then each one's place and its number in `readings`. */
  private readonly changes = new Column();
  private readonly readings: string[] = [];
  private readonly numbers = new Map<string, number>();

  static readonly of = oncePer((stream: Stream) => new ReadMessages(stream));

  private constructor(private readonly stream: Stream) {}

  get(message: number, reader: FormReader): Rereadings | undefined {
    const { places, changes } = this;
    while (places.length <= message) places.push(NOT_READ);
    const place = places.get(message);
    if (place === NOT_READ) return this.read(message, reader);
    if (place === AS_USUAL) return undefined;
    const found: string[] = [];
    for (let at = place + 1, left = changes.get(place); left > 0; at += 2, left--) {
      found[changes.get(at)] = this.readings[changes.get(at + 1)];
    }
    return found;
  }

  private read(message: number, reader: FormReader): Rereadings | undefined {
    const { stream, changes, numbers } = this;
    const forms: number[] = [];
    const end = stream.endOf(message);
    for (let at = stream.startOf(message) + 1; at < end; at++) forms.push(stream.formAt(at));
    const found = reader.read(forms);
    const place = changes.length;
    this.places.set(message, found ? place : AS_USUAL);
    if (!found) return undefined;
    changes.push(0);
    for (const [at, reading] of found.entries()) {
      if (reading === undefined) continue;
      const number = numbers.get(reading) ?? this.readings.push(reading) - 1;
      numbers.set(reading, number);
      changes.push(at);
      changes.push(number);
    }
    changes.set(place, (changes.length - place - 1) / 2);
    return found;
  }
}
