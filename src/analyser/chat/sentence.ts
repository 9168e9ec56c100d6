import { unitsFor } from '../dictionary/prefixes.js';
import { Unit } from '../dictionary/trie.js';
import { type ChatCharacters, isMark, Script, scriptOf, Trait, usualKanji } from './characters.js';

/**
 * A text as the dictionary would spell it. Each unit keeps its offset, so that tokens keep their
 * surface; normalising the text as a whole would shift them, and would spoil kaomoji.
 */
export class Sentence {
  text = '';
  /** Folded units, and a 0 after the last. */
  units = unitsFor(0);
  traits = new Uint16Array(this.units.length);
  /** Every trait that any unit has, so that most texts skip the rules that they do not need. */
  allTraits = 0;

  read(text: string, characters: ChatCharacters): void {
    const { length } = text;
    if (this.units !== unitsFor(length)) {
      this.units = unitsFor(length);
      this.traits = new Uint16Array(this.units.length);
    }
    const { units, traits } = this;
    const { folds, traits: table } = characters;
    let allTraits = 0;
    let lastUnit = -1;
    let lastTrait = Script.Blank;
    for (let at = 0; at < length; at++) {
      const unit = text.charCodeAt(at);
      let trait = table[unit];
      units[at] = trait & Trait.Respelled ? folds[unit] : unit;
      if (trait & Trait.Clings && isJapanese(lastTrait)) trait |= Trait.Inside;
      if (unit === lastUnit || (isSokuon(lastUnit) && endsWord(trait))) {
        traits[at - 1] |= Trait.MayStretch;
        allTraits |= Trait.MayStretch;
      }
      if (lastTrait & Trait.Punctuation && trait & (Trait.Punctuation | Trait.OpensAtom)) {
        traits[at - 1] |= Trait.OpensAtom;
        allTraits |= Trait.OpensAtom;
      }
      traits[at] = trait;
      allTraits |= trait;
      lastUnit = unit;
      lastTrait = trait;
    }
    if (isSokuon(lastUnit)) {
      traits[length - 1] |= Trait.MayStretch;
      allTraits |= Trait.MayStretch;
    }
    units[length] = 0;
    traits[length] = Script.Blank;
    this.text = text;
    this.allTraits = allTraits;
    if (allTraits & Trait.Respelled) this.joinCharacters();
  }

  /** The first place after `at` where a word may end. */
  nextBoundary(at: number): number {
    let next = at + 1;
    while (this.traits[next] & Trait.Inside) next++;
    return next;
  }

  /** Forbids any boundary before the units from `start` up to `end`. */
  close(start: number, end: number): void {
    for (let at = start; at < end; at++) this.traits[at] |= Trait.Inside;
  }

  /** Settles what a table of single units cannot: surrogate pairs, and marks on a character. */
  private joinCharacters(): void {
    const { text, units, traits } = this;
    for (let at = 0; at < text.length; at++) {
      if (traits[at] & Trait.Clings && at > 0 && isJapanese(traits[at - 1])) this.close(at, at + 1);
      if (!(traits[at] & Trait.Respelled) || units[at] !== text.charCodeAt(at)) continue;
      const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
      const previous = at > 0 ? traits[at - 1] & Trait.Script : Script.Blank;
      if (isMark(character) && previous !== Script.Blank) {
        const composed = String.fromCharCode(units[at - 1]) + character.normalize('NFKC');
        const single = composed.normalize('NFC');
        if (single.length === 1) units[at - 1] = single.charCodeAt(0);
        units.fill(Unit.Joined, at, at + character.length);
        traits.fill(previous | Trait.Inside, at, at + character.length);
      } else if (character.length === 2) {
        const usual = usualKanji.get(character);
        if (usual) units.set([usual.charCodeAt(0), Unit.Joined], at);
        const script = scriptOf(character);
        traits[at] = script === Script.Kanji ? script : script | Trait.OpensAtom;
        traits[at + 1] = script | Trait.Inside;
      }
    }
  }
}

/** っ or ッ. */
const isSokuon = (unit: number): boolean => unit === 0x3063 || unit === 0x30c3;

/** One comparison does for both ends of the range: a script below it wraps round to a large number. */
const isJapanese = (trait: number): boolean =>
  ((trait & Trait.Script) - Script.Hiragana) >>> 0 <= Script.Kanji - Script.Hiragana;

const endsWord = (trait: number): boolean => !isJapanese(trait) || (trait & Trait.MayStretch) !== 0;
