import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Exchange } from './exchange.js';
import {
  type Answer,
  firstFrom,
  type Member,
  newestBetween,
  type Post,
  type Room,
  type Shown,
  type Upload,
} from './world.js';

export type Values = Record<string, string | number | boolean | Member>;

export interface HttpRequest {
  method: string;
  url: URL;
  headers: IncomingMessage['headers'];
  body: Buffer;
}

export interface HttpResponse {
  status: number;
  json?: unknown;
  bytes?: Buffer;
  headers?: Record<string, string>;
}

/** Answers the requests whose method and path match with an error instead. */
export interface Fault {
  matches: RegExp;
  status: number;
  times: number;
  retryAfter?: number;
  /** The request is carried out all the same, as when only its response is lost. */
  arrives?: boolean;
}

const TWO_YEARS_MS = 2 * 365 * 86_400_000;

/**
 * A chat platform on a loopback port, with one server, for the real SDK to connect to. It is driven
 * as members would drive it, and needs no test runner: the bot may be in any process that has `env`.
 */
export abstract class StandIn {
  abstract readonly name: 'discord' | 'slack';
  abstract readonly bot: Member;
  /** The id of the one server or workspace. */
  abstract readonly server: string;
  readonly rooms = new Map<string, Room>();
  readonly members = new Map<string, Member>();
  /** Every message of the bot's. */
  readonly shown = new Map<string, Shown>();
  /** Those that answer no call: replies to mentions, and progress. */
  readonly posted: Shown[] = [];
  readonly uploads: Upload[] = [];
  /** Whatever the bot sent that would have notified somebody. */
  readonly pings: string[] = [];
  /** Requests that broke a limit or a rule of the platform. A correct bot makes none. */
  readonly violations: string[] = [];
  /** The method and path of each request. */
  readonly requests: string[] = [];
  readonly faults: Fault[] = [];
  /** How many more requests for messages are answered. The rest wait, as under a rate limit. */
  historyAllowance = Number.POSITIVE_INFINITY;
  /** Each channel or thread whose messages were asked for, with the cursor. */
  readonly historyRequests: string[] = [];
  /** The latest call. */
  lastCall: Exchange | undefined;
  url = '';

  readonly #server = createServer(async (request, response) => {
    const { method = 'GET', headers } = request;
    const url = new URL(request.url ?? '/', this.url);
    const body = await buffer(request).catch(() => undefined);
    if (body === undefined) return;
    const answer = await this.#respond({ method, url, headers, body });
    const type = answer.json === undefined ? {} : { 'content-type': 'application/json' };
    response.writeHead(answer.status, { ...type, ...answer.headers });
    response.end(answer.bytes ?? JSON.stringify(answer.json));
  });
  readonly #sockets = new WebSocketServer({ server: this.#server }).on('connection', (socket) => {
    socket.on('error', () => socket.terminate());
    this.accept(socket);
  });
  #now = 0;
  #past = Date.now() - TWO_YEARS_MS;
  #serial = 0;

  /** The settings that point a bot here. */
  abstract get env(): Record<string, string>;
  /** Whether a call would reach a bot now. */
  abstract get connected(): boolean;
  /** `name` is without its slash, such as `markov generate`. Text is given as a member types it. */
  abstract command(room: Room, by: Member, name: string, values?: Values): Promise<Answer>;
  abstract messageAction(post: Post, by: Member, command?: 'tag' | 'furigana'): Promise<Answer>;
  abstract setBotAccess(room: Room, open: boolean): void;
  /** Takes the bot out of the server. */
  abstract removeBot(): void;
  /** Invites it again, while it is stopped. */
  abstract addBot(): void;
  /** Tells the bot of a post as it was first written. Platforms sometimes do so twice. */
  abstract deliver(post: Post): void;
  protected abstract pressButton(shown: Shown, id: string, by: Member): Promise<Answer>;
  protected abstract announceEdit(post: Post, before: string): void;
  protected abstract announceDeletion(posts: Post[]): void;
  protected abstract announceRoom(room: Room): void;
  protected abstract idOf(kind: 'member' | Room['kind'], serial: number): string;
  abstract postId(post: Pick<Post, 'time'>): string;
  protected abstract timeOf(postId: string): number;
  protected abstract serve(request: HttpRequest): Promise<HttpResponse>;
  protected abstract accept(socket: WebSocket): void;

  async listen() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  async close() {
    this.historyAllowance = Number.POSITIVE_INFINITY;
    this.dropSockets();
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
  }

  /** Cuts every socket, with no closing handshake. */
  dropSockets() {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  addMember(name: string, traits: Partial<Member> = {}) {
    const id = this.idOf('member', ++this.#serial);
    const member: Member = { id, name, role: 'member', locale: 'en-US', ...traits };
    this.members.set(id, member);
    return member;
  }

  addChannel({ kind = 'channel', ...traits }: Partial<Room> = {}) {
    const room: Room = { id: this.idOf(kind, ++this.#serial), kind, posts: [], ...traits };
    this.rooms.set(room.id, room);
    this.announceRoom(room);
    return room;
  }

  addThread(start: Post, traits: Partial<Room> = {}) {
    const id = this.postId(start);
    start.thread = this.addChannel({ id, kind: 'thread', parent: start.room, ...traits });
    return start.thread;
  }

  /** Gives an empty room a past, of which no event tells. A million messages take under a second. */
  fill(room: Room, messages: Iterable<Pick<Post, 'author' | 'text'> & Partial<Post>>) {
    for (const message of messages) {
      this.#past += 1000;
      room.posts.push({ time: this.#past, room, ...message });
    }
    return room.posts;
  }

  /** `text` is in the platform's markup. A member is mentioned as `<@id>` on both. */
  say(room: Room, author: Member, text: string, traits: Partial<Post> = {}) {
    const post: Post = { time: this.tick(), room, author, text, ...traits };
    room.posts.push(post);
    this.deliver(post);
    return post;
  }

  edit(post: Post, text: string) {
    const before = post.text;
    Object.assign(post, { text, editedAt: this.tick() });
    this.announceEdit(post, before);
  }

  /** Several posts of one room are a bulk delete, where the platform has such a thing. */
  remove(...posts: Post[]) {
    for (const post of posts) {
      post.tombstone = this.name === 'slack' && !!post.thread?.posts.length;
      if (!post.tombstone) post.room.posts.splice(firstFrom(post.room.posts, post.time), 1);
    }
    this.announceDeletion(posts);
  }

  /** Changes who may read a room. Slack sends no event for that. */
  changeRoom(room: Room, traits: Partial<Room>) {
    Object.assign(room, traits);
  }

  removeRoom(room: Room) {
    for (const other of this.rooms.values())
      other.deleted ||= other === room || other.parent === room;
    this.announceRoom(room);
  }

  press(shown: Shown, label: string | RegExp, by: Member) {
    const button = shown.buttons.find((candidate) => candidate.label.match(label));
    if (!button) throw new Error(`No button ${label} among ${shown.buttons.map((b) => b.label)}`);
    if (shown.onlyFor && shown.onlyFor !== by) throw new Error(`${by.name} cannot see the button`);
    return this.pressButton(shown, button.id, by);
  }

  /**
   * A page of a room's history, in which the bot finds its own replies and digests too. Its reports
   * of progress are left out: they come on a timer, and would make a page's contents vary.
   */
  pageOf(room: Room, after: number, before: number, limit: number) {
    const { page, more } = newestBetween(room.posts, after, before, limit);
    const own = this.posted
      .filter((shown) => shown.room === room && !shown.deleted && shown.buttons.length > 0)
      .map(
        (shown): Post => ({
          time: this.timeOf(shown.id),
          room,
          author: this.bot,
          text: shown.text,
          kind: 'bot',
          shown,
        }),
      );
    const all = newestBetween(
      [...page, ...own].sort((a, b) => a.time - b.time),
      after,
      before,
      limit,
    );
    return { page: all.page, more: more || all.more };
  }

  /** The present, but never the same millisecond twice. */
  tick() {
    this.#now = Math.max(Date.now(), this.#now + 1);
    return this.#now;
  }

  async #waitForAllowance(line: string, { url, body }: HttpRequest) {
    if (!/^GET .*\/messages$|conversations\.(history|replies)$/.test(line)) return;
    while (this.historyAllowance <= 0) await sleep(10);
    this.historyAllowance--;
    this.historyRequests.push(`${line} ${url.search}${body}`);
  }

  async #respond(request: HttpRequest): Promise<HttpResponse> {
    const line = `${request.method} ${decodeURIComponent(request.url.pathname)}`;
    this.requests.push(line);
    await this.#waitForAllowance(line, request);
    const fault = this.faults.find(({ matches, times }) => times > 0 && matches.test(line));
    if (!fault) return this.serve(request);
    fault.times--;
    if (fault.arrives) await this.serve(request);
    const { status, retryAfter = 1 } = fault;
    if (status !== 429)
      return { status, json: { code: 0, message: 'A fault that a test asked for' } };
    const json = { ok: false, error: 'ratelimited', retry_after: retryAfter, global: false };
    return { status, json, headers: { 'retry-after': String(retryAfter) } };
  }
}
