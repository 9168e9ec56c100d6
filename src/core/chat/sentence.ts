import { JOINED } from '../dictionary/trie.js';
import {
  BLANK,
  type ChatCharacters,
  CLINGS,
  HIRAGANA,
  isMark,
  KANJI,
  KATAKANA,
  OPENS_ATOM,
  RESPELLED,
  SCRIPT,
  scriptOf,
  usualKanji,
} from './characters.js';

/** Traits that a unit has by its place in a text, above those that it has by itself. */
/** No word begins or ends just before this unit. */
export const INSIDE = 128;
/** A word that begins here may be stretched. */
export const NEAR_STRETCH = 256;
/** The first unit of an atom. */
export const ATOM = 512;

/**
 * A text as the dictionary would spell it. Each unit keeps its offset, so that tokens keep their
 * surface; normalising the text as a whole would shift them, and would spoil kaomoji.
 */
export class Sentence {
  text = '';
  /** Folded units, and a 0 after the last. */
  units = new Int32Array(256);
  traits = new Uint16Array(256);
  /** Every trait that any unit has by itself. */
  allTraits = 0;

  read(text: string, characters: ChatCharacters): void {
    const { length } = text;
    if (length >= this.units.length) {
      this.units = new Int32Array(length * 2);
      this.traits = new Uint16Array(length * 2);
    }
    const { units, traits } = this;
    const { folds, traits: table } = characters;
    let allTraits = 0;
    for (let at = 0; at < length; at++) {
      const unit = text.charCodeAt(at);
      const trait = table[unit];
      units[at] = trait & RESPELLED ? folds[unit] : unit;
      traits[at] = trait & CLINGS && at > 0 && isKana(traits[at - 1]) ? trait | INSIDE : trait;
      allTraits |= trait;
    }
    units[length] = 0;
    traits[length] = BLANK;
    this.text = text;
    this.allTraits = allTraits;
    if (allTraits & RESPELLED) this.joinCharacters();
  }

  /** The first place after `at` where a word may end. */
  nextBoundary(at: number): number {
    let next = at + 1;
    while (this.traits[next] & INSIDE) next++;
    return next;
  }

  /** Forbids any boundary before the units from `start` up to `end`. */
  close(start: number, end: number): void {
    for (let at = start; at < end; at++) this.traits[at] |= INSIDE;
  }

  /** Settles what a table of single units cannot: surrogate pairs, and marks on a character. */
  private joinCharacters(): void {
    const { text, units, traits } = this;
    for (let at = 0; at < text.length; at++) {
      if (traits[at] & CLINGS && at > 0 && isKana(traits[at - 1])) traits[at] |= INSIDE;
      if (!(traits[at] & RESPELLED) || units[at] !== text.charCodeAt(at)) continue;
      const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
      const previous = at > 0 ? traits[at - 1] & SCRIPT : BLANK;
      if (isMark(character) && previous !== BLANK) {
        const composed = String.fromCharCode(units[at - 1]) + character.normalize('NFKC');
        const single = composed.normalize('NFC');
        if (single.length === 1) units[at - 1] = single.charCodeAt(0);
        units.fill(JOINED, at, at + character.length);
        traits.fill(previous | INSIDE, at, at + character.length);
      } else if (character.length === 2) {
        const usual = usualKanji.get(character);
        if (usual) units.set([usual.charCodeAt(0), JOINED], at);
        const script = scriptOf(character);
        traits[at] = script === KANJI ? script : script | OPENS_ATOM;
        traits[at + 1] = script | INSIDE;
      }
    }
  }
}

function isKana(trait: number): boolean {
  const script = trait & SCRIPT;
  return script === HIRAGANA || script === KATAKANA;
}
