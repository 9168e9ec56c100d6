import { toKatakana } from '../kana.js';
import type { Sentence } from './classifier.js';
import { type Habit, type Habits, likeliest, MAX_RUN, Place } from './habits.js';
import type { Kanji } from './kanji.js';
import { ADVERB } from './names.js';
import { stemBefore } from './okurigana.js';
import { Part, type Word } from './word.js';

/** People coin compounds of everyday nouns without changing their readings, as in 猫耳. */
const EVERYDAY = '{everyday}';
/** These three are log-odds. */
const EVERYDAY_LEAN = 1.5;
const STRONG_HABIT = 1.5;
const CERTAIN = 99;

/** Suffixes that follow a word in its ordinary reading: 猫派, 海側. */
const FREE_SUFFIXES = '用系派側達等様君氏型製風的毎頃共感味色代屋級率役編版界部奴以同程位迄';

/** Reads the single kanji of a compound that the dictionary lacks, and so has split. */
export class Compounds {
  constructor(
    private readonly habits: Habits,
    private readonly kanji: Kanji,
  ) {}

  /**
   * A reading for each single kanji from `first` on, empty where the compound says nothing of it.
   * Undefined if they are in no compound.
   */
  read(sentence: Sentence, first: number): string[] | undefined {
    const { words } = sentence;
    const word = words[first];
    if (!isInCompound(sentence, first)) return this.readStem(sentence, first);
    const isSuffix = followsWord(sentence, first);
    let end = first + 1;
    // 執行役会 is 執行役 and 会.
    if (!isSuffix || word.pos[1] !== '接尾')
      while (end - first < MAX_RUN && runsOn(sentence, end)) end++;
    if (end > first + 1) return this.readRun(words.slice(first, end));
    const stem = this.readStem(sentence, first);
    if (stem) return stem;
    if (isSuffix) return [this.readAffix(word, Place.Suffix, words[first - 1])];
    if (joins(sentence, end, end, Part.Word))
      return [this.readAffix(word, Place.Prefix, words[end])];
    return word.conjugation.length > 0 && isBeforeParticle(sentence, first)
      ? likeliest([this.habits.of(word.surface, Place.Last)])
      : undefined;
  }

  /** The kanji of a word whose okurigana the search has taken for other words: 驚|ろ|く. */
  private readStem({ tokens, words }: Sentence, at: number): string[] | undefined {
    const { surface, known, pos } = words[at];
    const next = words[at + 1];
    if (!next || (known && (pos[1] === '接尾' || mayFollowNoun(next)))) return undefined;
    if (tokens[at + 1].start !== tokens[at].end || !isHiragana(next.surface)) return undefined;
    const after = toKatakana(next.surface + (tokens[at + 2]?.surface ?? ''));
    const { kun } = this.kanji.readingsOf(surface);
    // A noun that the dictionary has is whole: 鏡みて is not かが and みて.
    const stem = stemBefore(known ? kun.filter((reading) => reading.includes('.')) : kun, after);
    // The okurigana must take in the whole of the next token.
    return stem && stem.length >= next.surface.length ? [stem.reading] : undefined;
  }

  private readRun(run: readonly Word[]): string[] {
    const habits = run.map((word, n): Habit => {
      const isFree = run.slice(n, n + 2).some(({ surface }) => FREE_SUFFIXES.includes(surface));
      if (!word.known || !isFree) return this.habitOf(word, Math.min(n, Place.Last));
      const odds = this.isOn(word, 0) ? CERTAIN : -CERTAIN;
      return { on: word.reading, kun: word.reading, odds, isFixed: true };
    });
    return likeliest(habits).map((reading, n) =>
      habits[n].isFixed && reading === run[n].reading ? '' : reading,
    );
  }

  private readAffix(word: Word, place: Place, neighbour: Word): string {
    const habit = this.habitOf(word, place);
    if (word.known && this.trusts(word, place, habit, neighbour)) return '';
    return likeliest([habit], this.isOn(neighbour, place === Place.Suffix ? -1 : 0))[0];
  }

  /** Whether a kanji beside a whole word is read as the dictionary says, rather than by its habit. */
  private trusts(word: Word, place: Place, habit: Habit, neighbour: Word): boolean {
    const { pos, groups, surface } = word;
    const isSeenThere = this.habits.seen(surface, place) !== undefined;
    if (word.conjugation.length > 0) return false;
    // A given name such as 覚 needs a surname before it.
    if (pos[3] === '名' && place === Place.Suffix) return neighbour.pos[1] === '固有名詞';
    if (pos[1] === '固有名詞' || FREE_SUFFIXES.includes(surface)) return true;
    if (groups.includes(EVERYDAY) && (place === Place.Prefix || !isSeenThere)) return true;
    if (habit.odds > STRONG_HABIT && !this.isOn(word, 0)) return false;
    return !isSeenThere || pos[0] === '接頭詞' || pos[1] === '接尾';
  }

  private habitOf({ surface, reading, groups }: Word, place: Place): Habit {
    const habit = this.habits.of(surface, place);
    if (!groups.includes(EVERYDAY)) return habit;
    return {
      on: habit.on,
      kun: place === Place.First ? reading : habit.kun,
      odds: habit.odds - EVERYDAY_LEAN,
    };
  }

  /** Of the kanji at one end of a word. Undefined for a word that has no kanji. */
  private isOn(word: Word, end: 0 | -1): boolean | undefined {
    return word.hasKanji ? word.isReadOn(end, this.kanji) : undefined;
  }
}

/** Whether the word at `at` is this part, and no space stands before the token at `boundary`. */
function joins({ tokens, words }: Sentence, boundary: number, at: number, part: Part): boolean {
  return (
    at >= 0 &&
    at < words.length &&
    words[at].part === part &&
    tokens[boundary - 1].end === tokens[boundary].start
  );
}

/** Whether a whole word stands before this kanji, perhaps with suffixes of its own. */
function followsWord(sentence: Sentence, at: number): boolean {
  if (joins(sentence, at, at - 1, Part.Word)) return true;
  return joins(sentence, at, at - 1, Part.Kanji) && sentence.words[at - 1].pos[1] === '接尾';
}

/** Whether this token adds to a run of single kanji. A name keeps its reading in 堺市 and 森氏. */
function runsOn(sentence: Sentence, at: number): boolean {
  if (!joins(sentence, at, at, Part.Kanji) || !isInCompound(sentence, at)) return false;
  const [name, suffix] = [sentence.words[at - 1].pos, sentence.words[at].pos];
  return name[1] !== '固有名詞' || suffix[1] !== '接尾' || name[2] !== suffix[2];
}

/** A bare stem is meant in 触んな and 高すぎ, but not in 斬撃, 並走する or 緩傾斜. */
function isInCompound(sentence: Sentence, at: number): boolean {
  const { words } = sentence;
  if (words[at].conjugation.length === 0 || isBeforeParticle(sentence, at)) return true;
  const next = words[at + 1];
  if (words[at].pos[0] === '形容詞') return next !== undefined && next.part !== Part.None;
  return !/^(?![さしすせ])[ぁ-ゖ]/.test(next?.surface ?? '');
}

/** Whether a particle that only nouns take comes next, as in 寒の戻り. */
function isBeforeParticle({ words }: Sentence, at: number): boolean {
  const kind = words[at + 1]?.pos[1];
  return kind === '格助詞' || kind === '係助詞' || kind === '連体化';
}

function mayFollowNoun({ pos, lemma }: Word): boolean {
  return (
    pos[0] === '助詞' ||
    pos[0] === '助動詞' ||
    pos[0] === '接頭詞' ||
    pos[1] === '接尾' ||
    lemma === 'する'
  );
}

function isHiragana(text: string): boolean {
  const code = text.charCodeAt(0);
  return code >= 0x3041 && code <= 0x3096;
}

/** How a word can be part of a compound. */
export function partOf({ surface, pos, conjugation, groups }: Word): Part {
  if (pos[0] === '名詞' && /^(数|代名詞|副詞可能|非自立)$/.test(pos[1])) return Part.None;
  if (pos[2] === '助数詞' || pos[2] === '副詞可能' || groups.includes(ADVERB)) return Part.None;
  if (!/^\p{sc=Han}$/u.test(surface)) {
    return pos[0] === '名詞' && /^[\p{sc=Han}ァ-ー]+$/u.test(surface) ? Part.Word : Part.None;
  }
  const isStem = /^(体言接続特殊|ガル接続)/.test(conjugation[1] ?? '');
  return pos[0] === '名詞' || pos[0] === '接頭詞' || isStem ? Part.Kanji : Part.None;
}
