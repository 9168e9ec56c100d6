import { BOUNDARY } from '../vocabulary.js';
import { rejoin } from './spelling.js';
import { type Standard, standardAfter } from './standards.js';
import type { Attempt, Materials, Style } from './style.js';
import type { Piece } from './walk.js';

/** The markup of a custom emoji is long, but it shows as one picture. */
const MAX_SYMBOL_WIDTH = 8;
/** A filler word is more frequent than both of these: a share of all words, and a count. */
const FILLER = { share: 0.0005, count: 1000 };
/** Seams that read as a fault, not as a joke. */
const SEAMS = [
  /(?:です|ます|ました|でした)(?:です|ます)|くてま[しすせ]/, // two endings
  /(?:^|[。、！？!?])そうな[^んのーらぁあ。！？]/, // an ending with nothing to end
  /[。、]、|、[。！？.]|([。、！？!?笑])\1{3}/, // a pile of marks
  /(.{4,})\1/, // a loop walked twice
  /(?:[。！？!?]+[^。！？!?]{2,}){3}/, // four sentences or more
];
/** A bracket or a quotation mark, an emoji, a server's own emoji. */
const OPENING_SYMBOL = /^(?:[\p{Ps}\p{Pi}"\p{Emoji_Presentation}]|<a?:|:\w)/u;
const CLOSING_CLASSES = ['動詞', '形容詞', '助動詞', '助詞', '感動詞'];
const LAUGHTER = /^[笑草wｗ]+$/;
const FULL_STOP = /^[。．.！!？?]+$/;

/** An ordinary sentence. Its standards sink as attempts fail. */
export const prose: Style = {
  attempts: 1000,
  begin: (materials, start, tried) => new ProseAttempt(materials, start, standardAfter(tried)),
};

class ProseAttempt implements Attempt {
  readonly keepsSense: boolean;
  private words = 0;
  private contentWords = 0;
  /** Of what the walk has added: the caller's own phrase may be as long as they like. */
  private addedWidth = 0;
  private readonly givenWidth: number;
  /** Whether the last word that is no symbol dangles. */
  private hanging = false;
  /** The filler words at the end that is growing. */
  private filler = 0;
  /** Those at the far end, where the walk will go on once it has gone back to the start. */
  private closingFiller: number;
  private length = 0;

  constructor(
    private readonly materials: Materials,
    start: readonly Piece[],
    private readonly standard: Standard,
  ) {
    this.keepsSense = standard.wellFormed;
    for (const { form } of start) this.append(form);
    this.closingFiller = this.filler;
    this.givenWidth = this.addedWidth;
    this.addedWidth = 0;
  }

  stopsAt(form: number): boolean {
    return this.standard.cuts === true && this.isFullStop(form);
  }

  acceptsBefore(form: number, first: number): boolean {
    if (form === BOUNDARY) {
      if (!this.mayOpen(first)) return false;
      this.filler = this.closingFiller;
      return true;
    }
    if (!this.mayFollow(form, first)) return false;
    // The other half of the room is for what follows the given word.
    if (!this.mayUse(form, this.standard.maxWidth / 2)) return false;
    this.count(form);
    if (this.filler === this.length) this.closingFiller = this.filler;
    return true;
  }

  acceptsAfter(form: number, last: number): boolean {
    if (form === BOUNDARY) return this.mayEnd(last);
    if (!this.mayFollow(last, form)) return false;
    if (!this.mayUse(form, this.standard.maxWidth)) return false;
    if (this.standard.wellFormed && this.hanging && this.isFullStop(form)) return false;
    this.append(form);
    return true;
  }

  finish(pieces: readonly Piece[]): string[] | undefined {
    if (!this.mayEnd(pieces[pieces.length - 1].form)) return undefined;
    const text = rejoin(this.materials.vocabulary, pieces);
    return this.standard.wellFormed && SEAMS.some((seam) => seam.test(text)) ? undefined : [text];
  }

  /** After a full stop a sentence begins afresh, and no word runs on from a laugh or across a gap. */
  private mayFollow(left: number, right: number): boolean {
    const { traits, vocabulary } = this.materials;
    if (left === BOUNDARY) return this.mayOpen(right);
    if (!this.standard.wellFormed || traits(right).symbol) return true;
    if (!traits(left).symbol) return !(vocabulary.isSpaced(right) && this.endsClause(left));
    if (LAUGHTER.test(vocabulary.surfaceOf(left))) return false;
    return !this.isFullStop(left) || this.mayOpen(right);
  }

  /** Chat parts its sentences with a space or a new line, which rejoined Japanese would lose. */
  private endsClause(form: number): boolean {
    const { traits, vocabulary } = this.materials;
    return !traits(form).dangling && CLOSING_CLASSES.includes(vocabulary.morphemeOf(form).pos[0]);
  }

  private mayOpen(form: number): boolean {
    const { traits, vocabulary } = this.materials;
    if (!this.standard.wellFormed || traits(form).independent) return true;
    return OPENING_SYMBOL.test(vocabulary.surfaceOf(form));
  }

  private mayEnd(last: number): boolean {
    const { minWords, minContentWords, minWidth, wellFormed } = this.standard;
    if (wellFormed && (this.hanging || this.materials.traits(last).dangling)) return false;
    const width = this.givenWidth + this.addedWidth;
    return this.words >= minWords && this.contentWords >= minContentWords && width >= minWidth;
  }

  private mayUse(form: number, room: number): boolean {
    const { traits, barred } = this.materials;
    if (this.filler >= this.standard.maxFiller && this.isFiller(form)) return false;
    return (
      this.addedWidth + this.widthOf(form) <= room && !traits(form).unsafe && !barred.hasForm(form)
    );
  }

  private append(form: number): void {
    const { symbol, dangling } = this.materials.traits(form);
    if (!symbol) this.hanging = dangling;
    this.count(form);
  }

  private count(form: number): void {
    const { symbol, content } = this.materials.traits(form);
    this.length++;
    if (!symbol) this.words++;
    if (content) this.contentWords++;
    this.filler = this.isFiller(form) ? this.filler + 1 : 0;
    this.addedWidth += this.widthOf(form);
  }

  private isFullStop(form: number): boolean {
    return FULL_STOP.test(this.materials.vocabulary.surfaceOf(form));
  }

  private isFiller(form: number): boolean {
    const { vocabulary, tokenCount } = this.materials;
    const count = vocabulary.wordCount(vocabulary.wordOf(form));
    return count > FILLER.count && count > FILLER.share * tokenCount;
  }

  private widthOf(form: number): number {
    const { symbol, width } = this.materials.traits(form);
    return symbol ? Math.min(width, MAX_SYMBOL_WIDTH) : width;
  }
}
