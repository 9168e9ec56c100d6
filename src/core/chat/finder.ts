import type { Lexicon } from '../dictionary/dictionary.js';
import { addPrefixes, JOINED, type Trie } from '../dictionary/trie.js';
import { END, type Lattice, NEXT_ARC, NONE, SURCHARGE } from '../lattice/lattice.js';
import { type Atom, findAtoms } from './atoms.js';
import {
  BLANK,
  type ChatCharacters,
  CLINGS,
  HIRAGANA,
  KANJI,
  KATAKANA,
  OPENS_ATOM,
  RESPELLED,
  SCRIPT,
} from './characters.js';
import { ATOM, INSIDE, NEAR_STRETCH, Sentence } from './sentence.js';
import { Stretches } from './stretch.js';

/** The kinds of unknown word, for each of which the dictionary has entries. */
export type Guess = Atom['kind'] | 'HIRAGANA' | 'KATAKANA' | 'KANJI';

/** By length: what a known word pays for cutting a run of katakana. Short ones fit by chance. */
const SCRAP_SURCHARGES = [0, 12_000, 6000, 2500];
/** A guess pays this for each unit past a usual length, so that long known words are split off. */
const LONG_GUESS_SURCHARGE = 600;
const USUAL_GUESS_LENGTH = 4;
const MAX_GUESS_LENGTH = 40;
const MID_RUN_SURCHARGE = 3000;

const sentence = new Sentence();
const stretches = new Stretches(sentence);

/** Finds words by the rules for chat. Some path always covers all but white space and controls. */
export class ChatFinder {
  constructor(
    private readonly trie: Trie,
    private readonly addedTrie: Trie | undefined,
    private readonly guesses: Lexicon['guesses'],
    private readonly characters: ChatCharacters,
  ) {}

  key(surface: string): string {
    return chatKey(surface, this.characters);
  }

  fill(text: string, lattice: Lattice): void {
    sentence.read(text, this.characters);
    const isStretched = stretches.find();
    const atoms: Atom[] = [];
    if (sentence.allTraits & OPENS_ATOM) findAtoms(sentence, atoms);
    lattice.verbatim = !isStretched && !(sentence.allTraits & RESPELLED);

    const { trie, addedTrie } = this;
    const { units, traits } = sentence;
    const { reached } = lattice;
    let { length } = text;
    while (length > 0 && isBlank(traits[length - 1])) length--;
    lattice.end = length;

    let nextAtom = 0;
    for (let from = 0; from < length; from++) {
      if (reached[from] === 0 || traits[from] & INSIDE) continue;
      let start = from;
      while (isBlank(traits[start])) start++;
      const trait = traits[start];

      const longest = addPrefixes(trie, units, lattice, from, start);
      if ((trait & SCRIPT) === KATAKANA) this.penaliseScraps(lattice, from, start);
      if (addedTrie) addPrefixes(addedTrie, units, lattice, from, start);
      if (trait & NEAR_STRETCH) {
        stretches.addWords(trie, lattice, from, start);
        if (addedTrie) stretches.addWords(addedTrie, lattice, from, start);
      }

      if (trait & ATOM) {
        while (atoms[nextAtom].end <= start) nextAtom++;
        this.guess(lattice, from, start, atoms[nextAtom].end, atoms[nextAtom].kind, 0);
      } else if ((trait & (SCRIPT | CLINGS)) === KATAKANA) {
        this.guessKatakana(lattice, from, start);
      } else if (longest === 0 || traits[longest] & INSIDE) {
        this.guessShort(lattice, from, start);
      }
    }
  }

  private penaliseScraps({ arcs, arcsFrom }: Lattice, from: number, start: number): void {
    for (let arc = arcsFrom[from]; arc !== NONE; arc = arcs[arc + NEXT_ARC]) {
      const end = arcs[arc + END];
      if (end - start < SCRAP_SURCHARGES.length && (cutsKatakana(start) || cutsKatakana(end))) {
        arcs[arc + SURCHARGE] = SCRAP_SURCHARGES[end - start];
      }
    }
  }

  /** The rest of a run of katakana may always be one word. */
  private guessKatakana(lattice: Lattice, from: number, start: number): void {
    let end = sentence.nextBoundary(start);
    while (end - start < MAX_GUESS_LENGTH && cutsKatakana(end)) end = sentence.nextBoundary(end);
    const excess = Math.min(MAX_GUESS_LENGTH, Math.max(0, end - start - USUAL_GUESS_LENGTH));
    const surcharge = excess * LONG_GUESS_SURCHARGE + (cutsKatakana(start) ? MID_RUN_SURCHARGE : 0);
    this.guess(lattice, from, start, end, 'KATAKANA', surcharge);
  }

  /** Where the dictionary has nothing: one character, or two of kanji or hiragana. */
  private guessShort(lattice: Lattice, from: number, start: number): void {
    const { traits } = sentence;
    const script = traits[start] & SCRIPT;
    const kind = script === KANJI ? 'KANJI' : script === HIRAGANA ? 'HIRAGANA' : 'SYMBOL';
    const end = sentence.nextBoundary(start);
    this.guess(lattice, from, start, end, kind, 0);
    if (kind !== 'SYMBOL' && (traits[end] & (SCRIPT | ATOM)) === script) {
      this.guess(lattice, from, start, sentence.nextBoundary(end), kind, 0);
    }
  }

  private guess(
    lattice: Lattice,
    from: number,
    start: number,
    end: number,
    kind: Guess,
    surcharge: number,
  ): void {
    const range = this.guesses[kind];
    lattice.add(from, start, end, range[0], range[1], surcharge);
  }
}

/** How a word is spelt in the trie: as the sentence that held it alone would be looked up. */
export function chatKey(surface: string, characters: ChatCharacters): string {
  sentence.read(surface, characters);
  if (!(sentence.allTraits & RESPELLED)) return surface;
  const units = sentence.units.subarray(0, surface.length).filter((unit) => unit !== JOINED);
  return String.fromCharCode(...units);
}

function isBlank(trait: number): boolean {
  return (trait & SCRIPT) === BLANK;
}

function cutsKatakana(at: number): boolean {
  const { traits } = sentence;
  return (
    at > 0 && (traits[at - 1] & SCRIPT) === KATAKANA && (traits[at] & (SCRIPT | ATOM)) === KATAKANA
  );
}
