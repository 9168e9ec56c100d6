import { LONGEST_COPIED_SLICE } from '../support/memo.js';
import { spells } from '../support/strings.js';
import type { Word } from './readings/word.js';

/** Some 20 MB. Years of a channel's chat have fewer different words. */
const MAX_WORDS = 2 ** 16 - 1;
const SLOT_BITS = 17;

/**
 * The words that have been decoded, for an analyser and all those that add words to it. It starts
 * afresh when it is full. Room for entries that are never met costs no memory.
 */
export class WordCache {
  private words: (Word | undefined)[] = [undefined];
  /** By place in `words`: the entry, or what `numberEntries` has in its stead. */
  private keys = [0];
  /** By entry: the place of the word as the dictionary spells it, or 0. */
  private readonly usualPlaces: Uint16Array;
  /** The places of all other words, by open addressing. */
  private readonly otherPlaces = new Uint16Array(2 ** SLOT_BITS);
  private addedCount = 0;

  constructor(readonly entryCount: number) {
    this.usualPlaces = new Uint16Array(entryCount);
  }

  /** Every analyser numbers its added entries alike. Gives what one must add to make keys of its own. */
  numberEntries(count: number): number {
    this.addedCount += count;
    return this.addedCount - count;
  }

  usual(entry: number): Word | undefined {
    return entry < this.entryCount ? this.words[this.usualPlaces[entry]] : undefined;
  }

  setUsual(entry: number, word: Word): void {
    this.usualPlaces[entry] = this.add(entry, word);
  }

  /** The word that is spelt as `text[start, end)`, found with no string made. */
  other(key: number, text: string, start: number, end: number): Word | undefined {
    return this.words[this.otherPlaces[this.slotOf(key, text, start, end)]];
  }

  setOther(key: number, word: Word): void {
    const { surface } = word;
    if (surface.length > LONGEST_COPIED_SLICE) return;
    const place = this.add(key, word);
    this.otherPlaces[this.slotOf(key, surface, 0, surface.length)] = place;
  }

  private add(key: number, word: Word): number {
    if (this.words.length > MAX_WORDS) {
      this.words = [undefined];
      this.keys = [0];
      this.usualPlaces.fill(0);
      this.otherPlaces.fill(0);
    }
    this.keys.push(key);
    return this.words.push(word) - 1;
  }

  /** The slot that holds a word, or the empty one where it would go. */
  private slotOf(key: number, text: string, start: number, end: number): number {
    let hash = Math.imul(key, 0x2c9277b5);
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    for (let slot = hash >>> (32 - SLOT_BITS); ; slot = (slot + 1) % 2 ** SLOT_BITS) {
      const place = this.otherPlaces[slot];
      const word = this.words[place];
      if (!word || (this.keys[place] === key && spells(word.surface, text, start, end)))
        return slot;
    }
  }
}
