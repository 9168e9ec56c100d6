import type { Token } from '../token.js';
import { boundaryByUsage } from './boundary-model.js';
import { boundaryByRule } from './boundary-rules.js';

import { type Word, wordsOf } from './words.js';

/** For each token of a text, whether a phrase begins there. */
export function phraseStarts(tokens: readonly Token[], text = ''): boolean[] {
  const starts = new Set(inPhrases(wordsOf(tokens), text).map(([first]) => first.start));
  return tokens.map(({ start }) => starts.has(start));
}

/** Where each phrase of a text starts and ends. */
export function phraseSpans(
  text: string,
  tokens: readonly Token[],
): Pick<Token, 'start' | 'end'>[] {
  return inPhrases(wordsOf(tokens), text).map((words) => ({
    start: words[0].start,
    end: words[words.length - 1].end,
  }));
}

/** The phrases of a text as written. */
export function splitPhrases(text: string, tokens: readonly Token[]): string[] {
  return phraseSpans(text, tokens).map(({ start, end }) => text.slice(start, end));
}

/** Groups words into phrases, by the convention of the Kyoto University corpora. */
export function inPhrases(words: readonly Word[], text: string): Word[][] {
  return grouped(words, text, (at) => boundaryByRule(words, at) ?? boundaryByUsage(words, at));
}

/** A line always begins a group, and symbols at its start join the word after them. */
export function grouped<Member extends Pick<Word, 'start' | 'end' | 'kind'>>(
  words: readonly Member[],
  text: string,
  beginsAt: (at: number) => boolean,
): Member[][] {
  const groups: Member[][] = [];
  let hasWord = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const isSpaced = at > 0 && word.start > words[at - 1].end;
    const beginsLine =
      at === 0 || (isSpaced && text.slice(words[at - 1].end, word.start).includes('\n'));
    if (beginsLine || (hasWord && beginsAt(at))) {
      groups.push([word]);
      hasWord = false;
    } else groups[groups.length - 1].push(word);
    hasWord ||= word.kind !== 'symbol';
  }
  return groups;
}
