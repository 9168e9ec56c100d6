import type { Command } from './command.js';

/** Phrases name commands as `/markov learn`. This gives them the prefix that a platform uses. */
export function renamer(commands: readonly Command[], prefix: string): (phrase: string) => string {
  const names = new Set(commands.map(({ name }) => name.split(' ')[0]));
  return (phrase) =>
    phrase.replace(/(?<![\w/])\/([a-z]+)\b/g, (whole, name) =>
      names.has(name) ? prefix + name : whole,
    );
}
