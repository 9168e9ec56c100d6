import { firstWhere } from '../support/arrays.js';
import type { Work } from '../support/work.js';
import type { BarredWords } from './barred.js';
import { type Rule, Verdict } from './barred-list.js';
import { Column } from './column.js';
import { fold } from './fold.js';
import { STRIDE, sharedPiece } from './piece.js';
import type { Stream } from './stream.js';
import { BOUNDARY } from './vocabulary.js';

const verdicts = sharedPiece;

interface Name {
  readonly folded: string;
  readonly completions: readonly Rule[];
}

/** By form: what one search has worked out about the few that it had to look at closely. */
type Names = Map<number, Name>;

/** The tokens of a stream that barred words take up, inside one token or across several. */
export class BarredSpans {
  /** In order, and apart from one another. */
  private readonly starts = new Column();
  private readonly ends = new Column();
  /** Every span that begins before this position is known. */
  private searched = 0;
  /** The forms before this one have been judged. */
  private judged = 1;

  constructor(
    private readonly stream: Stream,
    private readonly barred: BarredWords,
  ) {}

  /** Goes through what has been added since the last search. */
  *search(): Work<void> {
    const { stream, barred } = this;
    if (barred.isEmpty) return;
    const last = stream.length - 1;
    const forms = stream.vocabulary.spellings.size;
    yield* stream.vocabulary.eachForm((form) => barred.hasForm(form), this.judged);
    this.judged = forms;
    const names: Names = new Map();
    while (this.searched < last) {
      this.searchUpTo(Math.min(last, this.searched + STRIDE), names);
      yield;
    }
  }

  /** Visits the parts of spans that lie from `from` up to `to`. */
  eachIn(from: number, to: number, visit: (start: number, end: number) => void): void {
    const { starts, ends } = this;
    let span = firstWhere(0, starts.length, (at) => ends.get(at) > from);
    for (; span < starts.length && starts.get(span) < to; span++) {
      visit(Math.max(from, starts.get(span)), Math.min(to, ends.get(span)));
    }
  }

  /** Narrows a range to the part around a token, itself in no span, that holds none. */
  clearAround(position: number, from: number, to: number): [number, number] {
    const { starts, ends } = this;
    const next = firstWhere(0, starts.length, (at) => starts.get(at) > position);
    return [
      next > 0 ? Math.max(from, ends.get(next - 1)) : from,
      next < starts.length ? Math.min(to, starts.get(next)) : to,
    ];
  }

  get bytes(): number {
    return this.starts.bytes + this.ends.bytes;
  }

  private searchUpTo(end: number, names: Names): void {
    const { barred, searched: from } = this;
    this.stream.read(from, end + 1);
    barred.verdicts.replace(end + 1 - from);
    for (
      let at = nextSuspect(0, end - from);
      at < end - from;
      at = nextSuspect(at + 1, end - from)
    ) {
      this.lookAt(from + at, names);
    }
    this.searched = end;
  }

  /** Notes any barred word that begins in the token at `position`. */
  private lookAt(position: number, names: Names): void {
    const { starts, ends } = this;
    const form = this.stream.formAt(position);
    let end = this.barred.hasForm(form) ? position + 1 : 0;
    for (const rest of this.nameOf(form, names).completions) {
      end = Math.max(end, this.endOfSpelling(rest, position + 1, names));
    }
    if (end === 0) return;
    const last = ends.length - 1;
    if (last >= 0 && ends.get(last) >= position) ends.set(last, Math.max(end, ends.get(last)));
    else {
      starts.push(position);
      ends.push(end);
    }
  }

  /** Where the tokens from `position` have spelt a word; 0 if they spell something else. */
  private endOfSpelling({ word, match }: Rule, position: number, names: Names): number {
    const { stream } = this;
    let matched = 0;
    for (let at = position; stream.formAt(at) !== BOUNDARY; at++) {
      const { folded } = this.nameOf(stream.formAt(at), names);
      for (let letter = 0; letter < folded.length; letter++) {
        if (folded.charCodeAt(letter) !== word.charCodeAt(matched)) return 0;
        if (++matched < word.length) continue;
        return match === 'part' || letter === folded.length - 1 ? at + 1 : 0;
      }
    }
    return 0;
  }

  private nameOf(form: number, names: Names): Name {
    let name = names.get(form);
    if (!name) {
      const folded = fold(this.stream.vocabulary.surfaceOf(form));
      name = { folded, completions: this.barred.list.completionsOf(folded) };
      names.set(form, name);
    }
    return name;
  }
}

/** The next token that is barred, or that the one after it may carry on into a barred word. */
function nextSuspect(from: number, to: number): number {
  for (let at = from; at < to; at++) {
    const verdict = verdicts[at];
    const mayRunOn = (verdict >> Verdict.AwaitedShift) & verdicts[at + 1] & Verdict.Initials;
    if (mayRunOn | (verdict & Verdict.Barred)) return at;
  }
  return to;
}
