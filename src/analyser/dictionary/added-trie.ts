import type { Trie } from './trie.js';

const sharedCodes = new Uint16Array(0x10000);
let current: Uint16Array = new Uint16Array();

/**
 * The trie of a user's words. A table of codes takes 128 KB, far more than most word lists, and a bot
 * has a list for each server. So these tries share one table, which holds the codes of the last used.
 */
export class AddedTrie implements Trie {
  /** `alphabet` has the unit for each code from 1 on. */
  constructor(
    private readonly alphabet: Uint16Array,
    readonly cells: Int32Array,
  ) {}

  get codes(): Uint16Array {
    if (current !== this.alphabet) switchTo(this.alphabet);
    return sharedCodes;
  }
}

function switchTo(alphabet: Uint16Array): void {
  for (const unit of current) sharedCodes[unit] = 0;
  for (let n = 0; n < alphabet.length; n++) sharedCodes[alphabet[n]] = n + 1;
  current = alphabet;
}
