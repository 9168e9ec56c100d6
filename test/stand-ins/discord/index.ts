import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { Exchange } from '../exchange.js';
import { StandIn, type Values } from '../stand-in.js';
import type { Member, Post, Room, Shown } from '../world.js';
import { Gateway } from './gateway.js';
import * as payload from './payloads.js';
import { BOT, botSees, GUILD, permissionsOf, serverOf, snowflake } from './payloads.js';
import { createRest } from './rest.js';
import type { Body, Declared } from './rules.js';
import { EPHEMERAL, Writing } from './writing.js';

export interface DiscordRequest {
  method: string;
  path: string;
  query: URLSearchParams;
  type: 'application/json' | 'multipart/form-data';
  body: unknown;
}

export class DiscordStandIn extends StandIn {
  readonly name = 'discord';
  readonly bot = BOT;
  readonly server = GUILD;
  readonly token = `${btoa(BOT.id).replaceAll('=', '')}.stand-in.${randomUUID()}`;
  readonly gateway = new Gateway(this);
  readonly writing = new Writing(this);
  /** What the bot registered. */
  commands: Declared[] = [];
  /** Whether the Developer Portal allows the Message Content intent. */
  contentIntent = true;
  /** The ways of installing that the app offers: 0 to a server, 1 to a user. */
  installTypes = [0, 1];
  interactionsEndpoint: string | null = null;
  botInServer = true;
  attachmentLimit = 10 * 2 ** 20;
  /** The server's AutoMod refuses a message that matches. */
  autoMod: RegExp | undefined;
  /** Every request is kept here, once a test has made it a list. */
  recorded: DiscordRequest[] | undefined;
  /** What members have attached, by id. */
  readonly attachments = new Map<string, Buffer>();
  logins = { remaining: 1000, reset_after: 86_400_000 };
  readonly #attached: Record<string, object> = {};
  protected readonly timeOf = payload.timeOf;
  protected readonly serve = createRest(this);

  get env() {
    return {
      DISCORD_TOKEN: this.token,
      DISCORD_API_URL: `${this.url}/api`,
      // The stand-in limits a bot only when told to, so history comes as fast as it is asked for.
      DISCORD_REQUESTS_PER_SECOND: '10000',
    };
  }

  get connected() {
    const open = [...this.gateway.sessions.values()].some((s) => s.socket?.readyState === 1);
    return open && this.commands.length > 0;
  }

  /** Values are sent unchecked, as from a client that knows an older registration. */
  async command(room: Room, by: Member, name: string, values: Values = {}) {
    return this.#interact(new Exchange(room, by), 2, this.#commandData(room, name, values));
  }

  /** What the menu offers while the last of `values` is being typed. */
  async suggest(room: Room, by: Member, name: string, values: Values) {
    const data = this.#commandData(room, name, values, Object.keys(values).at(-1));
    const { raw } = await this.#interact(new Exchange(room, by), 4, data);
    return (raw as { choices: { value: string }[] }).choices.map(({ value }) => value);
  }

  /** Gives the value for a file option. Discord may be told to misstate the size. */
  attach(filename: string, bytes: Buffer, size = bytes.length) {
    const id = snowflake(this.tick());
    this.attachments.set(id, bytes);
    this.#attached[id] = { id, filename, size, url: `${this.url}/attachments/${id}` };
    return id;
  }

  /** Fills in the one field of the form that a command answered with. */
  submit({ room, raw }: Shown, by: Member, value: string) {
    const { custom_id, components } = raw as {
      custom_id: string;
      components: [{ component: object }];
    };
    const filled = [{ type: 18, component: { ...components[0].component, value } }];
    return this.#interact(new Exchange(room, by), 5, { custom_id, components: filled });
  }

  #commandData(room: Room, name: string, values: Values, focused?: string) {
    const [first, second] = name.split(' ');
    const top = this.#offered(room, (command) => command.name === first);
    const declared = second ? top.options?.find((option) => option.name === second) : top;
    if (!declared) throw new Error(`/${name} is not registered`);
    const users: Record<string, unknown> = {};
    const options = Object.entries(values).map(([option, value]) => {
      const { type = 3, autocomplete } = declared.options?.find((it) => it.name === option) ?? {};
      if (option === focused && !autocomplete) throw new Error(`${option} has no autocomplete`);
      if (option === focused) return { name: option, type, value, focused: true };
      if (typeof value === 'object') users[value.id] = payload.user(value);
      return { name: option, type, value: typeof value === 'object' ? value.id : value };
    });
    return {
      type: 1,
      name: first,
      options: second ? [{ type: 1, name: second, options }] : options,
      resolved: { users, attachments: this.#attached },
    };
  }

  async messageAction(post: Post, by: Member, command = 'tag') {
    const isWanted = (name: string) => (name === 'Furigana') === (command === 'furigana');
    const { name } = this.#offered(post.room, ({ type, name }) => type === 3 && isWanted(name));
    const target = payload.message(post, true);
    const resolved = { messages: { [target.id]: target } };
    return this.#interact(new Exchange(post.room, by), 2, {
      type: 3,
      name,
      target_id: target.id,
      resolved,
    });
  }

  setBotAccess(room: Room, open: boolean) {
    room.closedToBot = !open;
    if (!room.parent) this.#announce('CHANNEL_UPDATE', payload.channel(room));
    else if (open) this.announceRoom(room);
    else this.#announce('THREAD_MEMBERS_UPDATE', { id: room.id, removed_member_ids: [BOT.id] });
  }

  /** Sets the permissions that an overwrite in the channel takes from a member or the bot. */
  deny(room: Room, member: Member, permissions: bigint) {
    room.denied = { ...room.denied, [member.id]: permissions };
    this.#announce('CHANNEL_UPDATE', payload.channel(room));
  }

  override changeRoom(room: Room, traits: Partial<Room>) {
    super.changeRoom(room, traits);
    this.#announce('CHANNEL_UPDATE', payload.channel(room));
  }

  removeBot() {
    this.#announce('GUILD_DELETE', { id: GUILD });
    this.botInServer = false;
  }

  addBot() {
    this.botInServer = true;
  }

  setOutage(down: boolean) {
    if (down) this.#announce('GUILD_DELETE', { id: GUILD, unavailable: true });
    else this.#announce('GUILD_CREATE', payload.guild([...this.rooms.values()]));
  }

  deliver(post: Post) {
    this.#announceMessage('MESSAGE_CREATE', post);
  }

  postId({ time }: Pick<Post, 'time'>) {
    return snowflake(time);
  }

  protected pressButton(shown: Shown, id: string, by: Member) {
    const data = { custom_id: id, component_type: 2 };
    return this.#interact(new Exchange(shown.room, by, shown), 3, data);
  }

  protected announceEdit(post: Post) {
    this.#announceMessage('MESSAGE_UPDATE', post);
  }

  protected announceDeletion(posts: Post[]) {
    const [{ room }] = posts;
    if (!botSees(room)) return;
    const ids = posts.map((post) => this.postId(post));
    const where = { guild_id: serverOf(room), channel_id: room.id };
    if (ids.length === 1) this.#announce('MESSAGE_DELETE', { ...where, id: ids[0] });
    else this.#announce('MESSAGE_DELETE_BULK', { ...where, ids });
  }

  protected announceRoom(room: Room) {
    if (room.kind === 'direct' || (room.parent && !botSees(room))) return;
    if (room.archived && !room.deleted) return;
    const event = `${room.parent ? 'THREAD' : 'CHANNEL'}_${room.deleted ? 'DELETE' : 'CREATE'}`;
    this.#announce(event, payload.channel(room));
  }

  protected idOf(_: string, serial: number) {
    return snowflake(1_610_000_000_000 + serial);
  }

  protected accept(socket: WebSocket) {
    this.gateway.accept(socket);
  }

  #announce(event: string, data: object) {
    if (this.botInServer) this.gateway.dispatch(event, () => ({ guild_id: GUILD, ...data }));
  }

  #announceMessage(event: string, post: Post) {
    if (!this.botInServer || !botSees(post.room) || post.room.kind === 'direct') return;
    this.gateway.dispatch(event, (readsContent) => ({
      ...payload.message(post, readsContent),
      guild_id: serverOf(post.room),
      member: payload.guildMember(post.author),
    }));
  }

  /** A member's client lists a command only where it was registered for. */
  #offered(room: Room, isWanted: (command: Declared) => boolean) {
    const command = this.commands.find(isWanted);
    const context = room.kind === 'direct' ? 1 : 0;
    if (
      !command?.contexts?.includes(context) ||
      !command.integration_types?.includes(this.botInServer ? 0 : 1)
    ) {
      throw new Error('The command is not offered here');
    }
    return command;
  }

  #interact(exchange: Exchange, type: number, data: object) {
    const { room, by, pressed } = exchange;
    const token = randomUUID();
    const member = { ...payload.guildMember(by), permissions: String(permissionsOf(by, room)) };
    const flags = pressed?.onlyFor ? EPHEMERAL : 0;
    const { components } = (pressed?.raw ?? {}) as Body;
    this.lastCall = exchange;
    this.writing.interactions.set(token, { exchange });
    this.gateway.dispatch('INTERACTION_CREATE', () => ({
      id: snowflake(this.tick()),
      application_id: BOT.id,
      type,
      token,
      data: { id: '1', ...data },
      channel: payload.channel(room),
      ...(room.kind === 'direct'
        ? { user: payload.user(by) }
        : { guild_id: serverOf(room), member }),
      message: pressed && {
        id: pressed.id,
        channel_id: room.id,
        author: payload.user(BOT),
        flags,
        components,
      },
      locale: by.locale,
      app_permissions: String(permissionsOf(BOT, room)),
      attachment_size_limit: this.attachmentLimit,
      entitlements: [],
      authorizing_integration_owners: this.botInServer ? { 0: GUILD } : { 1: by.id },
    }));
    return exchange.answer;
  }
}
