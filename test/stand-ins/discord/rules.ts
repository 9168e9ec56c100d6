import type { APIActionRowComponent, APIButtonComponentWithCustomId } from 'discord.js';
import { Refused } from '../world.js';

/** Discord's rules, written apart from the adapter's own table so that each checks the other. */

export interface Body {
  content?: string;
  flags?: number;
  components?: APIActionRowComponent<APIButtonComponentWithCustomId>[];
  attachments?: { description?: string }[];
  allowed_mentions?: { parse?: string[]; replied_user?: boolean };
  message_reference?: { message_id: string };
  nonce?: string;
}

export interface Declared {
  type?: number;
  name: string;
  name_localizations?: Record<string, string>;
  description?: string;
  description_localizations?: Record<string, string>;
  required?: boolean;
  max_length?: number;
  autocomplete?: boolean;
  choices?: { name: string; name_localizations?: Record<string, string>; value: string }[];
  options?: Declared[];
  contexts?: number[];
  integration_types?: number[];
}

function demand(condition: unknown, rule: string) {
  if (!condition) throw new Refused(50035, 400, rule);
}

const within = (text: string | undefined, most: number) => !!text && text.length <= most;
const distinct = (values: unknown[]) => new Set(values).size === values.length;

export function checkMessage(
  { content = '', components = [], attachments = [], nonce = '' }: Body,
  files: number,
) {
  demand(content.trim() !== '' || files > 0, 'empty message');
  demand(content.length <= 2000, 'content over 2000');
  demand(content.isWellFormed(), 'lone surrogate');
  demand(files <= 10 && attachments.length === files, 'attachments do not match the files');
  demand(
    attachments.every(({ description = '' }) => description.length <= 1024),
    'alt text',
  );
  demand(nonce.length <= 25, 'nonce over 25');
  demand(components.length <= 5, 'more than 5 rows');
  demand(
    components.every((row) => row.components.length >= 1 && row.components.length <= 5),
    'row size',
  );
  const buttons = components.flatMap((row) => row.components);
  demand(
    buttons.every((b) => within(b.label, 80) && within(b.custom_id, 100)),
    'button label or id',
  );
  demand(distinct(buttons.map((button) => button.custom_id)), 'custom_id used twice');
}

export function checkCommands(commands: Declared[]) {
  const slash = commands.filter(({ type = 1 }) => type === 1);
  const actions = commands.filter(({ type }) => type === 3);
  demand(slash.length <= 100 && actions.length <= 15, 'too many commands');
  checkSiblings(slash);
  for (const action of actions) {
    demand(
      namesOf(action).every((name) => within(name, 32)),
      `length of ${action.name}`,
    );
    demand(!action.description && !action.options, 'a message command has no description');
  }
  for (const command of slash) demand(sizeOf(command) <= 8000, `${command.name} over 8000`);
}

const namesOf = (one: Declared) => [one.name, ...Object.values(one.name_localizations ?? {})];
const descriptionsOf = (one: Declared) => [
  one.description ?? '',
  ...Object.values(one.description_localizations ?? {}),
];

function checkSiblings(siblings: Declared[]) {
  demand(distinct(siblings.map(({ name }) => name)), 'a name used twice');
  const japanese = siblings.map((one) => one.name_localizations?.ja ?? one.name);
  demand(distinct(japanese), `a Japanese name used twice among ${japanese}`);
  for (const one of siblings) {
    for (const name of namesOf(one)) {
      demand(/^[-_'\p{L}\p{N}]{1,32}$/u.test(name) && name === name.toLowerCase(), `name ${name}`);
    }
    demand(
      descriptionsOf(one).every((text) => within(text, 100)),
      `description of ${one.name}`,
    );
    const { options = [], choices = [], max_length = 1 } = one;
    demand(options.length <= 25 && choices.length <= 25, `too many in ${one.name}`);
    demand(
      choices.every((choice) => [...namesOf(choice), choice.value].every((it) => within(it, 100))),
      'choice',
    );
    demand(!one.autocomplete || choices.length === 0, `autocomplete beside choices in ${one.name}`);
    demand(max_length >= 1 && max_length <= 6000, `max_length of ${one.name}`);
    demand(
      options.every((o, at) => !o.required || at === 0 || options[at - 1].required),
      'required first',
    );
    checkSiblings(options);
  }
}

export function sizeOf(one: Declared): number {
  const longest = (texts: string[]) => Math.max(...texts.map((text) => text.length));
  const choices = (one.choices ?? []).map((it) => longest(namesOf(it)) + it.value.length);
  const parts = [longest(namesOf(one)), longest(descriptionsOf(one)), ...choices];
  return [...parts, ...(one.options ?? []).map(sizeOf)].reduce((sum, size) => sum + size);
}

/** Discord finds mentions in the raw text, escaped or not. Only `allowed_mentions` stops them. */
export function wouldPing({ content = '', allowed_mentions: allowed, message_reference }: Body) {
  if (message_reference && (!allowed || allowed.replied_user)) return true;
  return /@everyone|@here|<@[!&]?\d+>/.test(content) && (!allowed || !!allowed.parse?.length);
}

/** The text as the client shows it. Markup that the client would act on disappears, or is named. */
export function readMarkdown(content: string) {
  return content.replace(
    /\\([^\dA-Za-z\s])|`([^`\n]+)`|<a?:(\w+):\d+>|<(\/[a-z ]+):\d+>|(<[@#/t+][^>]*>|https?:\/\/\S+|\]\()|^ *(?:-#|#{1,3}|>{1,3}|[-*+]|\d+\.) |[*_`]|~~|\|\|/gm,
    (_, escaped, code, emoji, command, active) =>
      escaped ?? code ?? command ?? (emoji ? `[emoji ${emoji}]` : active ? '[active]' : ''),
  );
}
