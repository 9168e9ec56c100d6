import { At, addEntries, step, type Trie, Unit } from '../dictionary/trie.js';
import { toHiragana, toKatakana } from '../kana.js';
import type { Lattice } from '../lattice/lattice.js';
import { Trait } from './characters.js';
import type { Sentence } from './sentence.js';

const raw = String.raw;
const KANJI = '一-龠';
const WORDLIKE = `ぁ-ゖァ-ヺｦ-ﾟ${KANJI}`;
const WAVE = '〜～~';
const MARKS = `[ーｰ${WAVE}ぁぃぅぇぉ]{0,2000}(?:[っッ]{1,9}(?![${WORDLIKE}]))?`;

/** Marks, with which no word begins. A wave between names or numbers is a range instead. */
const FIRST_MARK = [
  `(?<=[ぁ-ゖ\u3099\u309a${KANJI}])[ーｰぁぃぅぇぉ]`,
  `(?<=[ァ-ヺｦ-ﾟ])[ーｰ](?=[ーｰ${WAVE}い])`,
  `(?<=[ぁ-ゖ\u3099\u309a])[${WAVE}](?![0-9０-９])`,
  `(?<=[ァ-ヺー])[${WAVE}](?![0-9０-９${KANJI}]|[ァ-ー]{3})`,
  `(?<=[${KANJI}])[${WAVE}](?=[${WAVE}]{0,9}い)`,
  `(?<=[${WORDLIKE}])[っッ](?![${WORDLIKE}])`,
].join('|');
/** Repeats, which may as well be words. */
const REPEAT = [
  raw`([あいうえおァィゥェォアイウエオ])\1{2,2000}`,
  raw`([あうえお])\2(?![ぁあぅ-ゖ${KANJI}])`,
  'っ{2,2000}',
  '[ぁぃぅぇぉ]',
].join('|');
const MARKED = new RegExp(FIRST_MARK, 'y');
const STRETCH = new RegExp(`(?:${FIRST_MARK})${MARKS}|${REPEAT}`, 'y');

/** How far before a stretch its word may begin. */
const REACH = 9;

/** Past this many, a repeated kana is no longer tried as words. */
const LONGEST_REPEAT = 6;

/** What each liberty with the spelling costs, so that an exact word is preferred. */
const AS_VOWEL = 500;
const DROP_MARKS = 1200;
const DROP_REPEATS = 3000;
/** Bounds the search, on a text that is all stretches. */
const MOST_LIBERTY = 4500;
/** A stretch is far more often at the end of a word than within one: わーいいな has no わーい. */
const WITHIN_WORD = 2000;

/** The kana of each vowel, and how the dictionary may write that vowel made long. */
const LONG_VOWELS = new Map(
  Object.entries({
    あ: 'あぁかがさざただなはばぱまやゃらわ',
    い: 'いぃきぎしじちぢにひびぴみり',
    う: 'うぅくぐすずつづぬふぶぷむゆゅる',
    えい: 'えぇけげせぜてでねへべぺめれ',
    うお: 'おぉこごそぞとどのほぼぽもよょろを',
  }).flatMap(([vowels, row]) =>
    [...row, ...toKatakana(row)].map((kana) => [kana, vowels] as const),
  ),
);

/** Finds the dictionary word behind a stretched spelling: ねむーい, おはよー, ありがとぉぉぉ. */
export class Stretches {
  /** By unit: where the stretch that it is part of ends. Stale if the sentence has none. */
  private ends = new Int32Array(256);

  constructor(private readonly sentence: Sentence) {}

  /** Marks the stretches of the sentence. Returns whether it has any. */
  find(): boolean {
    const { sentence } = this;
    const { text, traits } = sentence;
    if (!(sentence.allTraits & Trait.MayStretch)) return false;
    let isFound = false;
    for (let start = 0; start < text.length; start++) {
      if (!(traits[start] & Trait.MayStretch)) continue;
      STRETCH.lastIndex = start;
      if (!STRETCH.test(text)) continue;
      if (!isFound) this.clear(text.length);
      isFound = true;
      const end = sentence.nextBoundary(STRETCH.lastIndex - 1);
      MARKED.lastIndex = start;
      sentence.close(MARKED.test(text) ? start : start + LONGEST_REPEAT, end);
      for (let at = start; at < end; at++) this.ends[at] = end;
      for (let at = Math.max(0, start - REACH); at <= start; at++) traits[at] |= Trait.NearStretch;
      start = end - 1;
    }
    return isFound;
  }

  private clear(length: number): void {
    if (length >= this.ends.length) this.ends = new Int32Array(length * 2);
    for (let at = 0; at <= length; at++) this.ends[at] = 0;
  }

  within(start: number, end: number): boolean {
    const isNear = (this.sentence.traits[start] & Trait.NearStretch) !== 0;
    for (let at = start; isNear && at < end; at++) if (this.ends[at] !== 0) return true;
    return false;
  }

  /** Adds the words that begin at `start` and are spelt with some liberty. */
  addWords(trie: Trie, lattice: Lattice, from: number, start: number): void {
    const { units } = this.sentence;
    // Most searches die before they reach the stretch, and until then there is only one way to go.
    let cell = At.Root;
    let at = start;
    for (; this.ends[at] === 0; at++) {
      if (units[at] !== Unit.Joined) cell = step(trie, cell, units[at]);
      if (cell === At.Nowhere) return;
    }
    this.search(trie, lattice, from, start, cell, at);
  }

  private search(
    trie: Trie,
    lattice: Lattice,
    from: number,
    start: number,
    firstCell: number,
    firstMark: number,
  ): void {
    const { ends, sentence } = this;
    const { text, units, traits } = sentence;
    const walk = (cell: number, position: number, surcharge: number): void => {
      if (cell === At.Nowhere || surcharge > MOST_LIBERTY) return;
      let at = position;
      while (units[at] === Unit.Joined) at++;
      const isWithin = ends[at - 1] === 0;
      // なーって is なー and って, not a stretched なっ.
      const mayEnd = !(traits[at] & Trait.Inside) && !(isWithin && text[at - 1] === 'っ');
      if (surcharge > 0 && mayEnd) {
        addEntries(
          trie.cells,
          cell,
          lattice,
          from,
          start,
          at,
          surcharge + (isWithin ? WITHIN_WORD : 0),
        );
      }
      walk(step(trie, cell, units[at]), at + 1, surcharge);
      if (ends[at] === 0) return;

      const mark = String.fromCharCode(units[at]);
      const long = cell === At.Root ? '' : this.longVowelsBefore(at);
      for (const vowel of soundsOf(mark, long)) {
        walk(step(trie, cell, vowel.charCodeAt(0)), at + 1, surcharge + AS_VOWEL);
      }
      if (cell === At.Root) return;
      if (traits[at] & Trait.Inside) walk(cell, ends[at], surcharge + DROP_MARKS);
      else if (mark === 'っ' || long.includes(toHiragana(mark))) {
        walk(cell, ends[at], surcharge + DROP_REPEATS);
      }
    };
    walk(firstCell, firstMark, 0);
  }

  private longVowelsBefore(at: number): string {
    const { units } = this.sentence;
    const previous = units[units[at - 1] === Unit.Joined ? at - 2 : at - 1];
    return LONG_VOWELS.get(String.fromCharCode(previous)) ?? '';
  }
}

/** What else a mark may stand for. */
function soundsOf(mark: string, long: string): string {
  if (mark === 'ー') return long;
  if (mark === 'っ') return long === 'い' ? long : '';
  if (mark === '〜') return `ー${long}`;
  const small = 'ぁぃぅぇぉ'.indexOf(mark);
  return small < 0 ? '' : `${'あいうえお'[small]}${mark === 'ぉ' ? 'う' : ''}`;
}
