import type { Analyser } from '../../src/analyser/analyser.js';
import { furiganaOf, rubyUnits } from '../../src/analyser/grammar/furigana.js';
import { romajiOf } from '../../src/analyser/grammar/romaji.js';
import { furiganaInBrackets, isSpoken, respell } from '../../src/analyser/grammar/spellings.js';
import { toHiragana } from '../../src/analyser/kana.js';
import { KANJI } from '../../src/analyser/readings/kanji.js';
import type { Analysis, Token } from '../../src/analyser/token.js';
import type { Block } from '../../src/bot/reply.js';
import { paint } from '../../src/pictures/paint.js';
import type { Locale } from '../../src/support/wording.js';
import { noteIf, passagesOf } from './passages.js';
import * as wording from './wording.js';

const READ_IN_HIRAGANA = /[\p{sc=Han}\p{N}]/u;
const READ_IN_KATAKANA = /[^ぁ-ゖァ-ー〜～]/u;
/** A picture of more would be too tall to read on a phone. */
const MAX_PICTURE_LENGTH = 400;
const MAX_PICTURE_LINES = 20;

/** Each passage with furigana, in kana and in romaji, and the other readings of its doubtful words. */
export function readingBlocks(analysis: Analysis, locale: Locale, analyser: Analyser): Block[] {
  const { text } = analysis;
  const blocks = passagesOf(text, analysis.tokens).flatMap((tokens) => {
    const spellings = [
      furiganaInBrackets(text, tokens, analyser),
      respell(text, tokens, inKana),
      romajiOf(text, tokens),
    ];
    const doubts = new Set(tokens.flatMap((token) => doubtAbout(token, locale)));
    return [
      ...[...new Set(spellings)].map((spelling): Block => ({ kind: 'text', text: spelling })),
      ...noteIf(doubts.size > 0, [...doubts].join('\n')),
    ];
  });
  const hasUnread = analysis.tokens.some(({ surface, reading }) => !reading && KANJI.test(surface));
  return [...blocks, ...noteIf(hasUnread, wording.unread[locale])];
}

export async function rubyBlocks(
  { text, tokens }: Pick<Analysis, 'text' | 'tokens'>,
  locale: Locale,
  analyser: Analyser,
): Promise<Block[]> {
  const room = text
    .split(/(?<=\n)(?!\s)/, MAX_PICTURE_LINES)
    .join('')
    .slice(0, MAX_PICTURE_LENGTH);
  const shown = rubyUnits(tokens).filter(({ end }) => end <= room.length);
  const pieces = shown.flatMap((token, n) => {
    const gap = n === 0 ? '' : text.slice(shown[n - 1].end, token.start);
    return [...(gap ? [{ text: gap }] : []), ...furiganaOf(token, analyser)];
  });
  const alt = wording.ruby.alt(furiganaInBrackets(text, shown, analyser))[locale];
  return [
    { kind: 'picture', name: 'ruby.png', alt, bytes: await paint('ruby', pieces) },
    ...noteIf(shown.at(-1)?.end !== tokens.at(-1)?.end, wording.ruby.opening[locale]),
  ];
}

function inKana(token: Token, before: Token | undefined): string {
  const { surface, reading } = token;
  if (!isSpoken(token, before)) return surface;
  if (!READ_IN_HIRAGANA.test(surface)) return READ_IN_KATAKANA.test(surface) ? reading : surface;
  // The katakana of 消しゴム stay katakana.
  const kept = surface.match(/[ァ-ヴー]{2,}/g) ?? [];
  return kept.reduce((kana, run) => kana.replace(toHiragana(run), run), toHiragana(reading));
}

function doubtAbout({ surface, reading, otherReadings = [] }: Token, locale: Locale): string[] {
  if (otherReadings.length === 0) return [];
  return [
    wording.otherReadings(surface, toHiragana(reading), otherReadings.map(toHiragana))[locale],
  ];
}
