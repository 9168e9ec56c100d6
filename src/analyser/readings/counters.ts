import { toKatakana } from '../kana.js';
import { clipped, plosive, voiced } from './sounds.js';

/** A word that follows a number, and what each does to the other's sound. */
export interface Counter {
  readonly reading: string;
  /** The last digits or units that are clipped before it, as イチ is in イッコ. */
  readonly clips: string;
  /** Irregular pairs of sounds, by the whole number or by `~` and its last digit or unit. */
  readonly irregular?: ReadonlyMap<string, readonly string[]>;
}

/** A counter as regular as its first consonant allows. Loanwords clip far less. */
export function regularCounter(reading: string, isLoanword = false): Counter {
  const isK = /^[カキクケコハヒフヘホ]/.test(reading);
  const isT = /^[サシスセソタチツテト]/.test(reading);
  if (!isLoanword) return { reading, clips: isK ? '一六八十百' : isT ? '一八十' : '' };
  return { reading, clips: isT || /^[カキクケコパピプペポ]/.test(reading) ? '十' : '' };
}

/** Reads a counter's reading and rules, as data/readings/counters.txt explains them. */
export function parseCounter(text: string, isLoanword: boolean): Counter {
  const [reading, ...rules] = toKatakana(text).split(' ');
  let { clips } = regularCounter(reading, isLoanword);
  const irregular = new Map<string, string[]>();
  for (const rule of rules) {
    const [name, value] = rule.split('=');
    if (name === 'clips') clips = value;
    else if (name === 'native') {
      irregular.set('一', ['ヒト', reading]).set('二', ['フタ', reading]);
    } else if (name === 'voiced' || name === 'plosive') {
      const changed = (name === 'voiced' ? voiced : plosive)(reading);
      for (const last of value ?? '三千万何') irregular.set(`~${last}`, ['', changed]);
    } else {
      const [number, counter = reading] = value.split('.');
      irregular.set(name, [number, counter]);
    }
  }
  return { reading, clips, irregular };
}

/** A number in the kanji that are spoken, with a sound for each. */
export interface Numeral {
  readonly kanji: string;
  readonly sounds: string[];
}

/** Changes a numeral's sounds to suit a counter, and returns the counter's own sound. */
export function count({ kanji, sounds }: Numeral, counter: Counter): string {
  const last = sounds.length - 1;
  const whole = counter.irregular?.get(kanji);
  if (whole) {
    sounds.fill('')[0] = whole[0];
    return whole[1];
  }
  const ending = counter.irregular?.get(`~${kanji[last]}`);
  if (ending) {
    sounds[last] = ending[0] || sounds[last];
    return ending[1];
  }
  if (!counter.clips.includes(kanji[last])) return counter.reading;
  sounds[last] = clipped(sounds[last]);
  return plosive(counter.reading);
}
