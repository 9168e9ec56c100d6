/** Files with a message on each line, and neither authors nor times. */
import { ownWords } from '../../own-words.js';
import type { FileMessage } from '../batch.js';
import type { Format } from '../text-file.js';

/** Such files are mostly copied out of chat, so its markup is cleaned too. */
function toMessage(line: string): FileMessage | undefined {
  const text = ownWords(line, 'discord');
  return text ? { text } : undefined;
}

export const plainText: Format = { matches: () => true, read: (file) => file.byLine(toMessage) };

const AOZORA_MARK = /［＃[^］\n]{1,200}］|[\p{L}］]《[ぁ-ヿ／″＼]{1,30}》|^底本[：:]/mu;
const RULE = /^-{20,}$/;
const COLOPHON = /^(?:底本[：:・]|［＃本文終わり］)/;
const MAX_TITLE_LINES = 8;

/** Aozora Bunko's text: a title, a legend between two rules, the body, and a colophon. */
export const aozora: Format = {
  matches: (file) => AOZORA_MARK.test(file.head),
  read(file) {
    let titleLines = countTitleLines(file.headLines);
    let part: 'body' | 'rule' | 'legend' | 'colophon' = 'body';
    return file.byLine((written) => {
      const line = written.trim();
      if (titleLines-- > 0 || line === '') return undefined;
      // Several works may be joined in one file: each one's legend ends the colophon before it.
      if (RULE.test(line)) part = part === 'legend' ? 'body' : 'rule';
      else if (part === 'rule')
        part = /^【.*記号について】|^［表記について］|^《》：/.test(line) ? 'legend' : 'body';
      if (COLOPHON.test(line)) part = 'colophon';
      return part === 'body' && !RULE.test(line) ? toMessage(withoutNotes(line)) : undefined;
    });
  },
};

/** The title and the author are short lines without a full stop, before a blank line or the legend. */
function countTitleLines(lines: readonly string[]): number {
  const start = lines.findIndex(Boolean);
  const legend = lines.findIndex((line) => RULE.test(line));
  if (
    legend >= 0 &&
    lines.slice(0, legend).filter(Boolean).length <= MAX_TITLE_LINES &&
    /記号について|表記について/.test(lines.slice(legend, legend + 3).join())
  )
    return legend;
  const count = lines.slice(start).indexOf('');
  const isTitle =
    count >= 2 &&
    count <= MAX_TITLE_LINES &&
    lines.slice(start, start + count).every((line) => !/[。「《]|.{40}/.test(line));
  return isTitle ? start + count : 0;
}

const NOTE = /［＃[^［］]*］/g;

function withoutNotes(line: string): string {
  return (
    line
      .replace(/※［＃[^［］]*］/g, describedCharacter)
      // A note may quote another.
      .replace(NOTE, '')
      .replace(NOTE, '')
      // The ruby stands in for a word with a character that the file only describes.
      .replace(/(?<![一-鿿々〓])([一-鿿々〓]+)《([^《》]*)》/g, (_, word, ruby) =>
        word.includes('〓') ? ruby : word,
      )
      .replace(/《[^《》]*》|[｜〓]/g, '')
  );
}

function describedCharacter(note: string): string {
  const [, code] = /U\+([12]?[\dA-F]{4})(?![\dA-F])/i.exec(note) ?? [];
  return code ? String.fromCodePoint(Number.parseInt(code, 16)).toWellFormed() : '〓';
}
