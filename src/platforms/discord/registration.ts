import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command, Option } from '../../bot/command.js';
import type { Catalogue } from '../../bot/platform.js';
import { lastWord, messageActions, slashCommands } from '../../bot/slash-commands.js';
import { choicesOf, takesFile, typedOptions } from '../../bot/values.js';
import { clip } from '../../support/strings.js';
import type { Wording } from '../../support/wording.js';
import { limits } from './limits.js';

interface Labels {
  name: string;
  name_localizations: { ja: string };
  description: string;
  description_localizations: { ja: string };
}

interface Reach {
  contexts: InteractionContextType[];
  integration_types: ApplicationIntegrationType[];
}

/** Slash commands and message actions together, since one registration replaces every kind. */
export function registration(
  catalogue: Catalogue,
  offered: readonly ApplicationIntegrationType[],
): RESTPutAPIApplicationCommandsJSONBody {
  const slash = slashCommands(catalogue).map((top) => ({
    type: ApplicationCommandType.ChatInput as const,
    ...labels(top.name, top),
    ...reach(top.commands, offered),
    options: top.isGroup
      ? top.commands.map((command) => ({
          type: OptionType.Subcommand as const,
          ...labels(lastWord(command), command),
          options: optionsOf(command, catalogue),
        }))
      : optionsOf(top.commands[0], catalogue),
  }));
  const actions = messageActions(catalogue).map(({ command, title }) => ({
    type: ApplicationCommandType.Message as const,
    name: title.en,
    name_localizations: { ja: title.ja },
    ...reach([command], offered),
  }));
  return [...slash, ...actions].filter((command) => command.integration_types.length > 0);
}

function labels(name: string, declared: { japaneseName: string; description: Wording }): Labels {
  return {
    name,
    name_localizations: { ja: declared.japaneseName.toLowerCase() },
    description: clip(declared.description.en, limits.description),
    description_localizations: { ja: clip(declared.description.ja, limits.description) },
  };
}

/** Discord knows no reach or permission for a subcommand; the bot checks each call itself. */
function reach(
  commands: readonly Command[],
  offered: readonly ApplicationIntegrationType[],
): Reach {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const anywhere = commands.some((command) => command.anywhere);
  const wanted = anywhere ? [GuildInstall, UserInstall] : [GuildInstall];
  const integration_types = wanted.filter((type) => offered.includes(type));
  // Only an app installed to a user can be used in other people's private channels.
  const elsewhere = integration_types.includes(UserInstall) ? [BotDM, PrivateChannel] : [BotDM];
  return { contexts: anywhere ? [Guild, ...elsewhere] : [Guild], integration_types };
}

function optionsOf(command: Command, { models }: Catalogue): APIApplicationCommandBasicOption[] {
  return typedOptions(command, { withFiles: true })
    .map(([name, option]) =>
      describeOption(name, takesFile(command) ? { ...option, required: false } : option, models),
    )
    .sort((a, b) => Number(b.required) - Number(a.required));
}

function describeOption(
  name: string,
  option: Option,
  models: readonly string[],
): APIApplicationCommandBasicOption {
  const common = { ...labels(name, option), required: option.required ?? false };
  switch (option.type) {
    case 'text': {
      const max_length = Math.min(option.maxLength, limits.stringOption);
      return {
        ...common,
        type: OptionType.String,
        max_length,
        autocomplete: option.suggest && true,
      };
    }
    case 'integer':
      return { ...common, type: OptionType.Integer, min_value: option.min, max_value: option.max };
    case 'choice':
    case 'model': {
      const values = Object.entries(choicesOf(option, models) ?? {});
      // More than a menu holds are typed instead.
      const listed = values.length <= limits.choices ? values : undefined;
      const choices = listed?.map(([value, ja]) => ({
        name: value,
        name_localizations: { ja },
        value,
      }));
      return { ...common, type: OptionType.String, choices };
    }
    case 'member':
      return { ...common, type: OptionType.User };
    case 'file':
      return { ...common, type: OptionType.Attachment };
    case 'flag':
      return { ...common, type: OptionType.Boolean };
  }
}
