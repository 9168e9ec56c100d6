/** Days as people write them. */
import type * as Chrono from 'chrono-node/en';
import { UserError } from '../../support/errors.js';
import { requireDependency } from '../../support/files/package.js';
import { wording } from './wording.js';

/** Which part of 01/02/2024 comes first. */
export type DateOrder = 'day' | 'month';

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const WEEKDAY =
  /\(?[日月火水木金土]曜日?\)?|\([日月火水木金土]\)|\(?\b(?:sun|mon|tue|wed|thu|fri|sat)[a-z]*\.?\)?/i;
const YEAR_FIRST = /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日.]?$|^(\d{4})(\d\d)(\d\d)$/;
const ERA_YEAR = /^(令和|R|平成|H) ?(\d\d?|元)(?=[-/.年])/;
const YEAR_LAST =
  /(?:(sun|mon|tue|wed|thu|fri|sat)[a-z]{0,6},? )?(?<![\d/.-])(\d\d?)([-/.])(\d\d?)\3(\d{4})(?!\d)/gi;
const SHORT_YEAR = /^\d\d?([-/.])\d\d?\1\d\d?$/;

/** Midnight in UTC, or undefined if the calendar has no such day. */
export function dayOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1;
  return exists ? date.getTime() : undefined;
}

/** Midnight in UTC of the day that a whole text names. Throws if it could name two. */
export function parseDay(written: string, order?: DateOrder): number | undefined {
  const date = written
    .replace(WEEKDAY, '')
    .replace(/^[\s,]+|,?\s?(?:at)?$/g, '')
    .trim()
    .replace(ERA_YEAR, (_, era, year) =>
      String((Number(year) || 1) + (/令|R/.test(era) ? 2018 : 1988)),
    );
  const [year, month, day] = YEAR_FIRST.exec(date)?.slice(1).filter(Boolean).map(Number) ?? [];
  if (year) return dayOf(year, month, day);

  const [yearLast] = written.matchAll(YEAR_LAST);
  if (yearLast?.[0].endsWith(date) && date) {
    const { day: dayFirst, month: monthFirst } = readings(yearLast);
    if (dayFirst === undefined || monthFirst === undefined) return dayFirst ?? monthFirst;
    if (order || dayFirst === monthFirst) return order === 'day' ? dayFirst : monthFirst;
    throw new UserError(wording.ambiguousDate(date));
  }
  if (SHORT_YEAR.test(date)) throw new UserError(wording.ambiguousDate(date));
  return /[a-z]{3}/i.test(date) && /\d/.test(date) ? withMonthName(date) : undefined;
}

function withMonthName(date: string): number | undefined {
  const [found] = requireDependency<typeof Chrono>('chrono-node/en').strict.parse(date);
  if (found?.text !== date || !found.start.isCertain('year') || !found.start.isCertain('day'))
    return undefined;
  const [year, month, day] = (['year', 'month', 'day'] as const).map((unit) =>
    Number(found.start.get(unit)),
  );
  return dayOf(year, month, day);
}

/** What a date means in each order, where the calendar and its weekday allow that order. */
function readings([, weekday, first, mark, second, year]: RegExpMatchArray): Record<
  DateOrder,
  number | undefined
> {
  const day = dayOf(+year, +second, +first);
  // No country that writes dots puts the month first.
  const month = mark === '.' ? undefined : dayOf(+year, +first, +second);
  const fits = (time?: number): boolean =>
    time !== undefined && WEEKDAYS[new Date(time).getUTCDay()] === weekday?.toLowerCase();
  if (fits(day) === fits(month)) return { day, month };
  return fits(day) ? { day, month: undefined } : { day: undefined, month };
}

/** The order that the first telling date of a file shows, such as 31/01/2024. */
export async function findDateOrder(text: AsyncIterable<string>): Promise<DateOrder | undefined> {
  for await (const piece of text) {
    let isNeeded = false;
    for (const date of piece.matchAll(YEAR_LAST)) {
      const { day, month } = readings(date);
      if ((day === undefined) !== (month === undefined)) return day === undefined ? 'month' : 'day';
      isNeeded = true;
    }
    if (!isNeeded) break;
  }
  return undefined;
}
