import { excerpt, plainWord } from '../../src/bot/values.js';
import { normalize } from '../../src/corpus/normalize.js';
import type { QuietHours } from '../../src/history/clock.js';
import { UsageError } from '../../src/support/errors.js';
import { mistakes } from './wording.js';

const TIME = /^(午前|午後|朝|夜)?(\d{1,2})(?::?(\d\d)|時(?:(\d{1,2})分|(半))?)?(am|pm)?$/;
const OFF = ['off', 'none', 'オフ', 'なし'].map(plainWord);
const ZONE_NAMES: Readonly<Record<string, string>> = { 日本: 'Asia/Tokyo', 東京: 'Asia/Tokyo' };

const even = (text: string): string => normalize(text, 'NFKC').toLowerCase().replace(/\s/g, '');

/** `0.5` or `0.5%`, as a chance from 0 to 1. */
export function parseChance(typed: string): number {
  if (OFF.includes(plainWord(typed))) return 0;
  const [, percent] = /^(\d+(?:\.\d*)?|\.\d+)%?$/.exec(even(typed)) ?? [];
  if (!(Number(percent) <= 100)) throw new UsageError(mistakes.chance(excerpt(typed)));
  return Number(percent) / 100;
}

/** `21:00`, `21`, `9pm`, `21時半` or `午後9時`, in minutes after midnight. */
export function parseTime(typed: string): number {
  const minute = minuteOf(even(typed));
  if (minute === undefined) throw new UsageError(mistakes.time(excerpt(typed)));
  return minute;
}

/** `23:00-7:00`, `23時〜7時` or `23-7`. Undefined for `off`. */
export function parseQuietHours(typed: string): QuietHours | undefined {
  if (OFF.includes(plainWord(typed))) return undefined;
  const ends = even(typed)
    .replace(/まで$/, '')
    .split(/[-~〜–—−ー]|から|to/);
  const [from, until] = ends.map((end) => minuteOf(end.replace(/^翌/, '')));
  if (ends.length !== 2 || from === undefined || until === undefined || from === until) {
    throw new UsageError(mistakes.quietHours(excerpt(typed)));
  }
  return { from, until };
}

/** The zone's name as the time zone database spells it. */
export function parseTimeZone(typed: string): string {
  const name = normalize(typed, 'NFKC').trim().replaceAll(' ', '_');
  const ofCity = Intl.supportedValuesOf('timeZone').find((zone) =>
    zone.toLowerCase().endsWith(`/${name.toLowerCase()}`),
  );
  try {
    const timeZone = ofCity ?? ZONE_NAMES[name] ?? name;
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new UsageError(mistakes.timeZone(excerpt(typed)));
  }
}

function minuteOf(text: string): number | undefined {
  const [, before, hours, minutes, inKanji, half, after] = TIME.exec(text) ?? [];
  const minute = Number(minutes ?? inKanji ?? (half ? 30 : 0));
  let hour = Number(hours);
  // A late evening is often written 25:00.
  if (!(hour < 30 && minute < 60)) return undefined;
  if (before === '夜') hour += hour >= 5 && hour <= 12 ? 12 : 0;
  else if ((before ?? after) !== undefined && hour <= 12) {
    hour = (hour % 12) + (before === '午後' || after === 'pm' ? 12 : 0);
  }
  return (hour % 24) * 60 + minute;
}
