import { isOneEditApart } from '../support/strings.js';
import type { Command } from './command.js';
import type { Catalogue, Group } from './platform.js';
import { lastWord } from './slash-commands.js';
import { firstWord } from './typed-line.js';
import { plainWord } from './values.js';

/** Takes a command's name, in English or Japanese, off the front of a line. */
export function findCommand(
  { commands, groups }: Catalogue,
  line: string,
): { command?: Command; group?: Group; rest: string } {
  const [first, afterFirst] = firstWord(line);
  const group = groups.find((it) => isNamed(first, it.name, it.japaneseName));
  const from = group ? afterFirst : line.trim();
  const [word, rest] = firstWord(from);
  const command = membersOf(commands, group).find((it) =>
    isNamed(word, lastWord(it), it.japaneseName),
  );
  return command ? { command, rest } : { group, rest: from };
}

/**
 * The command that `/markov 猫` stands for. A word one slip away from a subcommand stands for none:
 * whoever types `optuot` must learn that they have not opted out.
 */
export function impliedCommand(
  { commands }: Catalogue,
  group: Group,
  rest: string,
): Command | undefined {
  const word = plainWord(firstWord(rest)[0]);
  const members = membersOf(commands, group);
  const isSlip = word.length > 3 && members.some((it) => isOneEditApart(word, lastWord(it)));
  return isSlip ? undefined : members.find(({ name }) => name === group.implies);
}

function membersOf(commands: readonly Command[], group: Group | undefined): Command[] {
  return commands.filter(
    ({ name, buttonOnly }) =>
      !buttonOnly && (group ? name.startsWith(`${group.name} `) : !name.includes(' ')),
  );
}

function isNamed(word: string, ...names: string[]): boolean {
  return names.some((name) => plainWord(name) === plainWord(word));
}
