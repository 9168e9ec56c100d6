import { Column } from '../column.js';
import { IntegerCache } from '../number-cache.js';
import type { Stream } from '../stream.js';
import type { Vocabulary } from '../vocabulary.js';

/** By a token's place in its message: its reading there, where that is not its usual one. */
export type Rereadings = readonly (string | undefined)[];

/** Finds the tokens that their context makes read otherwise than usual. */
export class ContextReader {
  /** By form: 1 if it has more readings than one. */
  private readonly varies = new IntegerCache((form) => {
    const { vocabulary } = this;
    const ways = vocabulary.analyser.waysToRead(
      vocabulary.entryOf(form),
      vocabulary.surfaceOf(form),
    );
    return ways?.length === 1 ? 0 : 1;
  });

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Undefined where there are none, as in most messages. */
  read(forms: readonly number[]): Rereadings | undefined {
    const { vocabulary, varies } = this;
    if (!forms.some((form) => varies.get(form))) return undefined;
    let found: string[] | undefined;
    for (const [at, { reading, surface }] of vocabulary.read(forms).entries()) {
      if (reading === vocabulary.morphemeOf(forms[at]).reading) continue;
      found ??= [];
      found[at] = reading || surface;
    }
    return found;
  }
}

const byStream = new WeakMap<Stream, StreamReadings>();

/** Reading in context takes ten times as long as counting, so a stream's messages are read once. */
export class StreamReadings {
  private readonly reader: ContextReader;
  /** For each message that has any: how many, then each one's place and its number in `readings`. */
  private readonly changes = new Column();
  private readonly readings: string[] = [];
  private readonly numbers = new Map<string, number>();
  /** By message: where it is in `changes`, plus one; 0 if it is not. */
  private readonly places = new IntegerCache((message) => this.read(message));

  static of(stream: Stream): StreamReadings {
    const readings = byStream.get(stream) ?? new StreamReadings(stream);
    byStream.set(stream, readings);
    return readings;
  }

  private constructor(private readonly stream: Stream) {
    this.reader = new ContextReader(stream.vocabulary);
  }

  in(message: number): Rereadings | undefined {
    const { changes } = this;
    const place = this.places.get(message);
    if (place === 0) return undefined;
    const found: string[] = [];
    const end = place + 2 * changes.get(place - 1);
    for (let at = place; at < end; at += 2)
      found[changes.get(at)] = this.readings[changes.get(at + 1)];
    return found;
  }

  private read(message: number): number {
    const { stream, changes, numbers } = this;
    const forms: number[] = [];
    const end = stream.endOf(message);
    for (let at = stream.startOf(message) + 1; at < end; at++) forms.push(stream.formAt(at));
    const found = this.reader.read(forms);
    if (!found) return 0;
    changes.push(0);
    const place = changes.length;
    for (const [at, reading] of found.entries()) {
      if (reading === undefined) continue;
      const number = numbers.get(reading) ?? this.readings.push(reading) - 1;
      numbers.set(reading, number);
      changes.push(at);
      changes.push(number);
    }
    changes.set(place - 1, (changes.length - place) / 2);
    return place;
  }
}
