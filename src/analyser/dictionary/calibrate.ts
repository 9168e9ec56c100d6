import { bestPath } from '../lattice/best-path.js';
import { Entry, entryField, setWordCost } from '../lattice/costs.js';
import { lattice } from '../lattice/lattice.js';
import type { Model } from '../model.js';

/** Where a word of each kind typically stands; `_` is the word. The first match counts. */
const FRAMES: readonly [kind: RegExp, frames: string[]][] = [
  [/接尾,助数詞/, ['3_です']],
  [/接尾/, ['猫_です']],
  [/^接頭詞/, ['_問題']],
  [/^連体詞/, ['_問題']],
  [/^助詞/, ['行く_']],
  [/^名詞,サ変接続/, ['_', '_が好き', '_した', '今日は_です']],
  [/^名詞,形容動詞語幹/, ['_', '_な人', 'それは_だ']],
  [/^名詞/, ['_', '_が好き', 'この_を', '今日は_です', '_の話']],
  [/^(副詞|接続詞)/, ['_行く', '_すごい']],
  [/^(感動詞|記号)/, ['_', '_！']],
  [/^(動詞|形容詞).*,基本形/, ['_', 'それは_よ']],
  [/^動詞.*,一段,連用形/, ['_た', '_てる']],
  [/^動詞.*,連用形/, ['_ます']],
  [/^動詞.*,未然形/, ['_ない']],
  [/^動詞.*,五段・[ガナバマ].*,連用タ接続/, ['_だ']],
  [/,連用タ接続/, ['_た']],
  [/,連用テ接続/, ['_ない']],
  [/^形容詞.*,ガル接続/, ['_すぎる']],
  [/,仮定形/, ['_ば']],
];

export function framesOf(tag: string): readonly string[] {
  return FRAMES.find(([pattern]) => pattern.test(tag))?.[1] ?? [];
}

const STEP = 500;
const LOWEST_COST = -25_000;

/**
 * Lowers an entry's cost, in place, until it is chosen wherever such a word typically stands, and
 * then by `margin` for the places that were not tried. Going no lower spares longer words.
 * `isAsGood` names the entries that may be chosen in its stead.
 */
export function makeWin(
  model: Model,
  entry: number,
  surface: string,
  margin: number,
  isAsGood: (entry: number) => boolean,
): void {
  const { pos, conjugation } = model.morpheme(entry);
  const frames = framesOf([...pos, ...conjugation].join());
  if (frames.length === 0) return;

  const { costs } = model;
  let cost = entryField(costs, entry, Entry.Cost) + margin;
  for (const frame of frames) {
    const start = frame.indexOf('_');
    const text = frame.slice(0, start) + surface + frame.slice(start + 1);
    lattice.reset(text.length);
    model.fill(text, lattice);
    const winsAt = (trial: number): boolean => {
      setWordCost(costs, entry, trial);
      const path = bestPath(lattice, costs);
      if (!path) return false;
      const n = path.starts.subarray(0, path.length).indexOf(start);
      return n >= 0 && path.ends[n] === start + surface.length && isAsGood(path.entries[n]);
    };
    // Where the word cannot stand at any price, the frame says nothing of its cost.
    if (winsAt(cost) || !winsAt(LOWEST_COST)) continue;
    while (!winsAt(cost)) cost -= STEP;
  }
  setWordCost(costs, entry, cost - margin);
}
