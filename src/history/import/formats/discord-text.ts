import { UserError } from '../../../support/errors.js';
import { ownWords } from '../../own-words.js';
import type { FileMessage } from '../batch.js';
import { checked, Id } from '../fields.js';
import type { Format } from '../text-file.js';
import { TimeReader } from '../times.js';
import { wording } from '../wording.js';
import { WrittenOut } from './written-out.js';

const RULE = /^={40,}$/;
const HEADER = /^\[([^\]]{1,40}\d[:.]\d\d[^\]]{0,20})\] (\S.{0,100}?)(?: \(pinned\))?$/;
/** What follows one of these, up to the next message, is not the author's text. */
const SECTION = /^\{(?:Attachments|Embed|Components|Stickers|Reactions|Forwarded Message|Poll)\}$/;

/** DiscordChatExporter's text format: a heading between rules, the messages, and their count. */
export const discordText: Format = {
  matches({ headLines }) {
    const [first = '', second = ''] = headLines.filter(Boolean);
    return RULE.test(first) && second.startsWith('Guild:');
  },
  async *read(file) {
    // Only American English writes AM in capitals after a date with its year last.
    const isAmerican = /^\[[\d/]+ [\d:]+\s[AP]M\]/m.test(file.head);
    const times = new TimeReader(
      (await file.timeReader()).order ?? (isAmerican ? 'month' : undefined),
    );
    const writtenOut = new WrittenOut();
    let open: { author: string; time: number; lines: string[]; isClosed: boolean } | undefined;
    let previous = '';
    let isWhole = false;

    const finish = (): FileMessage | undefined => {
      if (!open) return undefined;
      const { author, time, lines } = open;
      open = undefined;
      const content = lines.join('\n');
      const text = ownWords(writtenOut.undo(content), 'discord');
      return writtenOut.isFromMember(author, content, time) ? { text, author, time } : undefined;
    };
    yield* file.byLine(
      (written) => {
        const [line, before] = [written.trim(), previous];
        previous = line;
        if (RULE.test(before) && line === 'Guild: Direct Messages')
          throw new UserError(wording.direct);
        if (RULE.test(before) && /^Exported .+ message/.test(line)) {
          isWhole = true;
          return finish();
        }
        const header = before === '' || RULE.test(before) ? HEADER.exec(line) : null;
        // The first header must be read. A later one that holds no date is a line of some message.
        const time = header
          ? open
            ? times.parse(header[1])
            : times.read(header[1], '[…]')
          : undefined;
        if (header && time !== undefined) {
          const message = finish();
          open = { author: checked(Id, header[2], 'author'), time, lines: [], isClosed: false };
          isWhole = false;
          return message;
        }
        if (open && SECTION.test(line)) open.isClosed = true;
        if (open && !open.isClosed && !RULE.test(line)) open.lines.push(written);
        return undefined;
      },
      () => {
        if (!isWhole) throw new UserError(wording.cutExport);
        return undefined;
      },
    );
  },
};
