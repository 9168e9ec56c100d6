import type { Lexicon } from '../dictionary/dictionary.js';
import { At, Cell, entryCount } from '../dictionary/trie.js';

/** By entry: how the trie spells it. A guess has its kind's name in angle brackets. */
export function spellingsOf({ trie, guesses, knownCount }: Lexicon): string[] {
  const { cells, codes } = trie;
  const characters: string[] = [];
  codes.forEach((code, unit) => {
    if (code > 0) characters[code] = String.fromCharCode(unit);
  });
  const spellings = new Array<string>(knownCount).fill('');
  for (let cell: number = At.Root; cell < cells.length; cell += Cell.Size) {
    const count = entryCount(cells, cell);
    if (count === 0) continue;
    // A cell's check names its parent, so a word can be read backwards from where it ends.
    let word = '';
    for (let at = cell; at !== At.Root; at = cells[at + Cell.Check]) {
      word = characters[(at - cells[cells[at + Cell.Check] + Cell.Base]) / Cell.Size] + word;
    }
    spellings.fill(word, cells[cell + Cell.FirstEntry], cells[cell + Cell.FirstEntry] + count);
  }
  for (const [kind, [first, last]] of Object.entries(guesses)) {
    for (let entry = first; entry <= last; entry++) spellings[entry] = `<${kind}>`;
  }
  return spellings;
}
