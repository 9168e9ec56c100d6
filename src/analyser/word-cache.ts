import { spells } from '../support/strings.js';
import { Word } from './readings/word.js';
import { UNTAGGED } from './token.js';

const enum Size {
  /** Some 20 MB. Years of a channel's chat have fewer different words. */
  MaxWords = 2 ** 16 - 1,
  SlotBits = 17,
  Usual = 2 ** 15,
}

const NO_WORD = new Word('', UNTAGGED);

/**
 * The words that have been decoded, for an analyser and all those that add words to it. It starts
 * afresh when it is full.
 */
export class WordCache {
  private readonly words: (Word | undefined)[] = [undefined];
  /** Places in `words`, by open addressing on a word's key and spelling. */
  private readonly slots = new Uint16Array(2 ** Size.SlotBits);
  /** A short cut by the entry's low bits. The frequent entries come first, so they seldom collide. */
  private readonly usualWords = Array.from({ length: Size.Usual }, () => NO_WORD);
  private addedCount = 0;

  /** Every analyser numbers its added entries alike. Gives what one must add to make keys of its own. */
  numberEntries(count: number): number {
    this.addedCount += count;
    return this.addedCount - count;
  }

  /** Each entry's word as the dictionary spells it, if that was met lately. Otherwise one with another key. */
  usual(entries: ArrayLike<number>, length: number): Word[] {
    const { usualWords } = this;
    const words = new Array<Word>(length);
    for (let n = 0; n < length; n++) words[n] = usualWords[entries[n] & (Size.Usual - 1)];
    return words;
  }

  setUsual(word: Word): void {
    this.usualWords[word.key & (Size.Usual - 1)] = word;
  }

  /** The word that is spelt as `text[start, end)`, found with no string made. */
  find(key: number, text: string, start: number, end: number): Word | undefined {
    return this.words[this.slots[this.slotOf(key, text, start, end)]];
  }

  add(word: Word): void {
    const { key, surface } = word;
    if (this.words.length > Size.MaxWords) {
      this.words.length = 1;
      this.slots.fill(0);
    }
    this.slots[this.slotOf(key, surface, 0, surface.length)] = this.words.push(word) - 1;
  }

  /** The slot that holds a word, or the empty one where it would go. */
  private slotOf(key: number, text: string, start: number, end: number): number {
    let hash = Math.imul(key, 0x2c9277b5);
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    for (let slot = hash >>> (32 - Size.SlotBits); ; slot = (slot + 1) % 2 ** Size.SlotBits) {
      const word = this.words[this.slots[slot]];
      if (!word || (word.key === key && spells(word.surface, text, start, end))) return slot;
    }
  }
}
