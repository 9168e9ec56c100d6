import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Column, ShortColumn } from '../../src/corpus/column.js';
import { KeyMap } from '../../src/corpus/key-map.js';
import { sharedPiece } from '../../src/corpus/piece.js';
import { Positions } from '../../src/corpus/positions.js';
import { StringTable } from '../../src/corpus/string-table.js';
import { Times } from '../../src/corpus/times.js';

test('a short column gives back small and large numbers, across its pages', () => {
  const edges = [-1, 0, 64_511, 64_512, 65_535, 65_536, 2 ** 31 - 1];
  // Stretches of none, some and only large numbers.
  const values = Array.from({ length: 200_000 }, (_, at) => {
    const kind = Math.floor(at / 3000) % 3;
    return kind === 0 ? at % 500 : kind === 1 ? edges[at % edges.length] : 70_000 + at;
  });
  const column = new ShortColumn();
  for (let at = 0; at < values.length; at += 5000) {
    column.push(Int32Array.from(values.slice(at, at + 5000)), 5000);
  }
  expect(values.findIndex((value, at) => column.get(at) !== value)).toBe(-1);
  const read = new Int32Array(140_000);
  column.read(2999, 142_999, read);
  expect(read.findIndex((value, at) => values[2999 + at] !== value)).toBe(-1);
});

test('a column widens its pages as values need, pushed or set', () => {
  const edges = [127, -128, 128, -129, 32_767, 32_768, -32_769, 2 ** 31 - 1, -(2 ** 31)];
  for (const edge of edges) {
    const values = Array.from({ length: 140_000 }, (_, at) => (at === 70_000 ? edge : at % 100));
    const column = new Column();
    for (const value of values) column.push(value);
    values[5] = edge;
    column.set(5, edge);
    expect(values.findIndex((value, at) => column.get(at) !== value)).toBe(-1);
  }
});

test('times are searched as a plain list is', () => {
  const time = fc.oneof(fc.constant(0), fc.integer({ min: -(2 ** 45), max: 2 ** 45 }));
  const runs = fc.array(fc.tuple(time, fc.integer({ min: 1, max: 900 })), { maxLength: 8 });
  const property = fc.property(runs, time, fc.nat(3000), (given, after, firstLive) => {
    const all = given.flatMap(([at, count]) => new Array(count).fill(at));
    const times = new Times();
    for (const at of all) times.push(at);
    const known = all.slice(firstLive).filter((at) => at !== 0);
    expect(times.range((message) => message >= firstLive)).toEqual(
      known.length > 0 ? { first: Math.min(...known), last: Math.max(...known) } : undefined,
    );
    expect(all.slice(0, times.firstAfter(after)).some((at) => at !== 0 && at > after)).toBe(false);
  });
  fc.assert(property);
});

test.each([2 ** 16, 2 ** 16 + 1, 2 ** 24, 2 ** 24 + 1, 2 ** 31])(
  'positions reach the end of a stream of %i',
  (length) => {
    const positions = new Positions(3, length);
    const values = [length - 1, 0, 65_535];
    sharedPiece.set([0, 1, 2]);
    positions.setEach(Int32Array.from(values), 3);
    expect([...positions.read(0, 3, new Int32Array(8))]).toEqual(values);
  },
);

test('a key is found again by its place', () => {
  const property = fc.property(fc.array(fc.oneof(fc.maxSafeInteger(), fc.nat(200))), (keys) => {
    const map = new KeyMap();
    const places = keys.map((key, at) => map.set(key, at));
    expect(places.map((place) => map.keyAt(place))).toEqual(keys);
    expect(keys.map((key) => map.get(key))).toEqual(keys.map((key) => keys.lastIndexOf(key)));
  });
  fc.assert(property);
});

test('strings are numbered in the order in which they are first seen', () => {
  const string = fc.string({ unit: fc.constantFrom('a', 'あ', '\ud800', '\ufeff'), maxLength: 20 });
  const property = fc.property(fc.array(string, { size: 'medium' }), (all) => {
    const table = new StringTable();
    const distinct = [...new Set(['', ...all])];
    expect(all.map((one) => table.intern(one))).toEqual(all.map((one) => distinct.indexOf(one)));
    expect(distinct.map((_, number) => table.get(number))).toEqual(distinct);
    expect(table.find('absent')).toBe(0);
  });
  fc.assert(property);
});
