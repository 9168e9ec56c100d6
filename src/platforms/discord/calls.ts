import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionResponseType,
  InteractionType,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Call, Caller, Invocation } from '../../bot/call.js';
import type { Catalogue } from '../../bot/platform.js';
import type { Values } from '../../bot/reply.js';
import { messageActions } from '../../bot/slash-commands.js';
import { localeOf } from '../shared/locale.js';
import { downloader } from './attachments.js';
import { interactionCaller } from './caller.js';
import { InteractionReply } from './interaction-reply.js';
import { limits } from './limits.js';
import { unmarked } from './markdown.js';
import { readableText } from './mentions.js';
import { pasteForm, submitted } from './paste-form.js';
import { buttonsOf } from './render.js';
import { refusedWith } from './rest.js';
import type { Session } from './session.js';

/** Answers a slash command, a message action, a button, a form or a half-typed option. */
export async function answerInteraction(
  interaction: APIInteraction,
  session: Session,
): Promise<void> {
  const { bot, rest } = session;
  const locale = localeOf('locale' in interaction ? interaction.locale : undefined) ?? bot.locale;
  const caller = { ...interactionCaller(interaction, session), download: downloader(interaction) };
  const call = { platform: 'discord', caller, locale };
  const reply = new InteractionReply(interaction, rest, locale);
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    return autocomplete(interaction, call, reply, session);
  }

  let invocation = invocationOf(interaction, bot);
  if (invocation === undefined) return;
  if ('command' in invocation) {
    const { command: name, values } = invocation;
    const command = bot.commands.find((candidate) => candidate.name === name);
    const form = command && Object.keys(values).length === 0 && pasteForm(command, locale);
    if (form && (await mayRun(command.requires, caller))) {
      return reply.acknowledge(InteractionResponseType.Modal, form);
    }
    const readable = Object.entries(values).map(async ([option, value]) => [
      option,
      typeof value === 'string'
        ? await readableText(value, { interaction, caller, locale }, session)
        : value,
    ]);
    invocation = { command: name, values: Object.fromEntries(await Promise.all(readable)) };
  }
  const { onPrivateMessage } = reply;
  const buttons = buttonsOf(interaction.message);
  await reply.deliver(bot.answer({ ...call, invocation, onPrivateMessage, buttons }));
}

/** Nobody is left to fill in a form that would be refused. The bot checks again when it is sent. */
async function mayRun(
  right: Parameters<Caller['may']>[0] | undefined,
  caller: Caller,
): Promise<boolean> {
  return right === undefined || caller.may(right);
}

async function autocomplete(
  { data }: APIApplicationCommandAutocompleteInteraction,
  call: Pick<Call, 'platform' | 'caller' | 'locale'>,
  reply: InteractionReply,
  { bot }: Session,
): Promise<void> {
  const { command, values, focused: option = '' } = named(data.name, data.options);
  const choices = (await bot.suggest({ ...call, command, option, values }))
    .filter((value) => value.length <= limits.choiceText && value.isWellFormed())
    .map((value) => ({ name: unmarked(value), value }));
  await reply
    .acknowledge(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices })
    .catch((error) => {
      // The member has typed on.
      if (!refusedWith(error, RESTJSONErrorCodes.UnknownInteraction)) throw error;
    });
}

function invocationOf(interaction: APIInteraction, catalogue: Catalogue): Invocation | undefined {
  if (interaction.type === InteractionType.MessageComponent) {
    return { button: interaction.data.custom_id };
  }
  if (interaction.type === InteractionType.ModalSubmit) return submitted(interaction.data);
  if (interaction.type !== InteractionType.ApplicationCommand) return undefined;
  const { data } = interaction;
  if (data.type === ApplicationCommandType.ChatInput) return named(data.name, data.options);
  if (data.type !== ApplicationCommandType.Message) return undefined;
  const action = messageActions(catalogue).find(({ title }) =>
    Object.values(title).includes(data.name),
  );
  const target = data.resolved.messages[data.target_id];
  const text = target.content || target.message_snapshots?.[0]?.message.content;
  return { command: action?.command.name ?? data.name, values: { text } };
}

function named(
  command: string,
  options: APIApplicationCommandInteractionDataOption[] = [],
): { command: string; values: Values; focused?: string } {
  const [first] = options;
  if (first?.type === ApplicationCommandOptionType.Subcommand) {
    return named(`${command} ${first.name}`, first.options);
  }
  const given = options.flatMap((option) =>
    'value' in option ? [[option.name, option.value]] : [],
  );
  const focused = options.find((option) => 'focused' in option && option.focused)?.name;
  return { command, values: Object.fromEntries(given), focused };
}
