import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ShortColumn } from '../../src/corpus/column.js';
import { KeyMap } from '../../src/corpus/key-map.js';
import { Positions } from '../../src/corpus/positions.js';
import { StringList } from '../../src/corpus/string-list.js';

test('a short column gives back small and large numbers, across its pages', () => {
  const edges = [-1, 0, 64_511, 64_512, 65_535, 65_536, 2 ** 31 - 1];
  // Stretches of none, some and only large numbers.
  const values = Array.from({ length: 200_000 }, (_, at) => {
    const kind = Math.floor(at / 3000) % 3;
    return kind === 0 ? at % 500 : kind === 1 ? edges[at % edges.length] : 70_000 + at;
  });
  const column = new ShortColumn();
  for (const value of values) column.push(value);
  expect(values.findIndex((value, at) => column.get(at) !== value)).toBe(-1);
});

test.each([2 ** 24, 2 ** 24 + 1, 2 ** 31])(
  'positions reach the end of a stream of %i',
  (length) => {
    const positions = new Positions(3, length);
    const values = [length - 1, 0, 65_536];
    for (const [slot, value] of values.entries()) positions.set(slot, value);
    expect([...positions.read(0, 3, new Int32Array(8))]).toEqual(values);
  },
);

test('a key is found again by its place', () => {
  const property = fc.property(fc.array(fc.oneof(fc.maxSafeInteger(), fc.nat(200))), (keys) => {
    const map = new KeyMap();
    const places = keys.map((key, at) => map.set(key, at));
    expect(places.map((place) => map.keyAt(place))).toEqual(keys);
  });
  fc.assert(property);
});

test('strings are numbered in the order in which they are first seen', () => {
  const property = fc.property(fc.array(fc.string({ maxLength: 2 }), { size: 'medium' }), (all) => {
    const list = new StringList();
    const distinct = [...new Set(all)];
    expect(all.map((one) => list.intern(one))).toEqual(all.map((one) => distinct.indexOf(one)));
    expect(list.indexOf('absent')).toBe(-1);
  });
  fc.assert(property);
});
