import type { Sentence } from './classifier.js';
import { type Habit, type Habits, likeliest, MAX_RUN, Place } from './habits.js';
import type { Homographs } from './homographs.js';
import { followsWord, isBeforeParticle, isInCompound, joins, runsOn } from './joins.js';
import type { Kanji } from './kanji.js';
import { stemAt } from './okurigana.js';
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
    private readonly homographs: Homographs,
    private readonly kanji: Kanji,
  ) {}

  /**
   * A reading for each single kanji from `first` on, empty where the compound says nothing of it.
   * Undefined if they are in no compound.
   */
  read(sentence: Sentence, first: number): string[] | undefined {
    const { words } = sentence;
    const word = words[first];
    const stem = stemAt(sentence, first, this.kanji);
    if (stem) return [stem];
    if (!isInCompound(sentence, first)) return undefined;
    const isSuffix = followsWord(sentence, first);
    let end = first + 1;
    // 執行役会 is 執行役 and 会.
    if (!isSuffix || word.pos[1] !== '接尾')
      while (end - first < MAX_RUN && runsOn(sentence, end)) end++;
    if (end > first + 1) return this.readRun(words.slice(first, end));
    if (isSuffix) return [this.readAffix(word, Place.Suffix, words[first - 1])];
    if (joins(sentence, end, end, Part.Word))
      return [this.readAffix(word, Place.Prefix, words[end])];
    return word.conjugation.length > 0 && isBeforeParticle(sentence, first)
      ? likeliest([this.habits.of(word.surface, Place.Last)])
      : undefined;
  }

  private readRun(run: readonly Word[]): string[] {
    // The tables have some words that are too rare for the dictionary.
    const text = run.map(({ surface }) => surface).join('');
    const listed = this.homographs.named(text)?.choices[0].reading;
    const pieces = listed && this.kanji.split(text, listed);
    if (pieces) return pieces.map(({ reading }) => reading);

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
