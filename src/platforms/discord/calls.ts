import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
} from 'discord.js';
import type { Invocation } from '../../bot/call.js';
import type { Catalogue } from '../../bot/platform.js';
import { messageActions } from '../../bot/slash-commands.js';
import { localeOf } from '../shared/locale.js';
import { interactionCaller } from './caller.js';
import { InteractionReply } from './interaction-reply.js';
import type { Session } from './session.js';

/** Answers a slash command, a message action or a button. */
export async function answerInteraction(
  interaction: APIInteraction,
  session: Session,
): Promise<void> {
  const { bot, rest } = session;
  const invocation = invocationOf(interaction, bot);
  if (invocation === undefined) return;
  const locale = localeOf('locale' in interaction ? interaction.locale : undefined) ?? bot.locale;
  const caller = interactionCaller(interaction, session);
  const reply = new InteractionReply(interaction, rest, locale);
  const { onPrivateMessage } = reply;
  await reply.deliver(
    bot.answer({ platform: 'discord', caller, locale, invocation, onPrivateMessage }),
  );
}

function invocationOf(interaction: APIInteraction, catalogue: Catalogue): Invocation | undefined {
  if (interaction.type === InteractionType.MessageComponent) {
    return { button: interaction.data.custom_id };
  }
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
): Invocation {
  const [first] = options;
  if (first?.type === ApplicationCommandOptionType.Subcommand) {
    return named(`${command} ${first.name}`, first.options);
  }
  const given = options.flatMap((option) =>
    'value' in option ? [[option.name, option.value]] : [],
  );
  return { command, values: Object.fromEntries(given) };
}
