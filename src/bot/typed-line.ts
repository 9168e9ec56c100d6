import { UsageError } from '../core/errors.js';
import type { Command, Option } from './command.js';
import type { Values } from './reply.js';
import { excerpt, fold, typedNames, typedOptions } from './values.js';
import { leftOver } from './wording/options.js';

const QUOTED = /^(?:"([^"]*)"|“([^”]*)”)(?:\s+|$)/;
const NAME = /^([^\s:：]+)[:：]/;
const NUMBER = /^[+-]?\d+(?:\.\d+)?$/;

/** The first word of a text, and what follows the white space after it. */
export function firstWord(text: string): [word: string, rest: string] {
  const [taken, word] = /^\s*(\S*)\s*/.exec(text) ?? ['', ''];
  return [word, text.slice(taken.length)];
}

/**
 * Reads what follows a command's name: `name:value` words and bare values, up to the free text,
 * which is kept as typed. Only declared names count, so `https://…` and `10:30` stay text.
 */
export function parseTyped(command: Command, line: string): Values {
  const values: Record<string, string> = {};
  const positionals = typedOptions(command).filter(([, option]) => option.positional);
  const freeText = positionals.findLast(([, option]) => option.type === 'text')?.[0];
  let rest = line.trim();

  while (rest !== '') {
    const named = leadingName(command, rest);
    if (named?.name === freeText && named) return { ...values, [named.name]: named.rest };
    if (named) {
      [values[named.name], rest] = firstValue(named.rest);
      continue;
    }
    const [word, afterWord] = firstValue(rest);
    const next = positionals.find(([name, option]) => !(name in values) && takes(option, word));
    if (!next) throw new UsageError(leftOver(excerpt(rest), typedNames(command)));
    const [name] = next;
    if (name === freeText) return { ...values, [name]: rest };
    values[name] = word;
    rest = afterWord;
  }
  return values;
}

function leadingName(command: Command, text: string): { name: string; rest: string } | undefined {
  const match = NAME.exec(text);
  const name = match && fold(match[1]);
  if (!name || !typedNames(command).includes(name)) return undefined;
  return { name, rest: text.slice(match[0].length).trimStart() };
}

/** A word, or a phrase in quotation marks. */
function firstValue(text: string): [value: string, rest: string] {
  const quoted = QUOTED.exec(text);
  return quoted ? [quoted[1] ?? quoted[2], text.slice(quoted[0].length)] : firstWord(text);
}

/** Whether a bare word is meant for this option. `/ngram 文章` leaves `n` out. */
function takes(option: Option, word: string): boolean {
  if (option.type === 'integer') return NUMBER.test(fold(word));
  if (option.type === 'choice') return option.choices.includes(fold(word));
  return true;
}
