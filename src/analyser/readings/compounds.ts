import type { Sentence } from './classifier.js';
import { type Habit, type Habits, likeliest, MAX_RUN, Place } from './habits.js';
import type { Kanji } from './kanji.js';
import { ADVERB } from './names.js';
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
    if (isVerb(sentence, first)) return undefined;
    let end = first + 1;
    while (end - first < MAX_RUN && joins(sentence, end, end, Part.Kanji) && !isVerb(sentence, end))
      end++;
    if (end > first + 1) return this.readRun(sentence.words.slice(first, end));
    const [before, word, after] = [
      sentence.words[first - 1],
      sentence.words[first],
      sentence.words[end],
    ];
    if (joins(sentence, first, first - 1, Part.Word))
      return [this.readAffix(word, Place.Suffix, this.isOn(before, -1))];
    if (joins(sentence, end, end, Part.Word))
      return [this.readAffix(word, Place.Prefix, this.isOn(after, 0))];
    return undefined;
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

  private readAffix(word: Word, place: Place, isNeighbourOn: boolean | undefined): string {
    const habit = this.habitOf(word, place);
    return word.known && this.trusts(word, place, habit)
      ? ''
      : likeliest([habit], isNeighbourOn)[0];
  }

  /** Whether a kanji beside a whole word is read as the dictionary says, rather than by its habit. */
  private trusts(word: Word, place: Place, habit: Habit): boolean {
    const { pos, groups, surface } = word;
    const isSeenThere = this.habits.seen(surface, place) !== undefined;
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

/** A verb's bare stem is meant in 触んな, but not in 斬撃 or 並走する. */
function isVerb({ words }: Sentence, at: number): boolean {
  return (
    words[at].conjugation.length > 0 && /^(?![さしすせ])[ぁ-ゖ]/.test(words[at + 1]?.surface ?? '')
  );
}

/** How a word can be part of a compound. */
export function partOf({ surface, pos, conjugation, groups }: Word): Part {
  if (pos[0] === '名詞' && /^(数|代名詞|副詞可能|非自立)$/.test(pos[1])) return Part.None;
  if (pos[2] === '助数詞' || pos[2] === '副詞可能' || groups.includes(ADVERB)) return Part.None;
  if (!/^\p{sc=Han}$/u.test(surface)) {
    return pos[0] === '名詞' && /^[\p{sc=Han}ァ-ー]+$/u.test(surface) ? Part.Word : Part.None;
  }
  const isStem = conjugation[1]?.startsWith('体言接続特殊');
  return pos[0] === '名詞' || pos[0] === '接頭詞' || isStem ? Part.Kanji : Part.None;
}
