import { mix } from '../mix.js';
import { isNoun, Part, type Role, THING } from './roles.js';

/** What the rest of a sentence may make no sense without. */
const enum Needed {
  Object = 1,
  Goal = 2,
  Quotation = 4,
  /** The current phrase has a modifier before it. */
  Modifier = 8,
}

const NEEDED = new Map([
  ['を', Needed.Object],
  ['に', Needed.Goal],
  ['へ', Needed.Goal],
  ['と', Needed.Quotation],
  ['って', Needed.Quotation],
]);

type Predicate = 'verb' | 'other' | undefined;

/** The bit of `lasting` for a word such as 何 or どんな. */
const QUESTION = 1 << 31;

/**
 * How a sentence stands just after one of its words: the shape of the current phrase (文節), and the
 * earlier phrases that still wait for a predicate. Each of those is a bit, picked by its shape.
 */
export class SentenceState {
  /** The class of the phrase's head, and the grammar words since. */
  private phrase: number;
  private needed = 0;
  /** Phrases that wait for the next predicate: subjects, places, adverbs. */
  private passing = 0;
  /** Phrases that wait for the end of the sentence: topics, times, whole clauses. */
  private lasting = 0;
  /** Whether a subject or a topic waits. Any verb can take one, but not any noun. */
  private hasSubject = false;
  private predicate: Predicate;
  private afterComma = false;
  private head: Role;
  /** Whether the head is the last word of a compound, where it may mean something else. */
  private isCompound = false;

  static after(roles: readonly Role[]): SentenceState {
    const state = new SentenceState(roles[0]);
    for (const role of roles.slice(1)) state.read(role);
    return state;
  }

  constructor(private last: Role) {
    this.phrase = last.shape;
    this.head = last;
    this.note(last);
  }

  read(role: Role): void {
    const { last } = this;
    if (role.part === Part.Comma) {
      this.afterComma = true;
      return;
    }
    const isCompound = last.part === Part.Prefix || (isNoun(last) && last.kind !== 'adverbialNoun');
    if (isNoun(role) && isCompound && !this.afterComma) {
      // A compound behaves as its last word does.
      this.begin(role, true);
    } else if (role.independent || role.kind === 'formalNoun') {
      if (!(last.kind === 'verbalNoun' && role.light)) this.endPhrase(role);
      this.begin(role, false);
    } else this.phrase = mix(this.phrase, role.shape);
    this.note(role);
  }

  /**
   * Whether the words that follow in another sentence can follow in this one. They must have room for
   * all that waits here, and lack nothing that they need. Japanese may leave anything else unsaid.
   */
  canGoOnAs(other: SentenceState, isStrict: boolean): boolean {
    if (this.last.joinsClauses) return (this.lasting | (other.lasting & QUESTION)) === 0;
    // The predicate has been said, so only a question still waits for anything.
    if (this.last.part === Part.Ending && this.last.closing) {
      return this.phrase === other.phrase && (this.lasting & ~other.lasting & QUESTION) === 0;
    }
    if (this.last.part === Part.Thing && other.isCompound) return false;
    if (this.hasSubject && !other.hasSubject && this.last.surface !== 'を') return false;
    // Once an ordinary noun has its particle, nothing that follows cares how it was modified.
    const spare = this.head.part === Part.Thing && this.last !== this.head ? Needed.Modifier : 0;
    return (
      this.phrase === other.phrase &&
      (this.needed | spare) === (other.needed | spare | (this.needed & Needed.Modifier)) &&
      (!isStrict || ((this.passing & ~other.passing) | (this.lasting & ~other.lasting)) === 0)
    );
  }

  /** Whether the word just read, and all that follows it, could do without what came before. */
  get standsAlone(): boolean {
    return this.needed === 0 && !this.isCompound && this.head === this.last;
  }

  /** Whether the sentence could stop at a noun, with no phrase left waiting for a verb. */
  canEndInNoun(): boolean {
    return (this.needed & ~Needed.Modifier) === 0 && this.passing === 0;
  }

  private begin(head: Role, isCompound: boolean): void {
    this.phrase = head.shape;
    this.head = head;
    this.isCompound = isCompound;
  }

  private note(role: Role): void {
    if (role.asks) this.lasting |= QUESTION;
    if (role.part === Part.Verb) this.predicate = 'verb';
    else if (role.part === Part.Adjective || role.part === Part.Ending) this.predicate ??= 'other';
    this.last = role;
    this.afterComma = false;
  }

  private endPhrase(next: Role): void {
    const { last, predicate } = this;
    const isParticle = last.part === Part.Particle;
    this.predicate = undefined;
    this.needed &= ~Needed.Modifier;
    if (predicate) {
      this.passing = 0;
      // An adjective takes no object, so one goes on waiting.
      this.needed &= predicate === 'verb' ? 0 : Needed.Object;
    }
    if (
      last.attributive ||
      last.part === Part.Adnominal ||
      (predicate && !isParticle && last.closing)
    ) {
      // An ordinary noun can do without its modifier, unless that is a whole clause.
      if (predicate === 'verb' || next.part !== Part.Thing) this.needed |= Needed.Modifier;
      return;
    }
    if (last.joinsClauses && isParticle) this.hasSubject = false;
    else if (last.marksSubject && !this.head.free && !predicate) this.hasSubject = true;
    if (!this.goesWithAnything(predicate !== undefined)) this.wait(predicate);
  }

  /** Any predicate can follow an ordinary subject, most adverbs, and a clause that ends in ので or けど. */
  private goesWithAnything(isPredicate: boolean): boolean {
    const { last, head } = this;
    if (isPredicate) return last.joinsClauses && last.part === Part.Particle;
    return last.marksSubject ? this.phrase === mix(THING, last.shape) || head.free : last.free;
  }

  private wait(predicate: Predicate): void {
    const { last } = this;
    const isParticle = last.part === Part.Particle;
    const needed = isParticle ? (NEEDED.get(last.surface) ?? 0) : 0;
    const isClause = predicate === 'verb' || (predicate && isParticle);
    const isTopic = last.marksSubject && last.surface !== 'が';
    const shape = predicate ? last.shape : this.phrase;
    const bit = 1 << ((mix(0, shape) >>> 0) % 31);
    this.needed |= needed;
    if (isClause || isTopic || last.kind === 'adverbialNoun') this.lasting |= bit;
    else this.passing |= bit;
  }
}
