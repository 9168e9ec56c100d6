import { Cron } from 'croner';
import type { ServerSettings } from '../store/tables.js';

const MINUTES_IN_DAY = 24 * 60;
const DEFAULT_TIME_ZONE = 'Asia/Tokyo';
const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

/** In minutes after midnight. They may run past it. */
export interface QuietHours {
  readonly from: number;
  readonly until: number;
}

export interface Schedule {
  /** After midnight. */
  readonly minute: number;
  /** From 0 for Sunday. Absent for every day. */
  readonly weekday?: number;
}

/** A server's local time. */
export class Clock {
  readonly timeZone: string;
  readonly quietHours: QuietHours | undefined;

  constructor({ time_zone, quiet_from: from, quiet_until: until }: ServerSettings) {
    this.timeZone = time_zone ?? DEFAULT_TIME_ZONE;
    this.quietHours = from === null || until === null ? undefined : { from, until };
  }

  get quietMinutes(): number {
    return this.quietHours ? this.sinceQuietBegan(this.quietHours.until) : 0;
  }

  isQuiet(time: number): boolean {
    return this.quietHours !== undefined && this.isQuietMinute(this.read(time).minute);
  }

  isQuietMinute(minute: number): boolean {
    return this.sinceQuietBegan(minute) < this.quietMinutes;
  }

  /** The first scheduled time after another. */
  next({ minute, weekday }: Schedule, after: number): number {
    const pattern = `${minute % 60} ${Math.floor(minute / 60)} * * ${weekday ?? '*'}`;
    const cron = new Cron(pattern, { timezone: this.timeZone });
    // When clocks go back an hour comes twice, and its first time may lie behind us.
    const times = cron.nextRuns(2, new Date(after)).map(Number);
    return times.find((time) => time > after) ?? Number.POSITIVE_INFINITY;
  }

  read(time: number): { month: number; day: number; weekday: number; minute: number } {
    const parts = new Intl.DateTimeFormat('en-US', {
      timeZone: this.timeZone,
      hourCycle: 'h23',
      weekday: 'short',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    }).formatToParts(time);
    const local = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
    return {
      month: Number(local.month),
      day: Number(local.day),
      weekday: WEEKDAYS.indexOf(local.weekday),
      minute: 60 * Number(local.hour) + Number(local.minute),
    };
  }

  private sinceQuietBegan(minute: number): number {
    return (minute - (this.quietHours?.from ?? 0) + MINUTES_IN_DAY) % MINUTES_IN_DAY;
  }
}

export function scheduleOf(channel: {
  digest_minute: number | null;
  digest_weekday: number | null;
}): Schedule | undefined {
  const { digest_minute: minute, digest_weekday: weekday } = channel;
  return minute === null ? undefined : { minute, weekday: weekday ?? undefined };
}
