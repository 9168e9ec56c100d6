import type { Dictionary, Lexicon } from '../dictionary/dictionary.js';
import type { Finder, SpellingCost } from '../dictionary/finder.js';
import { type AddKnown, Found, prefixesIn } from '../dictionary/prefixes.js';
import { addPrefixes, type Trie, Unit } from '../dictionary/trie.js';
import type { Lattice } from '../lattice/lattice.js';
import { cutAroundAddedWords, hasAddedWord } from './added-letters.js';
import { type Atom, findAtoms } from './atoms.js';
import { type ChatCharacters, Script, Trait } from './characters.js';
import { Sentence } from './sentence.js';
import { Stretches } from './stretch.js';

/** The kinds of unknown word, for each of which the dictionary has entries. */
export type Guess = Atom['kind'] | 'HIRAGANA' | 'KATAKANA' | 'KANJI';

/** By length: what a known word pays for cutting a run of katakana. Short ones fit by chance. */
const SCRAP_SURCHARGES = [0, 12_000, 6000, 2500];
/** A guess pays this for each unit past a usual length, so that long known words are split off. */
const LONG_GUESS_SURCHARGE = 600;
const USUAL_GUESS_LENGTH = 4;
const MAX_GUESS_LENGTH = 30;
/** For a guess that begins in mid-run, or that may be a known word stretched. */
const DOUBTFUL_GUESS_SURCHARGE = 3000;
/** So that an unknown character does not take half of the known word after it. */
const PAIR_SURCHARGE = 1500;

const NO_ATOMS: readonly Atom[] = [];

const sentence = new Sentence();
const stretches = new Stretches(sentence);

/** Finds words by the rules for chat. Some path always covers all but white space and controls. */
export class ChatFinder implements Finder {
  private readonly trie: Trie;
  private readonly addKnown: AddKnown;
  private readonly guesses: Lexicon['guesses'];
  private readonly characters: ChatCharacters;

  constructor(
    private readonly dictionary: Dictionary<ChatCharacters>,
    private readonly spellingCost?: SpellingCost,
    private readonly addedTrie?: Trie,
  ) {
    this.trie = dictionary.trie;
    this.addKnown = prefixesIn(dictionary);
    this.guesses = dictionary.guesses;
    this.characters = dictionary.characters;
  }

  withWords(added: Trie | undefined): ChatFinder {
    return new ChatFinder(this.dictionary, this.spellingCost, added);
  }

  key(surface: string): string {
    return chatKey(surface, this.characters);
  }

  fill(text: string, lattice: Lattice): void {
    sentence.read(text, this.characters);
    const isStretched = stretches.find();
    let atoms = sentence.allTraits & Trait.OpensAtom ? findAtoms(sentence) : NO_ATOMS;
    if (this.addedTrie && atoms.length > 0)
      atoms = cutAroundAddedWords(atoms, sentence, this.addedTrie);
    lattice.verbatim = !isStretched && !(sentence.allTraits & Trait.Respelled);

    const { trie, addedTrie, addKnown } = this;
    const { units, traits } = sentence;
    let { length } = text;
    while (length > 0 && isBlank(traits[length - 1])) length--;
    lattice.end = length;

    // Training never saw a user's word, so it cannot say what may stand beside one.
    const mayBar = !(addedTrie && hasAddedWord(sentence, addedTrie));
    let furthest = 0;
    let nextAtom = 0;
    for (let from = 0; from < length; from++) {
      if (!lattice.reaches(from) || traits[from] & Trait.Inside) continue;
      let start = from;
      while (isBlank(traits[start])) start++;
      const trait = traits[start];

      let longest = mayBar ? addKnown(from, start) : addPrefixes(trie, units, lattice, from, start);
      // Barred words are let in where no other word carries the path on.
      if (longest === Found.OnlyBarred && furthest <= from) {
        longest = addPrefixes(trie, units, lattice, from, start);
      }
      const isWhole = longest > 0 && !(traits[longest] & Trait.Inside);
      if (isWhole && longest > furthest) furthest = longest;
      if ((trait & Trait.Script) === Script.Katakana)
        this.penaliseScraps(lattice, from, start, longest);
      if (trait & Trait.NearStretch) stretches.addWords(trie, lattice, from, start);
      if (addedTrie) addUsersWords(addedTrie, lattice, from, start);

      if (trait & Trait.Atom) {
        while (atoms[nextAtom].end <= start) nextAtom++;
        this.guess(lattice, from, start, atoms[nextAtom].end, atoms[nextAtom].kind, 0);
      } else if ((trait & (Trait.Script | Trait.Clings)) === Script.Katakana) {
        this.guessKatakana(lattice, from, start);
      } else if (!isWhole && longest !== Found.OnlyBarred) {
        this.guessShort(lattice, from, start);
      } else if (longest === start + 1 && isKanji(trait) && isKanji(traits[longest])) {
        // Two kanji that make no known word may still be one, as most names are.
        this.guess(lattice, from, start, sentence.nextBoundary(longest), 'KANJI', PAIR_SURCHARGE);
      }
    }
  }

  mayUseAddedWords(text: string, lattice: Lattice): boolean {
    const { addedTrie } = this;
    if (!addedTrie) return false;
    sentence.read(text, this.characters);
    if (hasAddedWord(sentence, addedTrie)) return true;
    if (!stretches.find() && !(sentence.allTraits & Trait.Respelled)) return false;
    // A word may still be there, stretched or with marks on its characters.
    if (sentence.allTraits & Trait.OpensAtom) findAtoms(sentence);
    for (let start = 0; start < text.length; start++) {
      if (sentence.units[start] !== Unit.Joined) addUsersWords(addedTrie, lattice, start, start);
    }
    return lattice.nodeCount > 0;
  }

  private penaliseScraps(lattice: Lattice, from: number, start: number, longest: number): void {
    const last = Math.min(longest, start + SCRAP_SURCHARGES.length - 1);
    for (let end = start + 1; end <= last; end++) {
      if (cutsKatakana(start) || cutsKatakana(end)) {
        lattice.charge(from, end, SCRAP_SURCHARGES[end - start]);
      }
    }
  }

  /** The rest of a run of katakana may always be one word. */
  private guessKatakana(lattice: Lattice, from: number, start: number): void {
    let end = sentence.nextBoundary(start);
    while (end - start < MAX_GUESS_LENGTH && cutsKatakana(end)) end = sentence.nextBoundary(end);
    const excess = Math.min(MAX_GUESS_LENGTH, Math.max(0, end - start - USUAL_GUESS_LENGTH));
    const isDoubtful = cutsKatakana(start) || stretches.within(start, end);
    const surcharge = excess * LONG_GUESS_SURCHARGE + (isDoubtful ? DOUBTFUL_GUESS_SURCHARGE : 0);
    this.guess(lattice, from, start, end, 'KATAKANA', surcharge);
  }

  /** Where the dictionary has nothing: one character, or two of kanji or hiragana. */
  private guessShort(lattice: Lattice, from: number, start: number): void {
    const { traits } = sentence;
    const script = traits[start] & Trait.Script;
    const kind =
      script === Script.Kanji ? 'KANJI' : script === Script.Hiragana ? 'HIRAGANA' : 'SYMBOL';
    const end = sentence.nextBoundary(start);
    this.guess(lattice, from, start, end, kind, 0);
    if (kind !== 'SYMBOL' && (traits[end] & (Trait.Script | Trait.Atom)) === script) {
      this.guess(lattice, from, start, sentence.nextBoundary(end), kind, PAIR_SURCHARGE);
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
    const spelling = this.spellingCost?.(range[0], end - start) ?? 0;
    lattice.add(from, start, end, range[0], range[1], surcharge + spelling);
  }
}

function addUsersWords(trie: Trie, lattice: Lattice, from: number, start: number): void {
  addPrefixes(trie, sentence.units, lattice, from, start);
  if (sentence.traits[start] & Trait.NearStretch) stretches.addWords(trie, lattice, from, start);
}

/** How a word is spelt in the trie: as the sentence that held it alone would be looked up. */
export function chatKey(surface: string, characters: ChatCharacters): string {
  sentence.read(surface, characters);
  if (!(sentence.allTraits & Trait.Respelled)) return surface;
  const units = sentence.units.subarray(0, surface.length).filter((unit) => unit !== Unit.Joined);
  return String.fromCharCode(...units);
}

const isBlank = (trait: number): boolean => (trait & Trait.Script) === Script.Blank;

const isKanji = (trait: number): boolean => (trait & (Trait.Script | Trait.Atom)) === Script.Kanji;

function cutsKatakana(at: number): boolean {
  const { traits } = sentence;
  return (
    at > 0 &&
    (traits[at - 1] & Trait.Script) === Script.Katakana &&
    (traits[at] & (Trait.Script | Trait.Atom)) === Script.Katakana
  );
}
