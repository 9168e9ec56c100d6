import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { groupBy } from '../../../src/support/arrays.js';
import type { DiscordStandIn } from './index.js';
import { BOT, GUILD, guild, serverOf, user } from './payloads.js';

const MESSAGE_CONTENT = 1 << 15;
const REPLAYED = 5000;

interface Session {
  socket?: WebSocket;
  /** Whether the servers' events go to this shard. */
  ownsGuild: boolean;
  readsContent: boolean;
  sequence: number;
  /** The latest frames, for a resume. */
  sent: { sequence: number; frame: string }[];
}

export class Gateway {
  readonly sessions = new Map<string, Session>();
  identifies = 0;
  readonly #chat: DiscordStandIn;

  constructor(chat: DiscordStandIn) {
    this.#chat = chat;
  }

  get url() {
    return this.#chat.url.replace('http', 'ws');
  }

  accept(socket: WebSocket) {
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    socket.on('message', (frame) => {
      const { op, d } = JSON.parse(String(frame));
      if (op === 1) socket.send(JSON.stringify({ op: 11 }));
      if (op === 2) this.#identify(socket, d);
      if (op === 6) this.#resume(socket, d);
    });
    socket.on('close', (code) => {
      for (const [id, session] of this.sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000) this.sessions.delete(id);
      }
    });
  }

  /** `data` may depend on whether the session has the Message Content intent. */
  dispatch(t: string, data: (readsContent: boolean) => unknown) {
    for (const session of this.sessions.values()) {
      if (session.ownsGuild) this.#send(session, t, data(session.readsContent));
    }
  }

  closeAll(code: number) {
    for (const { socket } of this.sessions.values()) socket?.close(code);
    this.sessions.clear();
  }

  #identify(
    socket: WebSocket,
    { token, intents, shard }: { token: string; intents: number; shard: number[] },
  ) {
    const chat = this.#chat;
    const readsContent = (intents & MESSAGE_CONTENT) !== 0;
    this.identifies++;
    if (token !== chat.token) return socket.close(4004);
    if (readsContent && !chat.contentIntent) return socket.close(4014);
    const ownsGuild = Number((BigInt(GUILD) >> 22n) % BigInt(shard[1])) === shard[0];
    const session = { socket, ownsGuild, readsContent, sequence: 0, sent: [] };
    const session_id = randomUUID();
    this.sessions.set(session_id, session);
    const rooms = groupBy([...chat.rooms.values()], serverOf);
    const joined = ownsGuild && chat.botInServer ? [...new Set([GUILD, ...rooms.keys()])] : [];
    this.#send(session, 'READY', {
      user: user(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: joined.map((id) => ({ id, unavailable: true })),
      session_id,
      resume_gateway_url: this.url,
    });
    for (const id of joined) this.#send(session, 'GUILD_CREATE', guild(rooms.get(id) ?? [], id));
  }

  #resume(socket: WebSocket, { session_id, seq }: { session_id: string; seq: number }) {
    const session = this.sessions.get(session_id);
    if (!session) return socket.send(JSON.stringify({ op: 9, d: false }));
    session.socket = socket;
    for (const { sequence, frame } of session.sent) if (sequence > seq) socket.send(frame);
    this.#send(session, 'RESUMED', {});
  }

  #send(session: Session, t: string, d: unknown) {
    const sequence = ++session.sequence;
    const frame = JSON.stringify({ op: 0, t, s: sequence, d });
    if (session.sent.push({ sequence, frame }) > 2 * REPLAYED) session.sent.splice(0, REPLAYED);
    session.socket?.send(frame);
  }
}
