import { CUSTOM_EMOJI } from '../../analyser/chat/atoms.js';
import { normalize } from '../normalize.js';

/** Code points that can share a grapheme cluster with a neighbour. Any other stands alone. */
const JOINING =
  '\\p{M}\\p{Grapheme_Extend}\\p{Emoji_Modifier}\\p{Regional_Indicator}\\p{Cf}\\r' +
  '\\u0d4e\\u0e33\\u0eb3\\u1100-\\u11ff\\ua960-\\ua97f\\ud7b0-\\ud7ff\\u{11000}-\\u{11fff}\\u{16d40}-\\u{16d7f}';

const EMOJI = new RegExp(`(${CUSTOM_EMOJI})`, 'u');
const HAS_JOINING = new RegExp(`[${JOINING}]`, 'u');
const HAS_JOINING_OR_ASTRAL = new RegExp(`[${JOINING}\\u{10000}-\\u{10ffff}]`, 'u');
/** A variation selector, a keycap or a skin tone closes its cluster, unless more joiners follow. */
const OPEN_EDGE = new RegExp(
  `^[${JOINING}]|(?![\\ufe0f\\u20e3\\p{Emoji_Modifier}])[${JOINING}]$`,
  'u',
);

/** Most words have only these, which are in NFC and join nothing. */
const ORDINARY = /^[ぁ-ゖァ-ヺー一-鿿、。！？ -9A-z]*$/;

/** Intl.Segmenter takes time in proportion to its whole input for every cluster, so it gets little. */
const CHUNK_LENGTH = 128;

let segmenter: Intl.Segmenter | undefined;

/** The characters that a reader sees in a text, in NFC. A server's custom emoji is one. */
export function graphemes(text: string): string[] {
  return normalize(text)
    .split(EMOJI)
    .flatMap((part, at) => (at % 2 === 1 ? [part] : clustersOf(part)));
}

function clustersOf(normal: string): string[] {
  const points = [...normal];
  if (!HAS_JOINING.test(normal)) return points;
  const clusters: string[] = [];
  // Two code points that both stand alone always have a break between them.
  let stretch = '';
  let tangled = false;
  let lastJoins = false;
  const flush = (): void => {
    if (tangled) segment(stretch, clusters);
    else if (stretch) clusters.push(stretch);
    stretch = '';
    tangled = false;
  };
  for (const point of points) {
    const joins = HAS_JOINING.test(point);
    if (!joins && !lastJoins) flush();
    stretch += point;
    tangled ||= joins;
    lastJoins = joins;
  }
  flush();
  return clusters;
}

/** The text in NFC if each of its code units is then a cluster, as in most chat; else undefined. */
export function plainCharacters(text: string): string | undefined {
  if (ORDINARY.test(text)) return text;
  const normal = normalize(text);
  return HAS_JOINING_OR_ASTRAL.test(normal) || (normal.includes(':') && EMOJI.test(normal))
    ? undefined
    : normal;
}

/** Whether a cluster could run across the start or the end of this piece of a text. */
export function hasOpenEdge(piece: string): boolean {
  return !ORDINARY.test(piece) && OPEN_EDGE.test(piece);
}

function segment(text: string, clusters: string[]): void {
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'grapheme' });
  let from = 0;
  let length = CHUNK_LENGTH;
  while (from < text.length) {
    const cutsPair = (text.codePointAt(from + length - 1) ?? 0) > 0xffff;
    const chunk = text.slice(from, from + length + (cutsPair ? 1 : 0));
    let taken = 0;
    for (const { segment: cluster } of segmenter.segment(chunk)) {
      // A chunk's last cluster may go on beyond it.
      if (taken + cluster.length === chunk.length && from + chunk.length < text.length) break;
      clusters.push(cluster);
      taken += cluster.length;
      if (taken >= CHUNK_LENGTH) break;
    }
    from += taken;
    length = taken === 0 ? 2 * length : CHUNK_LENGTH;
  }
}
