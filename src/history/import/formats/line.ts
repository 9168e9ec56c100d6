/*
 * LINE's talk history: a line for each day, then `time⇥name⇥text` from the phone apps, or
 * `time name text` from the desktop app. A message may run over several lines, in quotes or not.
 */
import { UserError } from '../../../support/errors.js';
import { splitLines } from '../../../support/files/text.js';
import { ownWords } from '../../own-words.js';
import type { FileMessage } from '../batch.js';
import type { Format, TextFile } from '../text-file.js';
import type { TimeReader } from '../times.js';
import { wording } from '../wording.js';
import { DesktopNames } from './line-names.js';
import { isNotice, isPlaceholder, withoutEmojiNames } from './line-notices.js';
import { KnownNames } from './written-out.js';

const TITLE = /^\[LINE\].*(?:トーク|Chat|chat)/;
const WEEKDAY = String.raw`(?:[日月火水木金土](?:曜日)?|(?:Sun|Mon|Tue|Wed|Thu|Fri|Sat)[a-z]*\.?)`;
const DATE = String.raw`(?:(?:[RH]|令和|平成)?\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}日?|[A-Z][a-z]+ \d\d?, \d{4}|\d\d? [A-Z][a-z]+ \d{4})`;
const DAY_LINE = new RegExp(`^(?:${DATE} ?[(（]?${WEEKDAY}[)）]?|${WEEKDAY},? ${DATE})$`);
const BARE_DAY_LINE = new RegExp(`^${DATE}$`);
const CLOCK = String.raw`((?:(?:午前|午後|[AP]M) ?)?\d\d?:\d\d(?::\d\d)?(?:\s?[AaPp][Mm](?=\s))?)`;
const PHONE_LINE = new RegExp(`^${CLOCK}\t(.*)$`, 's');
const DESKTOP_LINE = new RegExp(`^${CLOCK} (.*)$`, 's');
/** Newer apps put these around names. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

export const lineTalk: Format = {
  matches({ headLines }) {
    const lines = headLines.filter(Boolean).slice(0, 4);
    const [day, first = ''] = lines.slice(lines.findIndex((line) => DAY_LINE.test(line)));
    // A diary may have days and times too, but hardly with the desktop app's dots.
    const isDesktop = /^\d{4}\.\d\d\./.test(day) && DESKTOP_LINE.test(first);
    const isExcerpt = lines.length > 1 && lines.every((line) => /^\d\d?:\d\d\t[^\t]+\t/.test(line));
    return TITLE.test(lines[0] ?? '') || PHONE_LINE.test(first) || isDesktop || isExcerpt;
  },
  async *read(file) {
    const isDesktop = !file.headLines.some((line) => PHONE_LINE.test(line));
    const talk = new Talk(
      await file.timeReader(),
      isDesktop ? await desktopNames(file) : undefined,
    );
    await talk.meetMembers(file);
    yield* file.byLine(
      (line) => talk.take(line.replace(DIRECTION_MARKS, '')),
      () => talk.finish(),
    );
  },
};

/** What follows the time, on each line that begins with one. */
async function* entries(file: TextFile, pattern: RegExp): AsyncIterable<string[]> {
  for await (const lines of splitLines(file.preview(), file.name)) {
    yield lines.flatMap(
      (line) => pattern.exec(line.replace(DIRECTION_MARKS, ''))?.[2].trimEnd() ?? [],
    );
  }
}

async function desktopNames(file: TextFile): Promise<DesktopNames> {
  const names = new DesktopNames();
  for await (const rests of entries(file, DESKTOP_LINE)) {
    for (const rest of rests) if (!isNotice(rest)) names.note(rest);
  }
  return names;
}

class Talk {
  private readonly members = new KnownNames();
  private readonly pattern: RegExp;
  private day?: string;
  /** A notice has no author. */
  private open?: { author: string; time: number; lines: string[]; isQuoted: boolean };

  constructor(
    private readonly times: TimeReader,
    private readonly desktopNames?: DesktopNames,
  ) {
    this.pattern = desktopNames ? DESKTOP_LINE : PHONE_LINE;
  }

  /** A member may be mentioned before they first speak. */
  async meetMembers(file: TextFile): Promise<void> {
    for await (const rests of entries(file, this.pattern)) {
      for (const rest of rests) {
        const { author } = this.split(rest);
        if (author) this.members.add(`@${author}`);
      }
    }
  }

  /** Gives the message that this line ends. */
  take(line: string): FileMessage | undefined {
    const { open } = this;
    const afterBlank = !open || open.lines.at(-1)?.trim() === '';
    const isDay = DAY_LINE.test(line.trim())
      ? afterBlank || !open.isQuoted
      : afterBlank && !open?.isQuoted && BARE_DAY_LINE.test(line.trim());
    if (isDay) {
      this.day = line.trim();
      this.times.read(this.day, 'date');
      return this.finish();
    }
    const [, clock, rest] = this.pattern.exec(line) ?? [];
    if (clock) {
      if (this.day === undefined) throw new UserError(wording.noDateLine);
      const { author, text } = this.split(rest.trimEnd());
      const time = this.times.parse(`${this.day} ${clock}`);
      if (time !== undefined && !this.continuesMessage(author, text, time)) {
        const message = this.finish();
        this.open = {
          author,
          time,
          lines: [text],
          isQuoted: text.startsWith('"') && hasOddQuotes(text),
        };
        return message;
      }
    }
    open?.lines.push(line);
    if (open?.isQuoted && hasOddQuotes(line)) open.isQuoted = false;
    return undefined;
  }

  finish(): FileMessage | undefined {
    const { author, time, lines = [] } = this.open ?? {};
    this.open = undefined;
    let text = lines.join('\n').trim();
    if (/\n|""/.test(text) && /^".*"$/s.test(text)) text = text.slice(1, -1).replaceAll('""', '"');
    if (!author || isPlaceholder(text, this.desktopNames !== undefined)) return undefined;
    if (text.startsWith(author) && isNotice(text)) return undefined;
    return {
      text: ownWords(withoutEmojiNames(this.members.asMentions(text)), 'discord'),
      author,
      time,
    };
  }

  /** A message's own lines may begin with a time, as a timetable's do. */
  private continuesMessage(author: string, text: string, time: number): boolean {
    const { open, desktopNames } = this;
    if (!open) return false;
    if (!desktopNames) return open.isQuoted && !author;
    const speaksElsewhere = desktopNames.linesOf(author) > (text ? 1 : 0);
    return author !== '' && !speaksElsewhere && (!text || open.isQuoted || time < open.time);
  }

  private split(rest: string): { author: string; text: string } {
    let end = Math.max(0, rest.indexOf('\t'));
    if (this.desktopNames) end = isNotice(rest) ? 0 : this.desktopNames.nameIn(rest).length;
    const author = rest.slice(0, end).replace(/\p{Cc}/gu, '');
    return { author: author.trim(), text: rest.slice(end + 1) };
  }
}

const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;
