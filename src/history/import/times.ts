import { UserError } from '../../support/errors.js';
import { type DateOrder, dayOf, parseDay } from './dates.js';
import { wording } from './wording.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
/** A time with no zone is Japan's, wherever the import runs. */
const JAPAN = 9 * HOUR;
const ZONE_HOURS: Readonly<Record<string, number>> = {
  Z: 0,
  UT: 0,
  UTC: 0,
  GMT: 0,
  JST: 9,
  EST: -5,
  EDT: -4,
  CST: -6,
  CDT: -5,
  MST: -7,
  MDT: -6,
  PST: -8,
  PDT: -7,
};
const MAX_LENGTH = 100;
const YEAR_10000 = 253_402_300_800_000;
/** Excel's numbers for the years 1970 to 2099. It counts days. */
const EXCEL_DAYS = { first: 25_569, last: 73_050 };

const ISO =
  /^\d{4}-\d\d-(?:[01]\d|2[0-8]|(?<!02-)(?:29|30)|(?<=(?:0[13578]|1[02])-)31)T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;
const EPOCH = /^1[0-8]\d{8,}(?:\.\d+)?$/;
const NUMBER = /^\d+(?:\.\d+)?$/;
const COMPACT =
  /^((?:19|20)\d\d)(\d\d)(\d\d)(?:[T _-]?([01]\d|2[0-3])([0-5]\d)?([0-5]\d)?(\.\d+)?)?(?!\d)(.*)$/;
const CLOCK =
  /(?:(?<=\d)T)?(午前|午後|[AP]M)? ?(?<![\d+])(\d\d?)(?::(\d\d)(?::(\d\d(?:[.,]\d+)?))?|時(?:(\d\d?)分)?(?:(\d\d?)秒)?|(?= ?[AP]M))(?: ?([AP])\.?M\.?)?/i;
const ZONE = new RegExp(
  String.raw`^ ?\(?(?:(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?|(${Object.keys(ZONE_HOURS).join('|')})|日本時間)(?!\w)\)?(?: \(.*\)| [A-Z]{3})?`,
  'i',
);

/** Reads the times of one file, as milliseconds since 1970. */
export class TimeReader {
  /** Neighbouring messages mostly share their day. */
  private lastDay: { written: string; midnight?: number } = { written: '' };

  constructor(readonly order?: DateOrder) {}

  /** Undefined for an empty field. */
  read(value: unknown, field: string): number | undefined {
    if (value === undefined || value === null || value === '') return undefined;
    const time =
      typeof value === 'string' || typeof value === 'number'
        ? this.parse(String(value))
        : undefined;
    if (time !== undefined && time >= 0 && time < YEAR_10000) return Math.round(time);
    throw new UserError(wording.notTime(field));
  }

  /** Undefined if the text is no time. */
  parse(written: string): number | undefined {
    if (written.length > MAX_LENGTH) return undefined;
    if (ISO.test(written)) return Date.parse(written);
    if (EPOCH.test(written)) return fromNumber(written, undefined);
    const text = written.normalize('NFKC').replace(/\s+/g, ' ').trim();
    const compact = fromCompact(text);
    if (NUMBER.test(text)) return fromNumber(text, compact);
    if (compact !== undefined) return compact;

    const clock = CLOCK.exec(text);
    const cut = clock ? clock.index + clock[0].length : text.search(/ [A-Z]{3}$|$/);
    const { offset, rest } = zoneOf(text.slice(cut));
    const day = text.slice(0, clock?.index ?? cut) + rest;
    if (day !== this.lastDay.written)
      this.lastDay = { written: day, midnight: parseDay(day, this.order) };
    const { midnight } = this.lastDay;
    const sinceMidnight = clock ? timeOfDay(clock) : 0;
    return midnight === undefined || sinceMidnight === undefined
      ? undefined
      : midnight + sinceMidnight - offset;
  }
}

function timeOfDay([, before, hour, ...parts]: RegExpExecArray): number | undefined {
  const [minutes, seconds] = [parts[0] ?? parts[2], parts[1] ?? parts[3]].map((part = '0') =>
    Number(part.replace(',', '.')),
  );
  const half = before ?? parts[4];
  const hours = half ? (+hour % 12) + (/^(?:P|午後)/i.test(half) ? 12 : 0) : +hour;
  // In Japan a late night is written as 25:30.
  return hours < 30 && minutes < 60 && seconds < 61
    ? hours * HOUR + minutes * MINUTE + seconds * 1000
    : undefined;
}

function zoneOf(text: string): { offset: number; rest: string } {
  const [zone = '', sign, hours, minutes = 0, name] = ZONE.exec(text) ?? [];
  const rest = text.slice(zone.length);
  if (sign) return { offset: Number(`${sign}1`) * (+hours * HOUR + +minutes * MINUTE), rest };
  return { offset: name ? ZONE_HOURS[name.toUpperCase()] * HOUR : JAPAN, rest };
}

/** 20240131, 20240131090000, 20240131T090000Z. */
function fromCompact(text: string): number | undefined {
  const [, year, month, day, hours = 0, minutes = 0, seconds = 0, fraction = 0, after = ''] =
    COMPACT.exec(text) ?? [];
  const midnight = dayOf(Number(year), Number(month), Number(day));
  const { offset, rest } = zoneOf(after);
  if (midnight === undefined || rest !== '') return undefined;
  return midnight + +hours * HOUR + +minutes * MINUTE + (+seconds + +fraction) * 1000 - offset;
}

function fromNumber(text: string, asDate: number | undefined): number | undefined {
  let count = Number(text);
  // Ten digits are a date with its hour only while they would be seconds in the future.
  const isSeconds = count >= 1e9 && count * 1000 < Date.now();
  if (asDate !== undefined && !isSeconds) return asDate;
  if (/^20\d{6}(?:\d{4}|\d{6})?$/.test(text)) return undefined;
  if (/^[0-3]\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])$/.test(text))
    throw new UserError(wording.ambiguousDate(text));
  if (count >= EXCEL_DAYS.first && count <= EXCEL_DAYS.last) {
    return Math.round(((count - EXCEL_DAYS.first) * DAY) / 1000) * 1000 - JAPAN;
  }
  // As seconds 1e11 is the year 5138, and as milliseconds 1973. Finer units follow likewise.
  if (count < 1e11) return count * 1000;
  while (count >= 1e14) count /= 1000;
  return count;
}
