import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadAnalyser } from '../../src/index.js';
import { matrixDef, split, toyAnalyser } from './toy.js';

describe('the dictionary {a, ab, b}', () => {
  it('has exactly four paths through aabbab', () => {
    const paths = toyAnalyser().nbest('aabbab', 10);
    expect(paths.map(({ rank, tokens, cost }) => [rank, split(tokens), cost])).toEqual([
      [1, 'a ab b ab', 7],
      [2, 'a ab b a b', 14],
      [3, 'a a b b ab', 18],
      [4, 'a a b b a b', 25],
    ]);
  });

  it('draws every node, and marks the edges and nodes of the best path', () => {
    const { nodes, edges, totalNodes } = toyAnalyser().draw('aabbab');
    expect([nodes.length, totalNodes]).toEqual([8, 8]);
    expect(split(nodes.filter(({ best }) => best).map(({ token }) => token))).toBe('a ab b ab');
    expect(edges.filter(({ best }) => best).map(({ cost }) => cost)).toEqual([1, 2, 2, 1, 1]);
  });

  it('trims a drawing to whole paths', () => {
    const { nodes, totalNodes } = toyAnalyser().draw('aabbab', 6);
    expect([nodes.length, totalNodes]).toEqual([6, 8]);
  });

  it('sums a cost that no 32-bit integer holds', () => {
    const analyser = toyAnalyser({ 'words.csv': 'a,1,1,30000,A\n' });
    expect(analyser.analyse('a'.repeat(200_000)).cost).toBe(200_000 * 30_005 - 5 + 1 + 4);
  });

  it('chooses rightly between a very long word and its pieces', () => {
    const long = 'a'.repeat(90);
    const analyser = toyAnalyser({ 'words.csv': `a,1,1,20000,A\n${long},2,2,0,LONG\n` });
    expect(split(analyser.tokenize(long))).toBe(long);
  });

  it('takes a dictionary with more ids than the fast search does', () => {
    const analyser = toyAnalyser({
      'words.csv': 'a,1,2500,1,A\nb,2999,1,1,B\nab,1,1,0,AB\n',
      'matrix.def': '3000 3000\n2500 2999 -10',
    });
    const { tokens, cost } = analyser.analyse('ab');
    expect([split(tokens), cost]).toEqual(['a b', -8]);
  });
});

describe('against brute force', () => {
  const cost = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -32000, max: 32000 }));
  const id = fc.integer({ min: 0, max: 3 });
  const letters = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom('a', 'b'), minLength: 1, maxLength });
  const word = (surface: fc.Arbitrary<string>) =>
    fc.record({ surface, left: id, right: id, cost, pos: fc.constantFrom('X', 'Y') });
  const four = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 4, maxLength: 4 });

  it('gives the least cost of each visibly different path, in order', () => {
    const words = fc.tuple(
      word(fc.constant('a')),
      word(fc.constant('b')),
      fc.array(word(letters(3)), { maxLength: 8 }),
    );
    fc.assert(
      fc.property(words, four(four(cost)), letters(6), (drawn, matrix, text) => {
        const all = drawn.flat();
        const least = new Map<string, number>();
        const walk = (at: number, right: number, total: number, look: string) => {
          if (at === text.length) {
            least.set(look, Math.min(total + matrix[right][0], least.get(look) ?? Infinity));
          }
          for (const w of all) {
            const step = matrix[right][w.left];
            if (!text.startsWith(w.surface, at)) continue;
            walk(at + w.surface.length, w.right, total + step + w.cost, look + w.surface + w.pos);
          }
        };
        walk(0, 0, 0, '');

        const analyser = toyAnalyser({
          'words.csv': all.map((w) => [w.surface, w.left, w.right, w.cost, w.pos]).join('\n'),
          'matrix.def': matrixDef(matrix),
        });
        const paths = analyser.nbest(text, 1000);
        const looks = paths.map(({ tokens }) => tokens.map((t) => t.surface + t.pos[0]).join(''));
        expect(paths.map(({ cost }) => cost)).toEqual([...least.values()].sort((a, b) => a - b));
        expect(looks.map((look) => least.get(look))).toEqual(paths.map(({ cost }) => cost));
        expect(analyser.analyse(text)).toEqual(paths[0]);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('rivals on a real dictionary', () => {
  it('differ in a boundary or a part of speech', () => {
    const paths = loadAnalyser('ipadic').nbest('くるまでまつ', 10);
    const looks = paths.map(({ tokens }) => tokens.map((t) => `${t.surface}/${t.pos[0]}`).join());
    expect(new Set(looks).size).toBe(10);
  });

  it('are found where every path ties', () => {
    const analyser = toyAnalyser({ 'matrix.def': '4 4' });
    expect(analyser.nbest('ab'.repeat(500), 5)).toHaveLength(5);
  });

  it('are refused past the limit', () => {
    expect(() => loadAnalyser().nbest('あ'.repeat(100_000), 100)).toThrow(/at most 20,000/);
    expect(() => loadAnalyser().nbest('猫', 0)).toThrow(/1 or more/);
  });
});
