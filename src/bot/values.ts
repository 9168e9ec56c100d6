import { normalize } from '../corpus/normalize.js';
import { UsageError } from '../support/errors.js';
import type { Command, Option, Options, ValuesOf } from './command.js';
import type { Values } from './reply.js';
import * as wording from './wording/options.js';

/** In chat a model is one of a list. The operator may name a path, and has wider limits. */
type Limits = { readonly models: readonly string[] } | 'operator';

const YES = ['true', 'on', 'yes'];
const NO = ['false', 'off', 'no'];
const EXCERPT_LENGTH = 40;

/** The one check of named, typed, button and command-line values. It fills in the defaults. */
export function checkValues<Declared extends Options>(
  command: Command<Declared>,
  given: Values,
  limits: Limits,
): ValuesOf<Declared> {
  for (const name of Object.keys(given)) {
    if (!Object.hasOwn(command.options, name)) {
      throw new UsageError(wording.unknownOption(excerpt(name), typedNames(command)));
    }
  }
  const entries = Object.entries(command.options).map(([name, option]) => {
    const value = given[name];
    if (value === undefined || String(value).trim() === '') {
      return [name, defaultOf(option)];
    }
    return [name, checkValue(name, option, String(value), limits)];
  });
  return Object.fromEntries(entries);
}

export function defaultOf(option: Option | undefined): string | number | undefined {
  return option && 'default' in option ? option.default : undefined;
}

/** The first required option that has no value. */
export function missingOption(command: Command, values: Values): string | undefined {
  return Object.keys(command.options).find(
    (name) => command.options[name].required && values[name] === undefined,
  );
}

/** The options that a person can type, in the order declared. */
export function typedOptions(command: Command): [name: string, option: Option][] {
  return Object.entries(command.options).filter(([, option]) => !option.buttonOnly);
}

/** The options that are typed bare. The last text among them is `open`: it takes many words. */
export function positionalsOf(command: Command): {
  positionals: [string, Option][];
  open?: string;
} {
  const positionals = typedOptions(command).filter(([, option]) => option.positional);
  return { positionals, open: positionals.findLast(([, { type }]) => type === 'text')?.[0] };
}

export function typedNames(command: Command): string[] {
  return typedOptions(command).map(([name]) => name);
}

/** A name or a number as an IME or a phone's keyboard may have typed it: `Ｔａｇ`, `３`. */
export function plainWord(word: string): string {
  return normalize(word, 'NFKC').replaceAll('−', '-').trim().toLowerCase();
}

/** Enough of a wrong value to recognise it by. */
export function excerpt(text: string): string {
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH).toWellFormed()}…` : text;
}

function checkValue(name: string, option: Option, text: string, limits: Limits): Values[string] {
  switch (option.type) {
    case 'text':
      if (limits !== 'operator' && text.length > option.maxLength) {
        throw new UsageError(wording.tooLong(name, option.maxLength, text.length));
      }
      return text;
    case 'integer': {
      const max = limits === 'operator' ? (option.operatorMax ?? option.max) : option.max;
      const number = /^[+-]?\d+$/.test(plainWord(text)) ? Number(plainWord(text)) : Number.NaN;
      if (number >= option.min && number <= max) return number;
      throw new UsageError(wording.outOfRange(name, option.min, max, excerpt(text)));
    }
    case 'choice':
      return choose(name, option.choices, text);
    case 'model':
      return limits === 'operator' ? text : choose(name, limits.models, text);
    case 'flag':
      return YES.includes(choose(name, [...YES, ...NO], text));
    case 'member': {
      if (limits === 'operator') return text;
      const id = /^(?:<@!?([^<>|&]+)(?:\|[^<>]*)?>|([^<>@\s]+))$/.exec(text.trim());
      if (id) return id[1] ?? id[2];
      throw new UsageError(wording.notAMember(name, excerpt(text)));
    }
  }
}

function choose(name: string, choices: readonly string[], text: string): string {
  const choice = choices.find((candidate) => plainWord(candidate) === plainWord(text));
  if (choice !== undefined) return choice;
  throw new UsageError(wording.notAChoice(name, choices, excerpt(text)));
}
