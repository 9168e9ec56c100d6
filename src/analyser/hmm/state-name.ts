import type { Tag } from '../token.js';

/**
 * A state's name says what its words are: `動詞,自立:一段,連用形/見`. Commas part the levels of the
 * part of speech, and of the conjugation after the colon. What follows a slash only tells states of
 * one tag apart.
 */
export function tagName({ pos, conjugation }: Tag): string {
  const name = [pos, conjugation]
    .filter((levels) => levels.length > 0)
    .map((levels) => levels.map(escapePart).join())
    .join(':');
  // A corpus may have a tag that is spelt like one of the two boundary states.
  return name.replace(/^(?=(start|end|bos|eos)$)./i, percentEncode);
}

export function refined(state: string, detail: string): string {
  return `${state}/${escapePart(detail)}`;
}

export function tagOf(state: string): Tag {
  const [pos, conjugation] = state.split('/')[0].split(':');
  const levels = (part = ''): readonly string[] =>
    Object.freeze(part.split(',').filter(Boolean).map(unescapeField));
  return { pos: levels(pos), conjugation: levels(conjugation) };
}

/** The ever finer groups that hold a state, from its word class down to itself. */
export function lineage(state: string): string[] {
  const cuts = [
    state.search(/[,:/]/),
    ...Array.from(state.matchAll(/[:/]/g), ({ index }) => index),
  ];
  return [...new Set(cuts.filter((cut) => cut > 0).map((cut) => state.slice(0, cut))), state];
}

/** Makes any text one field of a line. */
export function escapeField(text: string): string {
  return text.replace(/[\s\p{Cc}]|%(?=[\dA-F]{2})|^#|^[*|]$/gu, percentEncode);
}

export function unescapeField(field: string): string {
  return field.replace(/(%[\dA-F]{2})+/g, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );
}

function escapePart(text: string): string {
  return escapeField(text).replace(/[,:/]|^(→|->)$/g, percentEncode);
}

function percentEncode(text: string): string {
  return Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
}
