import { PermissionFlagsBits as Can } from 'discord.js';
import type { HttpRequest, HttpResponse } from '../stand-in.js';
import { Refused, type Shown } from '../world.js';
import type { DiscordStandIn } from './index.js';
import * as payload from './payloads.js';
import { BOT, botSees, GUILD, permissionsOf, timeOf } from './payloads.js';
import { checkCommands } from './rules.js';
import type { Sent } from './writing.js';

/** Refusals that a correct bot meets, as when it asks after a channel that is gone. */
const NO_FAULT = [0, 10003, 10007, 50001, 200000];

type Handler = (call: {
  ids: string[];
  query: URLSearchParams;
  json: never;
  sent: Sent;
}) => unknown;

export function createRest(chat: DiscordStandIn) {
  const { writing } = chat;
  const visibleRoom = (id: string) => {
    const room = chat.rooms.get(id);
    if (!room || room.deleted) throw new Refused(10003, 404);
    if (!chat.botInServer || !botSees(room)) throw new Refused(50001, 403);
    return room;
  };
  const threads = () =>
    [...chat.rooms.values()].filter((room) => room.parent && !room.deleted && botSees(room));
  const echo = ({ id, room }: Shown) => ({ id, channel_id: room.id, author: payload.user(BOT) });
  const limitIn = (query: URLSearchParams) => {
    const limit = Number(query.get('limit') ?? 50);
    if (!(limit >= 1 && limit <= 100)) throw new Refused(50035, 400, 'limit');
    return limit;
  };

  const routes: Record<string, Handler> = {
    'GET /gateway/bot': () => ({
      url: chat.gateway.url,
      shards: 1,
      session_start_limit: { total: 1000, max_concurrency: 16, ...chat.logins },
    }),
    'GET /applications/@me': () => ({
      id: BOT.id,
      name: BOT.name,
      flags: chat.contentIntent ? 1 << 19 : 0,
      integration_types_config: Object.fromEntries(chat.installTypes.map((type) => [type, {}])),
      interactions_endpoint_url: chat.interactionsEndpoint,
    }),
    'GET /users/@me/guilds': () => {
      const permissions = String(permissionsOf(BOT, { id: '', kind: 'channel', posts: [] }));
      return chat.botInServer ? [{ id: GUILD, name: 'Stand-in', permissions }] : [];
    },
    'PUT /applications/*/commands': ({ json }) => {
      checkCommands(json);
      const named = (json as typeof chat.commands).flatMap((one) => one.integration_types ?? []);
      if (named.some((type) => !chat.installTypes.includes(type)))
        throw new Refused(50035, 400, 'install type');
      chat.commands = json;
      return chat.commands.map((one, at) => ({
        ...one,
        id: String(1_300_000_000_000_000_000n + BigInt(at)),
      }));
    },
    'GET /guilds/*/members/*': ({ ids }) => {
      const member = chat.members.get(ids[1]);
      if (!member) throw new Refused(10007, 404);
      return payload.guildMember(member);
    },
    'GET /guilds/*/threads/active': () => ({
      threads: threads()
        .filter((thread) => !thread.archived)
        .map(payload.channel),
    }),
    'GET /channels/*': ({ ids }) => payload.channel(visibleRoom(ids[0])),
    'GET /channels/*/threads/archived/public': ({ ids, query }) => {
      const parent = visibleRoom(ids[0]);
      if (parent.parent || parent.kind === 'voice') throw new Refused(50024);
      const before = Date.parse(query.get('before') ?? '2100');
      const older = threads()
        .filter((thread) => thread.parent === parent && thread.archived && !thread.private)
        .filter((thread) => timeOf(thread.id) < before)
        .sort((a, b) => timeOf(b.id) - timeOf(a.id));
      const limit = limitIn(query);
      return {
        threads: older.slice(0, limit).map(payload.channel),
        has_more: older.length > limit,
      };
    },
    'GET /channels/*/messages': ({ ids, query }) => {
      const room = visibleRoom(ids[0]);
      if (room.kind === 'forum') throw new Refused(50008);
      // The trap: without the permission a channel looks empty.
      if (!(permissionsOf(BOT, room) & Can.ReadMessageHistory)) return [];
      const before = query.get('before');
      const { page } = chat.pageOf(room, 0, before ? timeOf(before) : Infinity, limitIn(query));
      return page.map((post) => payload.message(post, chat.contentIntent));
    },
    'POST /channels/*/messages': ({ ids, sent }) => echo(writing.post(visibleRoom(ids[0]), sent)),
    'PATCH /channels/*/messages/*': ({ ids, sent }) => echo(writing.edit(ids[1], sent)),
    'POST /interactions/*/*/callback': ({ ids, json: { type, data = {} }, sent: { files } }) =>
      writing.callback(ids[1], type, { body: data, files }),
    'POST /webhooks/*/*': ({ ids, sent }) => echo(writing.followUp(ids[1], sent)),
    'PATCH /webhooks/*/*/messages/@original': ({ ids, sent }) =>
      echo(writing.editOriginal(ids[1], sent)),
    'DELETE /webhooks/*/*/messages/@original': ({ ids }) => writing.deleteOriginal(ids[1]),
  };
  const patterns = Object.entries(routes).map(
    ([route, handler]) => [new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`), handler] as const,
  );

  return async (request: HttpRequest): Promise<HttpResponse> => {
    const { method, url, headers } = request;
    const line = `${method} ${decodeURIComponent(url.pathname).replace('/api/v10', '')}`;
    const attached = chat.attachments.get(line.replace('GET /attachments/', ''));
    if (attached) return { status: 200, bytes: attached };
    try {
      if (!/ \/(interactions|webhooks)\//.test(line)) {
        if (headers.authorization !== `Bot ${chat.token}`) throw new Refused(0, 401);
      }
      const [pattern, handler] = patterns.find(([candidate]) => candidate.test(line)) ?? [];
      if (!pattern || !handler) throw new Refused(-1, 404, 'no such route');
      const sent = await readBody(request);
      const type = sent.files.length > 0 ? 'multipart/form-data' : 'application/json';
      chat.recorded?.push({
        method,
        path: line.split(' ')[1],
        query: url.searchParams,
        type,
        body: sent.body,
      });
      const ids = pattern.exec(line)?.slice(1) ?? [];
      const json = handler({ ids, query: url.searchParams, json: sent.body as never, sent });
      return { status: json === undefined ? 204 : 200, json };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!NO_FAULT.includes(Number(error.code))) chat.violations.push(`${line}: ${error.message}`);
      return { status: error.status, json: { code: error.code, message: error.message } };
    }
  };
}

async function readBody({ headers, body }: HttpRequest): Promise<Sent> {
  const type = headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: JSON.parse(String(body) || '{}'), files: [] };
  const form = await new Response(body, { headers: { 'content-type': type } }).formData();
  const files = [...form.values()]
    .filter((part) => typeof part !== 'string')
    .map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) }));
  return { body: JSON.parse(String(form.get('payload_json'))), files: await Promise.all(files) };
}
