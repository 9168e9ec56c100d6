import { isPlaceholder } from './line-notices.js';

/** LINE's limit for a name is 20 characters. */
const MAX_NAME_LENGTH = 20;

interface Prefix {
  lines: number;
  /** Of its lines, those that go on for two words or more. */
  longLines: number;
  /** In some line it is followed by a stamp or the like, so it is a whole name. */
  isName: boolean;
}

/**
 * The desktop app parts a name from its message with a space, and a name may hold spaces too. A word
 * is taken to continue a name if that name is never followed by a one-word message, and the word
 * looks like the rest of it.
 */
export class DesktopNames {
  private readonly prefixes = new Map<string, Prefix>();

  /** Notes what follows the time on a line. */
  note(rest: string): void {
    for (const end of nameEnds(rest)) {
      const prefix = this.prefixes.get(rest.slice(0, end)) ?? {
        lines: 0,
        longLines: 0,
        isName: false,
      };
      const after = rest.slice(end + 1);
      prefix.lines++;
      if (after.includes(' ')) prefix.longLines++;
      prefix.isName ||= isPlaceholder(after, true);
      this.prefixes.set(rest.slice(0, end), prefix);
    }
  }

  linesOf(name: string): number {
    return this.prefixes.get(name)?.lines ?? 0;
  }

  nameIn(rest: string): string {
    const [first = rest.search(/ |$/), ...ends] = nameEnds(rest);
    let name = rest.slice(0, first);
    for (const end of ends) {
      const [shorter, longer] = [name, rest.slice(0, end)].map((key) => this.prefixes.get(key));
      if (!shorter || !longer || shorter.isName || shorter.longLines < shorter.lines) break;
      const isConstant = longer.lines > 1 && longer.lines === shorter.lines;
      if (
        !(
          longer.isName ||
          isConstant ||
          looksLikeFullName(rest.slice(0, end), rest.slice(end + 1), longer.lines)
        )
      )
        break;
      name = rest.slice(0, end);
    }
    return name;
  }
}

function nameEnds(rest: string): number[] {
  return Array.from(rest.slice(0, MAX_NAME_LENGTH + 1).matchAll(/ /g), ({ index }) => index);
}

function looksLikeFullName(name: string, message: string, lines: number): boolean {
  if (/^[一-鿿々]{1,4} [一-鿿々]{1,3}$/.test(name)) return true;
  if (/^[一-鿿々]{1,4} [ぁ-ゖ]{2,3}$/.test(name)) return lines > 1;
  return /^[A-Z][a-z]+ [A-Z][A-Za-z]+$/.test(name) && (lines > 1 || !/^[a-z]/.test(message));
}
