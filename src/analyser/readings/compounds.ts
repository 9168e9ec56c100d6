import { KANJI, type Kanji } from './kanji.js';
import { ADVERB } from './names.js';
import { lookUp } from './sorted-lines.js';
import { clipped, plosive } from './sounds.js';
import { Part, type Word } from './word.js';

/** Where a kanji stands: beside other single kanji, or before or after a whole word. */
export const enum Place {
  First,
  Last,
  Prefix,
  Suffix,
}

/** A kanji's commonest reading of each kind in one place, and the log-odds that it is read on. */
export interface Habit {
  readonly on: string;
  readonly kun: string;
  readonly odds: number;
}

/** What it costs, in log-odds, for an on reading to stand beside a kun reading. */
const MIXING_COST = 1.2;
/** People coin compounds of everyday nouns without changing their readings, as in 猫耳. */
const EVERYDAY = '{everyday}';
const EVERYDAY_LEAN = 1.5;
const STRONG_HABIT = 1.5;
const CERTAIN = 99;
/** Every way of reading a run is tried, so a longer one is read in parts. */
export const MAX_RUN = 6;

/** Suffixes that follow a word in its ordinary reading: 猫派, 海側. */
const FREE_SUFFIXES = '用系派側達等様君氏型製風的毎頃共感味色代屋級率役編版界部奴以同程位迄';

/** Reads kanji that stand together in a compound that the dictionary lacks. */
export class Compounds {
  private readonly habits = new Map<string, readonly (Habit | undefined)[]>();

  /** Lines of a kanji and its habit in each `Place`, as on/kun/odds. */
  constructor(
    private readonly lines: string,
    private readonly kanji: Kanji,
  ) {}

  /**
   * The readings of a run of single kanji, which may have a word just before or after it. One is
   * empty where the compound says nothing about that kanji.
   */
  read(run: readonly Word[], before: Word | undefined, after: Word | undefined): string[] {
    const habits = run.map((word, n) => {
      const place = run.length > 1 ? Math.min(n, 1) : before ? Place.Suffix : Place.Prefix;
      const all = this.habitsOf(word.surface);
      const usual = all[place] ?? all[place % Place.Prefix] ?? this.unseen(word.surface);
      const hasFreeSuffix = run
        .slice(n, n + 2)
        .some(({ surface }) => FREE_SUFFIXES.includes(surface));
      const keepsOwn = hasFreeSuffix || (run.length === 1 && this.trustsAffix(word, place, usual));
      if (word.known && keepsOwn) return this.fixed(word);
      if (!word.groups.includes(EVERYDAY)) return usual;
      const kun = place === Place.First ? word.reading : usual.kun;
      return { on: usual.on, kun, odds: usual.odds - EVERYDAY_LEAN };
    });
    const neighbour = run.length === 1 ? (before ?? after) : undefined;
    const readings = likeliest(habits, neighbour && this.isOn(neighbour, before ? -1 : 0));
    return readings.map((reading, n) =>
      Math.abs(habits[n].odds) === CERTAIN && reading === run[n].reading ? '' : reading,
    );
  }

  /** The reading of an unknown word of several kanji, or of kanji and kana. */
  guess(surface: string): string {
    const sounds = Array.from(
      surface.matchAll(/(\p{sc=Han}+)(\P{sc=Han}*)|\P{sc=Han}+/gu),
      ([all, run, kana]) => {
        const characters = Array.from(run?.replace(/(.)々/gu, '$1$1') ?? '');
        if (characters.length < 2) return this.kanji.guess(all);
        const habits = characters.map(
          (kanji, n) => this.habitsOf(kanji)[Math.min(n, 1)] ?? this.unseen(kanji),
        );
        const readings = [];
        for (let at = 0; at < habits.length; at += MAX_RUN)
          readings.push(...likeliest(habits.slice(at, at + MAX_RUN)));
        return readings.includes('') ? '' : readings.join('') + (kana && this.kanji.guess(kana));
      },
    );
    return sounds.includes('') ? '' : sounds.join('');
  }

  private habitsOf(kanji: string): readonly (Habit | undefined)[] {
    let habits = this.habits.get(kanji);
    if (!habits) {
      habits = (lookUp(this.lines, kanji)?.split('\t') ?? []).map((cell) => {
        const [on, kun, odds] = cell.split('/');
        return odds === undefined
          ? undefined
          : { on: on || kun, kun: kun || on, odds: Number(odds) };
      });
      this.habits.set(kanji, habits);
    }
    return habits;
  }

  /** Whether a kanji beside a whole word is read as the dictionary says, rather than by its habit. */
  private trustsAffix(word: Word, place: Place, habit: Habit): boolean {
    const { pos, groups, surface } = word;
    const isSeenThere = this.habitsOf(surface)[place] !== undefined;
    if (pos[1] === '固有名詞') return true;
    if (groups.includes(EVERYDAY) && (place === Place.Prefix || !isSeenThere)) return true;
    if (habit.odds > STRONG_HABIT && !this.isOn(word, 0)) return false;
    return !isSeenThere || pos[0] === '接頭詞' || pos[1] === '接尾';
  }

  private fixed(word: Word): Habit {
    return { on: word.reading, kun: word.reading, odds: this.isOn(word, 0) ? CERTAIN : -CERTAIN };
  }

  /** A kanji in no known compound is a learned one, and is read on. */
  private unseen(kanji: string): Habit {
    const [on] = this.kanji.readingsOf(kanji).on;
    const reading = on ?? this.kanji.guess(kanji);
    return { on: reading, kun: reading, odds: on ? 2 : -2 };
  }

  /** Undefined for a word that has no kanji at that end. */
  private isOn(word: Word, end: 0 | -1): boolean | undefined {
    word.pieces ??= this.kanji.split(word.surface, word.reading) ?? [];
    return KANJI.test(word.surface) ? (word.pieces.at(end)?.isOn ?? false) : undefined;
  }
}

/** Each bit of a choice says that one kanji is read on. */
function likeliest(habits: readonly Habit[], isNeighbourOn?: boolean): string[] {
  const isOn = (choice: number, n: number): boolean => (choice & (1 << n)) !== 0;
  let best = 0;
  let bestScore = -Infinity;
  for (let choice = 0; choice < 1 << habits.length; choice++) {
    let score = 0;
    for (const [n, { odds }] of habits.entries()) {
      if (isOn(choice, n)) score += odds;
      if (isOn(choice, n) !== (n > 0 ? isOn(choice, n - 1) : (isNeighbourOn ?? isOn(choice, 0))))
        score -= MIXING_COST;
    }
    if (score > bestScore) [best, bestScore] = [choice, score];
  }
  const readings = habits.map(({ on, kun }, n) => (isOn(best, n) ? on : kun));
  for (let n = 1; n < readings.length; n++) {
    if (!isOn(best, n - 1) || !isOn(best, n) || Math.abs(habits[n].odds) === CERTAIN) continue;
    if (CLIPS.test(`${readings[n - 1]} ${readings[n]}`)) readings[n - 1] = clipped(readings[n - 1]);
    if (/[ッン]$/.test(readings[n - 1])) readings[n] = plosive(readings[n]);
  }
  return readings;
}

/** ハツ and ヒョウ give ハッピョウ, and ガク and コウ give ガッコウ. */
const CLIPS = /^.+[ツチ] [カキクケコサシスセソタチツテトハヒフヘホ]|^.+ク [カキクケコ]/;

/** How a word can be part of a compound. */
export function partOf({ surface, pos, conjugation, groups }: Word): Part {
  const isSingle = KANJI.test(surface) && [...surface].length === 1;
  if (pos[0] === '名詞' && /^(数|代名詞|副詞可能|非自立)$/.test(pos[1])) return Part.None;
  if (pos[2] === '助数詞' || pos[2] === '副詞可能' || groups.includes(ADVERB)) return Part.None;
  if (!isSingle)
    return pos[0] === '名詞' && /^[\p{sc=Han}ァ-ー]+$/u.test(surface) ? Part.Word : Part.None;
  if (pos[0] === '名詞' || pos[0] === '接頭詞') return Part.Kanji;
  // These bare stems are hardly ever meant: 斬 in 斬撃.
  return conjugation[1]?.startsWith('体言接続特殊') ? Part.Kanji : Part.None;
}
