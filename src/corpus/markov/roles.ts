import { kindOf } from '../../analyser/grammar/tag-sets.js';
import { type Traits, traitsOf } from '../../analyser/grammar/traits.js';
import type { Kind } from '../../analyser/grammar/word-classes.js';
import type { Morpheme } from '../../analyser/token.js';
import { hashOf } from '../mix.js';
import { NumberCache } from '../number-cache.js';
import { SharedFacts } from '../shared-facts.js';
import { cached } from '../vocabulary.js';
import { type Flags, flagsOf, Part } from './flags.js';
import { classOf } from './frames.js';
import * as lists from './word-lists.js';

const PARTS: Partial<Record<Kind, Part>> = {
  noun: Part.Thing,
  name: Part.Thing,
  verbalNoun: Part.Thing,
  other: Part.Thing,
  adverbialNoun: Part.SpecialNoun,
  pronoun: Part.SpecialNoun,
  number: Part.SpecialNoun,
  formalNoun: Part.SpecialNoun,
  suffix: Part.SpecialNoun,
  counter: Part.SpecialNoun,
  naAdjective: Part.SpecialNoun,
  verb: Part.Verb,
  adjective: Part.Adjective,
  adverb: Part.Adverb,
  conjunction: Part.Adverb,
  interjection: Part.Adverb,
  filler: Part.Adverb,
  adnominal: Part.Adnominal,
  prefix: Part.Prefix,
};

/** The shape of every ordinary noun. */
const THING = 1;
/** The markup of a custom emoji is long, but it shows as one picture. */
const MAX_SYMBOL_WIDTH = 8;
/** With its strings. */
const ROLE_BYTES = 140;

/** A large history has a role for each of many words, so the flags of each are packed into one number. */
class PackedRole {
  readonly bits: number;
  readonly part: Part;
  readonly kind: Kind;
  /** In half-width columns, roughly. */
  readonly width: number;
  readonly morae: number | undefined;
  /** A hash that is the same for words that can take each other's place. */
  readonly shape: number;
  /** A hash of the lemma. */
  readonly id: number;
  /** Its class among the built-in frames, if it is a noun that has one. */
  readonly nounClass: string | undefined;
  readonly surface: string;
  readonly lemma: string;

  constructor(morpheme: Morpheme, surface: string, spaced: boolean) {
    const traits = traitsOf(morpheme, surface);
    const kind = traits.symbol ? 'symbol' : kindOf(morpheme);
    const part = partOf(kind, traits, surface);
    const width = surface.length + surface.replace(/[ -~]/g, '').length;
    this.bits = pack(flagsOf(morpheme, { surface, spaced, kind, part }, traits));
    this.part = part;
    this.kind = kind;
    this.width = traits.symbol ? Math.min(width, MAX_SYMBOL_WIDTH) : width;
    this.morae = traits.morae;
    this.shape = part === Part.Thing ? THING : shapeOf(kind, morpheme);
    this.id = hashOf(morpheme.lemma);
    this.nounClass = isNoun(this) ? classOf(this.id) : undefined;
    this.surface = surface;
    this.lemma = morpheme.lemma === surface ? surface : morpheme.lemma;
  }
}

/** All that a walk needs to know of a form. */
export type Role = PackedRole & Flags;

/** The first call also gives roles a getter for each flag. There is room for 32. */
function pack(flags: Flags): number {
  if (!('symbol' in PackedRole.prototype)) {
    for (const [bit, name] of Object.keys(flags).entries()) {
      Object.defineProperty(PackedRole.prototype, name, {
        get(this: PackedRole): boolean {
          return (this.bits & (1 << bit)) !== 0;
        },
      });
    }
  }
  return Object.values(flags).reduce((bits, flag, bit) => (flag ? bits | (1 << bit) : bits), 0);
}

export function isNoun({ part }: { readonly part: Part }): boolean {
  return part === Part.Thing || part === Part.SpecialNoun;
}

const shared = new SharedFacts(
  (word, spaced) => new PackedRole(word, word.surface, spaced) as Role,
);

/** By form. */
export const rolesIn = cached(
  (vocabulary) =>
    new NumberCache(
      (form) => shared.get(vocabulary, form),
      (form) => (shared.held(vocabulary, form) ? 0 : ROLE_BYTES),
    ),
);

function partOf(kind: Kind, { symbol, dangling, wordClass }: Traits, surface: string): Part {
  if (symbol) return dangling ? Part.Comma : Part.Mark;
  if (lists.PERSON_WORDS.has(surface)) return Part.Thing;
  if (kind === 'suffix' && lists.NOUN_SUFFIX.test(surface)) return Part.Thing;
  const part = PARTS[kind] ?? (wordClass === 'particle' ? Part.Particle : Part.Ending);
  return part === Part.Thing && lists.RELATIONAL_NOUNS.has(surface) ? Part.SpecialNoun : part;
}

/** Predicates in one form can take each other's place. Any other word has grammar of its own. */
function shapeOf(kind: Kind, { lemma, conjugation }: Morpheme): number {
  const isPredicate = kind === 'verb' || kind === 'adjective' || kind === 'naAdjective';
  return hashOf(`${kind} ${isPredicate ? '' : lemma} ${conjugation.at(-1) ?? ''}`);
}
