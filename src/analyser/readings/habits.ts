import { Memo } from '../../support/memo.js';
import { KANJI, type Kanji, MAX_KANJI } from './kanji.js';
import { clipped, plosive, voiced } from './sounds.js';
import { lookUp, type Table } from './table.js';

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
  /** Its reading is settled, and is here only for what it tells of its neighbours'. */
  readonly isFixed?: boolean;
}

/** What it costs, in log-odds, for an on reading to stand beside a kun reading. */
const MIXING_COST = 1.2;
/** Every way of reading a run is tried, so a longer one is read in parts. */
export const MAX_RUN = 6;

/** How each kanji tends to be read in compounds. */
export class Habits {
  private readonly parsed = new Memo<readonly (Habit | undefined)[]>(MAX_KANJI);

  /** Lines of a kanji and its habit in each `Place`, as on/kun/odds. */
  constructor(
    private readonly table: Table,
    private readonly kanji: Kanji,
  ) {}

  /** Undefined where no known word has the kanji in that place. */
  seen(kanji: string, place: Place): Habit | undefined {
    let habits = this.parsed.get(kanji);
    if (!habits) {
      habits = (lookUp(this.table, kanji)?.split('\t') ?? []).map((cell) => {
        const [on, kun, odds] = cell.split('/');
        return odds ? { on: on || kun, kun: kun || on, odds: Number(odds) } : undefined;
      });
      this.parsed.set(kanji, habits);
    }
    return habits[place];
  }

  /** A prefix falls back on its habit as a first kanji, and a suffix on that as a last. */
  of(kanji: string, place: Place): Habit {
    const habit = this.seen(kanji, place) ?? this.seen(kanji, place % Place.Prefix);
    if (habit) return habit;
    // A kanji in no known compound is a learned one, and is read on.
    const [on] = this.kanji.readingsOf(kanji).on;
    const reading = on ?? this.kanji.guess(kanji);
    return { on: reading, kun: reading, odds: on ? 2 : -2 };
  }

  /** The reading of an unknown word of kanji, or of kanji and kana. Empty if a part has none. */
  guess(surface: string): string {
    const plural = /^.々$/u.test(surface) && this.plural(surface.slice(0, -1));
    if (plural) return plural;
    const parts =
      surface
        .replace(/(..)々々|(.)々/gu, '$1$1$2$2')
        .match(/\p{sc=Han}{2,6}|\p{sc=Han}?\P{sc=Han}*/gu) ?? [];
    const sounds = parts.filter(Boolean).flatMap((part) => {
      const [, second = ''] = part;
      if (!KANJI.test(second)) return this.kanji.guess(part);
      return likeliest(Array.from(part, (kanji, n) => this.of(kanji, Math.min(n, Place.Last))));
    });
    return sounds.includes('') ? '' : sounds.join('');
  }

  /** A doubled noun, as in 寺々. It is voiced unless it has a voiced sound already. */
  private plural(kanji: string): string | undefined {
    const [noun] = this.kanji.readingsOf(kanji).kun;
    if (!noun || noun.includes('.')) return undefined;
    return noun + (noun.normalize('NFD').includes('\u3099') ? noun : voiced(noun));
  }
}

/** The readings of a run of kanji. Each bit of a choice says that one of them is read on. */
export function likeliest(habits: readonly Habit[], isNeighbourOn?: boolean): string[] {
  const isOn = (choice: number, n: number): boolean => (choice & (1 << n)) !== 0;
  let best = 0;
  let bestScore = -Infinity;
  for (let choice = 0; choice < 1 << habits.length; choice++) {
    let score = 0;
    let wasOn = isNeighbourOn ?? isOn(choice, 0);
    for (let n = 0; n < habits.length; n++) {
      if (isOn(choice, n)) score += habits[n].odds;
      if (isOn(choice, n) !== wasOn) score -= MIXING_COST;
      wasOn = isOn(choice, n);
    }
    if (score > bestScore) [best, bestScore] = [choice, score];
  }
  const readings = habits.map(({ on, kun }, n) => (isOn(best, n) ? on : kun));
  for (let n = 1; n < readings.length; n++) {
    if (!isOn(best, n - 1) || !isOn(best, n) || habits[n].isFixed) continue;
    if (CLIPS.test(`${readings[n - 1]} ${readings[n]}`)) readings[n - 1] = clipped(readings[n - 1]);
    if (/[ッン]$/.test(readings[n - 1])) readings[n] = plosive(readings[n]);
  }
  return readings;
}

/** ハツ and ヒョウ give ハッピョウ, and ガク and コウ give ガッコウ. */
const CLIPS = /^.+[ツチ] [カキクケコサシスセソタチツテトハヒフヘホ]|^.+ク [カキクケコ]/;
