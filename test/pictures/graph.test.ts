import { loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPicture, drawText, shorten, textWidth, wrap } from '../../src/pictures/canvas.js';
import { placeLabels } from '../../src/pictures/edge-labels.js';
import { typeset } from '../../src/pictures/fonts.js';
import type { Graph } from '../../src/pictures/graph.js';
import { layOut } from '../../src/pictures/graph-layout.js';
import { paint } from '../../src/pictures/paint.js';

const style = { size: 20 };

function pixelsOf(text: string) {
  const { canvas, context } = createPicture(40, 30);
  drawText(context, text, 2, 15, style);
  return canvas.data().toString('base64');
}

test('each kind of character has a shape of its own, so none is a blank or an empty box', () => {
  const characters = [...'猫髙﨑鷗𠮷𩸽𠮟ｶﾞ①㈱♪★ωДง한们😀🫠'].concat(
    '👨‍👩‍👧',
    '🇯🇵',
    '1️⃣',
    '\u{2a6a5}',
  );
  const pictures = ['', ...characters].map((character) => pixelsOf(character));
  expect(new Set(pictures).size).toBe(pictures.length);
  expect(pixelsOf('\u{2a6a5}')).toBe(pixelsOf('〓'));
  expect(pixelsOf('𝓐')).toBe(pixelsOf('A'));
});

test('everyday text needs no font but the usual one', () => {
  const { families } = typeset('a', false);
  expect(typeset('今週の話題「ラーメン」×3（1/2〜）… café', false).families).toBe(families);
  expect(typeset('𠮷', false).families).not.toBe(families);
});

test('long text is wrapped or shortened to its room', () => {
  const text = 'The cheapest path 最も安い経路 is orange';
  const lines = wrap(text, 150, style, 9);
  expect(lines.join('')).toBe(text);
  expect(shorten(text, 150, style)).toMatch(/^The .*…$/);
  for (const line of [...lines, shorten(text, 150, style)]) {
    expect(textWidth(line.trimEnd(), style)).toBeLessThanOrEqual(150);
  }
});

test('no label or box covers another, loops and cycles included', () => {
  const [box, label] = [
    { width: 60, height: 30 },
    { width: 44, height: 16 },
  ];
  const nodes = Array.from({ length: 6 }, () => ({ label: '' }));
  const edge = fc.record({ from: fc.nat(5), to: fc.nat(5) });
  const edges = fc.uniqueArray(edge, { selector: ({ from, to }) => `${from} ${to}` });
  fc.assert(
    fc.property(edges, fc.constantFrom('right', 'down'), (edges, direction) => {
      const sizes = [nodes.map(() => box), edges.map(() => label)] as const;
      const layout = layOut({ direction, nodes, edges }, ...sizes);
      const labels = placeLabels(layout, direction, ...sizes).flatMap((centre) => centre ?? []);
      expect(labels).toHaveLength(edges.length);
      const all = [
        ...layout.centres.map((it) => ({ ...it, ...box })),
        ...labels.map((it) => ({ ...it, ...label })),
      ];
      all.forEach((a, n) => {
        for (const b of all.slice(n + 1)) {
          const gaps = [
            Math.abs(a.x - b.x) - (a.width + b.width) / 2,
            Math.abs(a.y - b.y) - (a.height + b.height) / 2,
          ];
          expect(Math.max(...gaps)).toBeGreaterThan(-1);
        }
      });
    }),
    { numRuns: 60 },
  );
});

test("a user's text is drawn as text, and one failure does not stop the painter", async () => {
  const graphOf = (label: string): Graph => ({
    direction: 'right',
    title: label,
    caption: label,
    nodes: [{ label }, { label: 'EOS', terminal: true }],
    edges: [{ from: 0, to: 1, label: '1/2' }],
  });
  await expect(
    paint('graph', { ...graphOf('a'), nodes: [{ label: undefined as never }] }),
  ).rejects.toThrow();
  const labels = ['a', '"]; a -> b [', '<b>\\N&amp;</b>', '\0\ud800\n', '', 'あ'.repeat(6000)];
  const pictures = await Promise.all(labels.map((label) => paint('graph', graphOf(label))));
  expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(labels.length);
  for (const png of pictures) expect((await loadImage(png)).width).toBeLessThan(1000);
});
