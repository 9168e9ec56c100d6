import { toKatakana } from '../../kana.js';
import type { Label, Span } from './label.js';

/** The most kana that one character may stand for. */
const LONGEST_READING = 7;
/** These change with their neighbours, which a later pass sees to, so any kana fit them. */
const VARIES = /^名詞,数|助数詞|^記号/;

/**
 * A node fits a sentence's kana if it lies on a path that reads the most characters as the kana do.
 * Characters that no path reads rightly, such as digits, are left unlabelled.
 */
export function kanaLabel(text: string, kana: string, spans: readonly Span[]): Label {
  const sounds = soundsOf(kana);
  const width = sounds.length + 1;
  // A state is a position in the text and one in the kana. A step reads a node, or skips a character.
  const steps: { from: number; to: number; skips: number; span?: Span }[] = [];
  const ahead = new Float64Array((text.length + 1) * width).fill(Infinity);
  ahead[0] = 0;
  const take = (from: number, to: number, skips: number, span?: Span): void => {
    if (ahead[from] + skips > ahead[to]) return;
    ahead[to] = ahead[from] + skips;
    steps.push({ from, to, skips, span });
  };
  for (let start = 0; start < text.length; start++) {
    const row = ahead.subarray(start * width, (start + 1) * width);
    const bar = Math.min(...row) + 3;
    const here = spans.filter((span) => span.start === start && !VARIES.test(span.word.tag));
    const readings = here.map(({ end, word }) => soundsOf(word.reading || text.slice(start, end)));
    const isKanji = /\p{sc=Han}/u.test(text[start]);
    const isSilent = soundsOf(text[start]) === '';
    for (let at = 0; at < width; at++) {
      if (row[at] > bar) continue;
      const from = start * width + at;
      here.forEach((span, n) => {
        const { length } = readings[n];
        if (soundsAlike(sounds.slice(at, at + length), readings[n], isKanji)) {
          take(from, span.end * width + at + length, 0, span);
        }
      });
      for (let length = 0; length <= LONGEST_READING && at + length < width; length++) {
        take(from, from + width + length, length === 0 && isSilent ? 0 : 1);
      }
    }
  }

  const onBestPath = new Set([ahead.length - 1]);
  const fitting = new Set<Span>();
  const isRead = new Uint8Array(text.length).fill(1);
  for (const { from, to, skips, span } of steps.reverse()) {
    if (!onBestPath.has(to) || ahead[from] + skips !== ahead[to]) continue;
    onBestPath.add(from);
    if (span) fitting.add(span);
    else isRead[Math.floor(from / width)] = 0;
  }
  return (span) =>
    fitting.has(span) || VARIES.test(span.word.tag)
      ? 0
      : isRead.subarray(span.start, span.end).reduce((sum, read) => sum + read, 0);
}

/** Spoken and written kana alike: one letter for each sound, whatever marks a long vowel. */
function soundsOf(kana: string): string {
  return toKatakana(kana)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[ヲヅヂ]/g, (letter) => 'オズジ'['ヲヅヂ'.indexOf(letter)]);
}

const SAME_SOUND = /ー[アイウエオ]|[アイウエオ]ー|ワハ|エヘ|ユイ|エイ|オウ/;

/** A word in kanji may be voiced at its start, and cut short at its end: 猫好き, 学校. */
function soundsAlike(said: string, reading: string, isKanji: boolean): boolean {
  const fits = (letter: string, n: number): boolean =>
    said[n] === letter ||
    SAME_SOUND.test(said[n] + letter) ||
    (isKanji && n === 0 && said[n].normalize('NFD')[0] === letter) ||
    (isKanji && said[n] === 'ッ' && n === reading.length - 1);
  return said.length === reading.length && [...reading].every(fits);
}
