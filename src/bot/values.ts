import { normalize } from '../corpus/normalize.js';
import { UsageError } from '../support/errors.js';
import { clip } from '../support/strings.js';
import type { Wording } from '../support/wording.js';
import type { Command, Option, Options, ValuesOf } from './command.js';
import type { Values } from './reply.js';
import * as wording from './wording/options.js';

/** In chat a model is one of a list. The operator may name a path, and has wider limits. */
type Limits = { readonly models: readonly string[] } | 'operator';

type Choices = Readonly<Record<string, string>>;

export const ON_OFF = { on: 'オン', off: 'オフ' } as const;
/** What people also type for a value, wherever an option has it. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  on: ['true', 'yes', 'はい'],
  off: ['false', 'no', 'いいえ'],
  day: ['日', '今日'],
  week: ['週', '今週'],
  month: ['月', '今月', '1ヶ月'],
  year: ['年', '今年'],
  lemma: ['原形', '基本形'],
  reading: ['よみ', 'よみがな', 'ふりがな'],
  detail: ['くわしく'],
  haiku: ['川柳', '一句', '五七五'],
  collocation: ['共起'],
  trend: ['トレンド'],
};
/** The other models are named after a dictionary or a method, or by the operator. */
export const MODEL_NAMES: Choices = { chat: 'チャット', textbook: '教科書' };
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
    return [name, checkValue(labelOf(name, option), option, String(value), limits)];
  });
  return Object.fromEntries(entries);
}

export function defaultOf(option: Option | undefined): string | number | undefined {
  return option && 'default' in option ? option.default : undefined;
}

export function takesFile(command: Command): boolean {
  return Object.values(command.options).some(({ type }) => type === 'file');
}

/** The first required option that has no value. A file takes the place of them all. */
export function missingOption(command: Command, values: Values): Wording | undefined {
  const options = Object.entries(command.options);
  if (options.some(([name, { type }]) => type === 'file' && values[name])) return undefined;
  const lacking = options.find(([name, { required }]) => required && values[name] === undefined);
  return lacking && labelOf(...lacking);
}

/** The options that a person can give, in the order declared. */
export function typedOptions(
  command: Command,
  { withFiles = false } = {},
): [name: string, option: Option][] {
  return Object.entries(command.options).filter(
    ([, { buttonOnly, type }]) => !buttonOnly && (withFiles || type !== 'file'),
  );
}

/** The values of an option that has a list of them, each with its Japanese name. */
export function choicesOf(option: Option, models: readonly string[] = []): Choices | undefined {
  if (option.type === 'choice') return option.choices;
  if (option.type === 'flag') return ON_OFF;
  if (option.type !== 'model') return undefined;
  return Object.fromEntries(models.map((model) => [model, MODEL_NAMES[model] ?? model]));
}

/** The value that a word names, in either language. */
export function choiceNamed(
  option: Option,
  text: string,
  models?: readonly string[],
): string | undefined {
  const choices = choicesOf(option, models) ?? {};
  const word = plainWord(text);
  return Object.keys(choices).find((value) =>
    [value, choices[value], ...(SYNONYMS[value] ?? [])].some((name) => plainWord(name) === word),
  );
}

/** The options that are typed bare. The last text among them is `open`: it takes many words. */
export function positionalsOf(command: Command): {
  positionals: [string, Option][];
  open?: string;
} {
  const positionals = typedOptions(command).filter(([, option]) => option.positional);
  return { positionals, open: positionals.findLast(([, { type }]) => type === 'text')?.[0] };
}

export function typedNames(command: Command): Wording[] {
  return typedOptions(command).map(([name, option]) => labelOf(name, option));
}

function labelOf(name: string, { japaneseName }: Option): Wording {
  return wording.bothNames(name, japaneseName);
}

/** A name or a number as an IME or a phone's keyboard may have typed it: `Ｔａｇ`, `３`. */
export function plainWord(word: string): string {
  return normalize(word, 'NFKC').replaceAll('−', '-').trim().toLowerCase();
}

/** Enough of a wrong value to recognise it by. */
export function excerpt(text: string): string {
  return clip(text, EXCERPT_LENGTH);
}

function checkValue(name: Wording, option: Option, text: string, limits: Limits): Values[string] {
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
      return choose(name, option, text);
    case 'model':
      return limits === 'operator' ? text : choose(name, option, text, limits.models);
    case 'flag':
      return choose(name, option, text) === 'on';
    case 'file':
      return text;
    case 'member': {
      if (limits === 'operator') return text;
      const id = /^(?:<@!?([^<>|&]+)(?:\|[^<>]*)?>|([^<>@\s]+))$/.exec(text.trim());
      if (id) return id[1] ?? id[2];
      throw new UsageError(wording.notAMember(name, excerpt(text)));
    }
  }
}

function choose(name: Wording, option: Option, text: string, models?: readonly string[]): string {
  const choice = choiceNamed(option, text, models);
  if (choice !== undefined) return choice;
  const choices = Object.entries(choicesOf(option, models) ?? {});
  const names = choices.map(([value, japanese]) => wording.bothNames(value, japanese));
  throw new UsageError(wording.notAChoice(name, names, excerpt(text)));
}
