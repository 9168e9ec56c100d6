import { PermissionFlagsBits as Can } from 'discord.js';
import { DEADLINE_MS, type Exchange } from '../exchange.js';
import { type Member, Refused, type Room, type Shown } from '../world.js';
import type { DiscordStandIn } from './index.js';
import { BOT, permissionsOf, snowflake } from './payloads.js';
import { type Body, checkMessage, readMarkdown, wouldPing } from './rules.js';

export const EPHEMERAL = 64;

export interface Sent {
  body: Body;
  files: { name: string; bytes: Buffer }[];
}

interface Interaction {
  exchange: Exchange;
  /** What `@original` names. */
  original?: Shown;
  /** A deferred reply that nothing has filled or deleted yet. */
  thinking?: boolean;
}

/** The bot's messages: its responses to interactions, and its ordinary posts. */
export class Writing {
  readonly interactions = new Map<string, Interaction>();
  readonly #chat: DiscordStandIn;
  readonly #nonces = new Map<string, Shown>();

  constructor(chat: DiscordStandIn) {
    this.#chat = chat;
  }

  callback(token: string, type: number, sent: Sent) {
    const interaction = this.#interaction(token);
    const { exchange } = interaction;
    if (exchange.ackMs !== undefined) throw new Refused(40060);
    if (exchange.age > DEADLINE_MS) throw new Refused(10062, 404);
    if (type >= 8) {
      // Suggestions and forms are no messages.
      exchange.acknowledge();
      return exchange.answerWith({ ...this.#blank(exchange.room, exchange.by), raw: sent.body });
    }
    if (type >= 6 && !exchange.pressed) throw new Refused(50035, 400, 'nothing to update');
    const { flags = 0 } = sent.body;
    if (type === 5 && flags & ~EPHEMERAL) throw new Refused(50035, 400, 'flags of a defer');
    const onlyFor = flags & EPHEMERAL ? exchange.by : undefined;
    const original =
      type >= 6 ? this.#message(exchange.pressed?.id) : this.#blank(exchange.room, onlyFor);
    const answers = type === 4 || type === 7;
    if (answers) this.#write(original, sent);
    Object.assign(interaction, { original, thinking: type === 5 });
    exchange.acknowledge();
    if (answers) exchange.answerWith(original);
  }

  editOriginal(token: string, sent: Sent) {
    const interaction = this.#interaction(token);
    const shown = interaction.original;
    if (!shown || shown.deleted) throw new Refused(10008, 404);
    interaction.exchange.answerWith(this.#write(shown, sent));
    interaction.thinking = false;
    return shown;
  }

  deleteOriginal(token: string) {
    const interaction = this.#interaction(token);
    if (!interaction.original) throw new Refused(10008, 404);
    interaction.original.deleted = true;
    if (!interaction.thinking) interaction.exchange.answerWith(interaction.original);
    interaction.thinking = false;
  }

  followUp(token: string, sent: Sent) {
    // The trap: a follow-up to a deferred reply fills that reply, and its own flags are ignored.
    if (this.interactions.get(token)?.thinking) return this.editOriginal(token, sent);
    const { exchange } = this.#interaction(token);
    if (exchange.ackMs === undefined) throw new Refused(10015, 404);
    const onlyFor = (sent.body.flags ?? 0) & EPHEMERAL ? exchange.by : undefined;
    const shown = this.#write(this.#blank(exchange.room, onlyFor), sent);
    exchange.answerWith(shown);
    return shown;
  }

  post(room: Room, sent: Sent) {
    const needed = room.parent ? Can.SendMessagesInThreads : Can.SendMessages;
    if (!(permissionsOf(BOT, room) & needed)) throw new Refused(50013, 403);
    const { nonce = String(this.#chat.tick()) } = sent.body;
    const shown = this.#nonces.get(nonce) ?? this.#write(this.#blank(room), sent);
    if (!this.#nonces.has(nonce)) this.#chat.posted.push(shown);
    this.#nonces.set(nonce, shown);
    return shown;
  }

  /** Discord remembers a nonce for a few minutes only. */
  forgetNonces() {
    this.#nonces.clear();
  }

  edit(id: string, sent: Sent) {
    return this.#write(this.#message(id), sent);
  }

  #interaction(token: string) {
    const interaction = this.interactions.get(token);
    if (!interaction || interaction.exchange.age > 15 * 60_000) throw new Refused(10015, 404);
    interaction.exchange.responses++;
    return interaction;
  }

  #message(id = '') {
    const shown = this.#chat.shown.get(id);
    if (!shown || shown.deleted) throw new Refused(10008, 404);
    return shown;
  }

  #blank(room: Room, onlyFor?: Member): Shown {
    return { id: snowflake(this.#chat.tick()), room, onlyFor, text: '', buttons: [], raw: {} };
  }

  #write(shown: Shown, { body: given, files }: Sent) {
    const chat = this.#chat;
    // An edit keeps the text unless it gives another.
    const body = { content: (shown.raw as Body).content, ...given };
    if (chat.autoMod?.test(given.content ?? '')) throw new Refused(200000);
    const { room, onlyFor } = shown;
    checkMessage(body, files.length);
    if (files.length > 0 && !(permissionsOf(BOT, room) & Can.AttachFiles))
      throw new Refused(50013, 403);
    if (files.some(({ bytes }) => bytes.length > chat.attachmentLimit))
      throw new Refused(40005, 413);
    if (wouldPing(body)) chat.pings.push(body.content ?? '');
    chat.uploads.push(...files.map((file) => ({ ...file, room, onlyFor })));
    const buttons = (body.components ?? []).flatMap((row) => row.components);
    shown.text = readMarkdown(body.content ?? '');
    shown.buttons = buttons.map(({ label = '', custom_id }) => ({ label, id: custom_id }));
    shown.raw = body;
    chat.shown.set(shown.id, shown);
    return shown;
  }
}
