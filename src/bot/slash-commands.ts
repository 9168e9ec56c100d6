import type { Wording } from '../support/wording.js';
import type { Command } from './command.js';
import type { Catalogue } from './platform.js';

/** What stands right after the slash: one command, or a group of them. */
export interface SlashCommand {
  readonly name: string;
  readonly japaneseName: string;
  readonly description: Wording;
  readonly isGroup: boolean;
  readonly commands: readonly Command[];
}

export function slashCommands({ commands, groups }: Catalogue): SlashCommand[] {
  const typed = commands.filter((command) => !command.buttonOnly);
  const firstWord = (command: Command): string => command.name.replace(/ .*/, '');
  return [...new Set(typed.map(firstWord))].map((name) => {
    const members = typed.filter((command) => firstWord(command) === name);
    const group = groups.find((candidate) => candidate.name === name);
    const { japaneseName, description } = group ?? members[0];
    return { name, japaneseName, description, isGroup: group !== undefined, commands: members };
  });
}

export function lastWord(command: Command): string {
  return command.name.replace(/.* /, '');
}

/** The commands that are also offered on a message, with their titles. */
export function messageActions({ commands }: Catalogue): { command: Command; title: Wording }[] {
  return commands.flatMap((command) =>
    command.messageAction ? [{ command, title: command.messageAction }] : [],
  );
}
