import {
  type APIModalInteractionResponseCallbackData,
  type APIModalSubmission,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Command } from '../../bot/command.js';
import type { Values } from '../../bot/reply.js';
import { takesFile } from '../../bot/values.js';
import { clip } from '../../support/strings.js';
import type { Locale } from '../../support/wording.js';
import { limits } from './limits.js';
import { pasteHint } from './wording.js';

/** An option holds one line. A command that takes a file, given nothing, opens a form for many. */
export function pasteForm(
  command: Command,
  locale: Locale,
): APIModalInteractionResponseCallbackData | undefined {
  const [name, option] = Object.entries(command.options).find(([, it]) => it.required) ?? [];
  if (!name || option?.type !== 'text' || !takesFile(command)) return undefined;
  return {
    custom_id: command.name,
    title: clip(command.description[locale], limits.formTitle),
    components: [
      {
        type: ComponentType.Label,
        label: locale === 'ja' ? option.japaneseName : name,
        description: pasteHint[locale],
        component: {
          type: ComponentType.TextInput,
          custom_id: name,
          style: TextInputStyle.Paragraph,
          placeholder: command.example && clip(command.example, limits.description),
          max_length: Math.min(option.maxLength, limits.formText),
        },
      },
    ],
  };
}

export function submitted(data: APIModalSubmission): { command: string; values: Values } {
  const fields = data.components.flatMap((field) =>
    field.type === ComponentType.Label && field.component.type === ComponentType.TextInput
      ? [[field.component.custom_id, field.component.value]]
      : [],
  );
  return { command: data.custom_id, values: Object.fromEntries(fields) };
}
