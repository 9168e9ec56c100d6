import { type Canvas, createCanvas } from '@napi-rs/canvas';
import CloudLayout from 'd3-cloud';
import { seededRandom } from '../corpus/markov/random.js';
import { createPicture, palette, shorten, textWidth } from './canvas.js';
import { typeset } from './fonts.js';
import { drawFrame, frameOf, type Labels, MARGIN, WIDTH } from './frame.js';

/** Words sized by weight, the heaviest first. Every string is plain text. */
interface WordCloud extends Labels {
  readonly words: readonly { readonly label: string; readonly value: number }[];
}

const AREA = { width: WIDTH - 2 * MARGIN, height: 340 };
const SIZE = { least: 13, most: 54 };
/** All dark enough to read on white. */
const COLOURS = [palette.accent, palette.ink, '#0f766e', '#1d4ed8', '#9d174d', palette.faint];

/**
 * The layout draws each word here to find its shape. Given a real canvas, it would enlarge it to
 * 2048 by 2048, and reading a word back would then copy all 16 MB.
 */
const scratchContext = createCanvas(WIDTH + 2 * MARGIN, 5 * SIZE.most).getContext('2d');
const scratch = { width: 0, height: 0, getContext: () => scratchContext };

export function paintWordCloud({ words, ...labels }: WordCloud): Canvas {
  const layout = new CloudLayout()
    .canvas(() => scratch)
    .size([AREA.width, AREA.height])
    .overflow(false)
    .random(seededRandom(1));
  const roots = words.map(({ value }) => Math.sqrt(value));
  const most = Math.max(...roots);
  // Words of nearly the same weight must not look far apart.
  const least = Math.min(...roots, 0.5 * most);
  // Where many words are near the top, they could not all be at full size.
  const crowd = roots.reduce((sum, root) => sum + ((root - least) / (most - least)) ** 2, 0);
  const largest = Math.max(1.4 * SIZE.least, SIZE.most / Math.sqrt(Math.max(1, crowd / 8)));
  const placed = words.flatMap(({ label }, rank) => {
    const share = (roots[rank] - least) / (most - least);
    const shown = shorten(label, 0.9 * AREA.width, { size: SIZE.least, bold: true });
    const widest = (0.9 * AREA.width) / textWidth(shown, { size: 1, bold: true });
    const { text, families } = typeset(shown, true);
    // A word that finds no room tries again smaller, since the heavy ones must not go missing.
    const wanted = Math.min(widest, SIZE.least + share * (largest - SIZE.least));
    for (let size = wanted; size >= 0.9 * SIZE.least; size *= 0.8) {
      const sprite = layout.getSprite(text, { font: families, weight: 'bold', size, padding: 3 });
      const word = sprite && layout.place(sprite, { x: 0, y: 0 });
      if (word) return [{ ...word, colour: COLOURS[rank % COLOURS.length] }];
    }
    return [];
  });

  const [from, to] = layout.bounds() ?? [{ y: 0 }, { y: 0 }];
  const frame = frameOf(labels, to.y - from.y + MARGIN);
  const { canvas, context } = createPicture(WIDTH, frame.height);
  drawFrame(context, frame);
  context.textAlign = 'center';
  for (const { text, font, size, x, y, colour } of placed) {
    context.font = `bold ${size}px ${font}`;
    context.fillStyle = colour;
    context.fillText(text, WIDTH / 2 + x, frame.top + MARGIN / 2 + y - from.y);
  }
  return canvas;
}
