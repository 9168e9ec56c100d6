import type { Work } from '../support/work.js';
import { STRIDE } from './piece.js';
import type { Moment, Stream } from './stream.js';
import { NONE } from './vocabulary.js';

/** Some of a moment's messages: those from `first` on that are `author`'s and `wanted`, where given. */
export interface Selection extends Moment {
  readonly first?: number;
  readonly author?: string;
  readonly wanted?: (message: number) => boolean;
}

/** Takes the neighbouring messages from `first` up to `end`. */
type VisitSpan = (first: number, end: number) => void;

/** Whether a selection is every message that the stream has now. */
export function isAll(stream: Stream, selection: Selection): boolean {
  const { messages, removals, first = 0, author, wanted } = selection;
  const now = stream.now();
  const isNow = messages === now.messages && removals === now.removals;
  return isNow && first === 0 && author === undefined && !wanted;
}

/** Visits a selection in short spans. */
export function* eachSpan(stream: Stream, selection: Selection, visit: VisitSpan): Work<void> {
  const author = stream.findAuthor(selection.author);
  if (author === undefined) return;
  for (let next = selection.first ?? 0; next < selection.messages; ) {
    next = visitSome(stream, selection, author, next, visit);
    yield;
  }
}

/** Visits each message by its two boundaries. */
export function eachMessage(
  stream: Stream,
  selection: Selection,
  visit: (start: number, end: number, message: number) => void,
): Work<void> {
  return eachSpan(stream, selection, (first, end) => {
    for (let message = first; message < end; message++) {
      visit(stream.startOf(message), stream.endOf(message), message);
    }
  });
}

/** Gives the message at which to go on after a pause. */
function visitSome(
  stream: Stream,
  { messages, removals, wanted }: Selection,
  author: number,
  from: number,
  visit: VisitSpan,
): number {
  let first = from;
  let message = from;
  for (let read = 0; message < messages && read < STRIDE; message++, read++) {
    const isSelected =
      (author === NONE || stream.authorNumberOf(message) === author) &&
      (!wanted || wanted(message)) &&
      (removals === 0 || !stream.isRemovedBy(message, removals));
    if (isSelected) read += stream.sizeOf(message);
    else {
      if (first < message) visit(first, message);
      first = message + 1;
    }
  }
  if (first < message) visit(first, message);
  return message;
}
