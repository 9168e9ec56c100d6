import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { newerScopes, scopes } from '../../../src/platforms/slack/manifest.js';
import { Exchange } from '../exchange.js';
import { StandIn, type Values } from '../stand-in.js';
import { type Member, type Post, Refused, type Room, type Shown } from '../world.js';
import { Delivery } from './delivery.js';
import {
  BOT,
  botIsIn,
  channelOf,
  escapeTyped,
  message,
  TEAM,
  teamOf,
  threadOf,
  timeOf,
  tsOf,
} from './payloads.js';
import {
  type Body,
  buttonsOf,
  checkMessage,
  MENTION,
  readBlocks,
  unescaped,
  wouldPing,
} from './rules.js';
import { createWebApi, UNSUPPORTED } from './web-api.js';

export class SlackStandIn extends StandIn {
  readonly name = 'slack';
  readonly bot = BOT;
  readonly server = TEAM;
  readonly botToken = `xoxb-${randomUUID()}`;
  readonly appToken = `xapp-${randomUUID()}`;
  readonly delivery = new Delivery();
  /** What the manifest asks for, so that a method beyond it fails. */
  scopes = Object.keys({ ...scopes, ...newerScopes });
  commandPrefix = '/';
  /** The most messages in a page, whatever the bot asks for. */
  pageLimit = 999;
  /** The free plan hides the messages up to this time. */
  hiddenUntil = 0;
  /** The error that a method, or `*`, answers with. */
  readonly refusals = new Map<string, string>();
  /** The bot's own direct conversations, with whom each is. */
  readonly directs = new Map<string, Member>();
  /** Types of block that this workspace does not take. */
  refusedBlocks: string[] = [];
  /** Each member's Home tab, as they read it. */
  readonly homes = new Map<string, string>();
  protected readonly timeOf = timeOf;
  protected readonly serve = createWebApi(this);
  readonly #responseUrls = new Map<string, { exchange: Exchange; uses: number }>();

  get env() {
    const { requestUrl, signingSecret } = this.delivery;
    const transport: Record<string, string> = requestUrl
      ? {
          SLACK_SIGNING_SECRET: signingSecret,
          SLACK_HOST: '127.0.0.1',
          SLACK_PORT: new URL(requestUrl).port,
        }
      : { SLACK_APP_TOKEN: this.appToken };
    return { SLACK_BOT_TOKEN: this.botToken, SLACK_API_URL: `${this.url}/api/`, ...transport };
  }

  get connected() {
    return this.delivery.sockets.some((socket) => socket.readyState === socket.OPEN);
  }

  command(room: Room, by: Member, name: string, { text, ...named }: Values = {}) {
    const words = Object.entries(named).map(([option, value]) => {
      const typed = typeof value === 'object' ? `@${value.name}` : String(value);
      return `${option}:${/\s/.test(typed) ? `"${typed}"` : typed}`;
    });
    return this.type(room, by, [name, ...words, text ?? ''].join(' ').trimEnd());
  }

  /** A whole line, without its slash. */
  async type(room: Room, by: Member, line: string) {
    if (room.parent || by.outsider) throw new Error('Slack offers no slash command there');
    const [, name, typed] = /^(\S+)\s?(.*)$/s.exec(line) ?? [];
    const text = escapeTyped(typed, [...this.members.values()]);
    const exchange = new Exchange(room, by);
    const payload = {
      command: this.commandPrefix + name,
      text,
      team_id: TEAM,
      channel_id: room.id,
      user_id: by.id,
    };
    this.delivery.send(
      'slash_commands',
      { ...payload, response_url: this.#responseUrl(exchange) },
      (body) => {
        exchange.acknowledge();
        exchange.responses++;
        if (body.text === undefined) return;
        // The trap: with a public acknowledgement Slack posts the typed command as well.
        if (body.response_type === 'in_channel' && MENTION.test(text)) this.pings.push(text);
        try {
          this.#answer(exchange, body);
        } catch (error) {
          this.violations.push(`acknowledgement: ${error}`);
        }
      },
    );
    return exchange.answer;
  }

  messageAction(post: Post, by: Member, command = 'tag') {
    const payload = { type: 'message_action', callback_id: command, message: message(post) };
    return this.#interact(new Exchange(post.room, by), payload);
  }

  setBotAccess(room: Room, open: boolean) {
    room.closedToBot = !open;
    const left = room.private ? 'group_left' : 'channel_left';
    this.announce({ type: open ? 'member_joined_channel' : left, channel: room.id, user: BOT.id });
  }

  openDirect(member: Member) {
    const room = this.addChannel({ kind: 'direct' });
    this.directs.set(room.id, member);
    return room;
  }

  share(room: Room) {
    room.shared = true;
    this.announce({ type: 'channel_shared', channel: room.id });
  }

  removeBot() {
    this.announce({ type: 'app_uninstalled' });
    this.refusals.set('*', 'account_inactive');
  }

  addBot() {
    this.refusals.delete('*');
  }

  deliver(post: Post) {
    this.#announceIn(post.room, message(post));
  }

  postId({ time }: Pick<Post, 'time'>) {
    return tsOf(time);
  }

  announce(event: object, is_ext_shared_channel = false) {
    const envelope = { type: 'event_callback', team_id: TEAM, event_id: randomUUID(), event };
    const authorizations = [{ team_id: TEAM, user_id: BOT.id, is_bot: true }];
    this.delivery.send('events_api', { ...envelope, authorizations, is_ext_shared_channel });
  }

  /** A use of a `response_url`. */
  respond(key: string, body: Body) {
    const url = this.#responseUrls.get(key);
    if (!url || url.exchange.age > 30 * 60_000) throw new Refused('expired_url', 404);
    if (++url.uses > 5) throw new Refused('used_url', 404);
    url.exchange.responses++;
    const pressed = this.shown.get(url.exchange.pressed?.id ?? '');
    if (body.delete_original && pressed) {
      return url.exchange.answerWith(Object.assign(pressed, { deleted: true }));
    }
    this.#answer(url.exchange, body);
  }

  /** Writes a new message of the bot's, or over an old one. */
  show(body: Body, target: Pick<Shown, 'room'> & Partial<Shown>): Shown {
    checkMessage(body);
    const { blocks = [] } = body;
    if (blocks.some(({ type }) => this.refusedBlocks.includes(type)))
      throw new Refused('invalid_blocks', 400, UNSUPPORTED);
    const byline = blocks.find(({ block_id }) => block_id === 'byline');
    const text = readBlocks({ ...body, blocks: blocks.filter((block) => block !== byline) });
    if (wouldPing(body)) this.pings.push(JSON.stringify(body));
    const buttons = buttonsOf(body).map(({ text, value }) => ({
      label: unescaped(text.text),
      id: value,
    }));
    const id = target.id ?? tsOf(this.tick());
    const shown = Object.assign(target, {
      id,
      text,
      byline: byline && readBlocks({ blocks: [byline] }),
      buttons,
      raw: body,
    });
    this.shown.set(id, shown);
    return shown;
  }

  protected pressButton(shown: Shown, id: string, by: Member) {
    const { action_id } = buttonsOf(shown.raw as Body).find(({ value }) => value === id) ?? {};
    const where = { thread_ts: threadOf(shown.room) };
    return this.#interact(new Exchange(shown.room, by, shown), {
      type: 'block_actions',
      container: { type: 'message', message_ts: shown.id, is_ephemeral: !!shown.onlyFor, ...where },
      // Slack does not keep an ephemeral message, so it cannot send it back.
      message: shown.onlyFor ? undefined : { ...(shown.raw as Body), ts: shown.id, ...where },
      actions: [{ type: 'button', action_id, value: id }],
    });
  }

  protected announceEdit(post: Post, before: string) {
    const previous_message = { ...message(post), text: before };
    this.#announceChange(post, {
      subtype: 'message_changed',
      message: message(post),
      previous_message,
    });
  }

  protected announceDeletion(posts: Post[]) {
    for (const post of posts) {
      if (post.tombstone) this.announceEdit(post, post.text);
      else
        this.#announceChange(post, { subtype: 'message_deleted', deleted_ts: this.postId(post) });
    }
  }

  protected announceRoom(room: Room) {
    if (!room.deleted) return;
    // A thread goes only by its messages going.
    if (room.parent) this.remove(...room.posts.slice());
    else
      this.announce({ type: room.private ? 'group_deleted' : 'channel_deleted', channel: room.id });
  }

  protected idOf(kind: string, serial: number) {
    return ({ member: 'U', direct: 'D' }[kind] ?? 'C') + String(serial).padStart(10, '0');
  }

  protected accept(socket: WebSocket) {
    this.delivery.accept(socket);
  }

  #announceChange({ room }: Post, change: object) {
    this.#announceIn(room, { type: 'message', hidden: true, ts: tsOf(this.tick()), ...change });
  }

  #announceIn(room: Room, event: object) {
    const { id, shared, private: isPrivate } = channelOf(room);
    const channel_type = room.kind === 'direct' ? 'im' : isPrivate ? 'group' : 'channel';
    const isHeard = this.directs.has(id) ? this.scopes.includes('im:history') : botIsIn(room);
    if (isHeard) this.announce({ ...event, channel: id, channel_type }, shared);
  }

  #responseUrl(exchange: Exchange) {
    const key = randomUUID();
    this.lastCall = exchange;
    this.#responseUrls.set(key, { exchange, uses: 0 });
    return `${this.url}/respond/${key}`;
  }

  #interact(exchange: Exchange, payload: object) {
    const { room, by } = exchange;
    const origin = {
      team: { id: TEAM },
      user: { id: by.id, team_id: teamOf(by) },
      channel: { id: channelOf(room).id },
    };
    this.delivery.send(
      'interactive',
      { ...payload, ...origin, response_url: this.#responseUrl(exchange) },
      () => {
        exchange.acknowledge();
        exchange.responses++;
      },
    );
    return exchange.answer;
  }

  #answer(exchange: Exchange, body: Body) {
    const { pressed, by } = exchange;
    // The trap: a response to a button replaces its message unless told not to, whoever sees that.
    const replaced =
      body.replace_original === false ? undefined : this.shown.get(pressed?.id ?? '');
    const room = this.rooms.get(body.thread_ts ?? '') ?? channelOf(exchange.room);
    const onlyFor = body.response_type === 'in_channel' ? undefined : by;
    exchange.answerWith(this.show(body, replaced ?? { room, onlyFor }));
  }
}
