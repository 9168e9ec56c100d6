import { UsageError } from '../support/errors.js';
import type { Command, Option } from './command.js';
import type { Values } from './reply.js';
import {
  choiceNamed,
  excerpt,
  plainWord,
  positionalsOf,
  typedNames,
  typedOptions,
} from './values.js';
import { leftOver } from './wording/options.js';

const QUOTED = /^(?:"([^"]*)"|“([^“”]*)”)(?:\s+|$)/;
const NAME = /^([^\s:：]+)[:：]/;
const NUMBER = /^[+-]?\d+(?:\.\d+)?$/;

type Cut = [taken: string, rest: string];

/** The first word of a text, and what follows the white space after it. */
export function firstWord(text: string): Cut {
  const [taken, word] = /^\s*(\S*)\s*/.exec(text) ?? ['', ''];
  return [word, text.slice(taken.length)];
}

/**
 * Reads what follows a command's name: `name:value` words and bare values, up to the `text`, which
 * is kept as typed. Only declared names count, so `https://…` and `10:30` stay text.
 */
export function parseTyped(command: Command, line: string): Values {
  const values: Record<string, string> = {};
  const { positionals, open } = positionalsOf(command);
  const readValue = (name: string, text: string, isNamed: boolean): Cut => {
    if (name !== open) return firstValue(text);
    if (name === 'text') return [text, ''];
    if (!('list' in command.options[name])) {
      return QUOTED.test(text) ? firstValue(text) : phrase(command, text);
    }
    // In `word:"a b"` the marks enclose the option's value. Elsewhere they belong to the list.
    const list = phrase(command, text);
    const isEnclosed = isNamed && QUOTED.exec(list[0])?.[0] === list[0];
    return isEnclosed ? firstValue(text) : list;
  };

  let rest = line.trim();
  while (rest !== '') {
    const [word] = firstValue(rest);
    const bare = positionals.find(([name, option]) => !(name in values) && takes(option, word));
    const [name, text] = leadingName(command, rest) ?? [bare?.[0], rest];
    if (name === undefined) throw new UsageError(leftOver(excerpt(rest), typedNames(command)));
    [values[name], rest] = readValue(name, text, text !== rest);
  }
  return values;
}

/** Whether a bare word is meant for this option. `/ngram 文章` leaves `n` out. */
export function takes(option: Option, word: string): boolean {
  if (option.type === 'integer') return NUMBER.test(plainWord(word));
  if (option.type === 'choice') return choiceNamed(option, word) !== undefined;
  return true;
}

/** The option that a text begins with, by its name or by a choice that stands alone. */
function leadingName(command: Command, text: string): Cut | undefined {
  const [taken, typed] = NAME.exec(text) ?? ['', ''];
  for (const [name, option] of typedOptions(command)) {
    if ([name, plainWord(option.japaneseName)].includes(plainWord(typed))) {
      return [name, text.slice(taken.length).trimStart()];
    }
    if (standsAlone(option, firstWord(text)[0])) return [name, text];
  }
  return undefined;
}

export function standsAlone(option: Option, word: string): boolean {
  if (option.type !== 'choice' || !option.standsAlone) return false;
  return ![undefined, option.default].includes(choiceNamed(option, word));
}

/** A word, or a phrase in quotation marks. */
function firstValue(text: string): Cut {
  const quoted = QUOTED.exec(text);
  return quoted ? [quoted[1] ?? quoted[2], text.slice(quoted[0].length)] : firstWord(text);
}

/** The words up to the next option. */
function phrase(command: Command, text: string): Cut {
  let rest = firstWord(text)[1];
  while (rest !== '' && !leadingName(command, rest)) rest = firstWord(rest)[1];
  return [text.slice(0, text.length - rest.length).trimEnd(), rest];
}
