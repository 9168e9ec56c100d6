import type { Locale } from '../support/wording.js';
import type { Command, Option } from './command.js';
import type { Catalogue } from './platform.js';
import type { Block } from './reply.js';
import { defaultOf, typedOptions } from './values.js';
import * as wording from './wording/help.js';

/** Whom help is written for. */
export interface Reader {
  readonly locale: Locale;
  readonly commandPrefix: string;
}

/** The commands of one group, or all of them. */
export function commandList(catalogue: Catalogue, reader: Reader, groupName?: string): Block[] {
  const { locale, commandPrefix } = reader;
  const group = catalogue.groups.find(({ name }) => name === groupName);
  const lines = catalogue.commands
    .filter(({ name, buttonOnly }) => !buttonOnly && (!group || name.startsWith(`${group.name} `)))
    .map(({ name, description }) => `${commandPrefix}${name} — ${description[locale]}`);
  return [
    { kind: 'heading', text: (group?.description ?? wording.commands)[locale] },
    { kind: 'text', text: lines.join('\n') },
    { kind: 'note', text: wording.moreHelp[locale] },
  ];
}

export function commandHelp(catalogue: Catalogue, reader: Reader, command: Command): Block[] {
  const { locale } = reader;
  const typed = reader.commandPrefix + command.name;
  const options = typedOptions(command);
  const bare = options.filter(([, option]) => option.positional);
  const usage = bare.map(([name, option]) => (option.required ? name : `[${name}]`));
  const optionLines = options.map(([name, option]) => {
    const fallback = defaultOf(option);
    const facts = [
      range(option, catalogue.models),
      fallback !== undefined && wording.byDefault(fallback)[locale],
    ].filter(Boolean);
    const details = facts.length > 0 ? ` (${facts.join('; ')})` : '';
    return `${name}: ${option.description[locale]}${details}`;
  });
  const hasNamedAndText = bare.length < options.length && bare.some(([, o]) => o.type === 'text');

  const blocks: Block[] = [
    { kind: 'heading', text: [typed, ...usage].join(' ') },
    { kind: 'text', text: [command.description[locale], ...optionLines].join('\n') },
  ];
  const notes = [
    command.requires && wording.audience[command.requires],
    hasNamedAndText && wording.optionsFirst,
    command.example && wording.example(`${typed} ${command.example}`),
  ];
  for (const note of notes) if (note) blocks.push({ kind: 'note', text: note[locale] });
  return blocks;
}

function range(option: Option, models: readonly string[]): string | undefined {
  if (option.type === 'integer') {
    return `${option.min}–${option.max === Number.MAX_SAFE_INTEGER ? '' : option.max}`;
  }
  if (option.type === 'choice') return option.choices.join(', ');
  if (option.type === 'model') return models.join(', ');
  return option.type === 'flag' ? 'on, off' : undefined;
}
