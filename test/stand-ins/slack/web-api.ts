import { randomUUID } from 'node:crypto';
import type { HttpRequest, HttpResponse } from '../stand-in.js';
import { firstFrom, Refused, type Room, type Upload } from '../world.js';
import type { SlackStandIn } from './index.js';
import { BOT, botIsIn, message, TEAM, teamOf, timeOf } from './payloads.js';
import { checkMessage, readBlocks } from './rules.js';

type Arguments = Record<string, string>;

/** Refusals that no correct bot meets. */
const FAULTS = ['invalid_blocks', 'invalid_arguments', 'unknown_method', 'used_url', 'expired_url'];

/** Marks a refusal of blocks that a test asked for. */
export const UNSUPPORTED = 'unsupported here';

const SCOPES: Record<string, string> = {
  'users.info': 'users:read',
  'users.list': 'users:read',
  'users.conversations': 'channels:read',
  'conversations.info': 'channels:read',
  'conversations.members': 'channels:read',
  'conversations.history': 'channels:history',
  'conversations.replies': 'channels:history',
  'conversations.open': 'im:write',
  'chat.postMessage': 'chat:write',
  'chat.update': 'chat:write',
  'files.delete': 'files:write',
  'files.getUploadURLExternal': 'files:write',
  'files.completeUploadExternal': 'files:write',
};

export function createWebApi(chat: SlackStandIn) {
  const files = new Map<string, { name: string; length: number; bytes?: Buffer }>();
  const uploads = new Map<string, Upload>();
  const { directs } = chat;

  const found = (id: string) => {
    const room = chat.rooms.get(id);
    const hidden = (room?.private || room?.kind === 'direct') && !botIsIn(room) && !directs.has(id);
    if (!room || room.deleted || hidden) throw new Refused('channel_not_found');
    return room;
  };
  const joined = (id: string, thread?: string) => {
    const room = found(id);
    if (!botIsIn(room) && !directs.has(id)) throw new Refused('not_in_channel');
    return chat.rooms.get(thread ?? '') ?? room;
  };
  const member = (id: string) => {
    const known = chat.members.get(id);
    if (!known) throw new Refused('user_not_found');
    return known;
  };
  const pageSize = (limit = '100') => {
    if (!(Number(limit) >= 1 && Number(limit) <= 999)) throw new Refused('invalid_arguments');
    return Math.min(Number(limit), chat.pageLimit);
  };
  const paged = (name: string, items: unknown[], { cursor = '0', limit }: Arguments) => {
    const end = Number(cursor) + pageSize(limit);
    const response_metadata = { next_cursor: end < items.length ? String(end) : '' };
    return { [name]: items.slice(Number(cursor), end), response_metadata };
  };
  const membersOf = (room: Room) =>
    room.members ?? [...chat.members.values()].filter(({ guest, outsider }) => !guest && !outsider);
  const describeMember = (known: Member) => ({
    id: known.id,
    name: known.name,
    team_id: teamOf(known),
    is_admin: known.role === 'admin',
    is_restricted: !!known.guest,
  });
  const describeRoom = (room: Room) => ({
    id: room.id,
    name: `room-${room.id}`,
    creator: [...chat.members.values()].find(({ role }) => role === 'manager')?.id,
    is_private: !!room.private,
    is_ext_shared: !!room.shared,
    is_member: botIsIn(room),
  });
  const bodyOf = ({ text, blocks }: Arguments) => ({ text, blocks: JSON.parse(blocks ?? '[]') });

  const methods: Record<string, (args: Arguments) => object> = {
    'auth.test': () => ({
      team: 'Stand-in',
      team_id: TEAM,
      user_id: BOT.id,
      bot_id: 'B0000000001',
    }),
    'apps.connections.open': () => ({ url: chat.url.replace('http', 'ws') }),
    'users.info': ({ user, include_locale }) => {
      const known = member(user);
      const locale = include_locale && known.locale.replace('ja', 'ja-JP');
      return { user: { ...describeMember(known), locale } };
    },
    'users.list': (args) => {
      const ours = [BOT, ...chat.members.values()].filter(({ outsider }) => !outsider);
      return paged('members', ours.map(describeMember), args);
    },
    'users.conversations': (args) => {
      const { user, types } = args;
      const rooms = [...chat.rooms.values()]
        .filter((room) => room.kind === 'channel' && !room.deleted)
        .filter((room) => types.includes(room.private ? 'private_channel' : 'public_channel'))
        // A bot's token hides the private channels that the bot is not in.
        .filter((room) => botIsIn(room) || (user && !room.private))
        .filter((room) => !user || membersOf(room).includes(member(user)));
      return paged('channels', rooms.map(describeRoom), args);
    },
    'conversations.info': ({ channel }) => ({ channel: describeRoom(found(channel)) }),
    'conversations.members': (args) => {
      const room = found(args.channel);
      const ids = [...membersOf(room), ...(botIsIn(room) ? [BOT] : [])].map(({ id }) => id);
      return paged('members', ids, args);
    },
    'conversations.history': ({ channel, latest, oldest = '0', cursor = latest, limit }) => {
      const after = Math.max(chat.hiddenUntil, timeOf(oldest));
      const room = joined(channel);
      const { posts } = room;
      const before = cursor ? timeOf(cursor) : Infinity;
      const { page, more } = chat.pageOf(room, after, before, pageSize(limit));
      const messages = page.map(message);
      return {
        messages,
        has_more: more,
        is_limited: (!more && posts[0]?.time <= chat.hiddenUntil) || undefined,
        response_metadata: { next_cursor: more ? messages.at(-1)?.ts : '' },
      };
    },
    'conversations.replies': ({ channel, ts, cursor = '0', limit }) => {
      const { posts } = joined(channel);
      const start = posts[firstFrom(posts, timeOf(ts))];
      if (start?.time !== timeOf(ts) || start.time <= chat.hiddenUntil)
        throw new Refused('thread_not_found');
      const replies = start.thread?.posts ?? [];
      const end = Number(cursor) + pageSize(limit);
      return {
        messages: [start, ...replies.slice(Number(cursor), end)].map(message),
        has_more: end < replies.length,
        response_metadata: { next_cursor: end < replies.length ? String(end) : '' },
      };
    },
    'conversations.open': ({ users }) => ({ channel: { id: chat.openDirect(member(users)).id } }),
    'views.publish': ({ user_id, view }) => {
      const body = { ...JSON.parse(view), text: 'home' };
      checkMessage(body, 100);
      chat.homes.set(member(user_id).id, readBlocks(body));
      return {};
    },
    'files.delete': ({ file }) => Object.assign(uploads.get(file) ?? {}, { deleted: true }) && {},
    'chat.postMessage': (args) => {
      const shown = chat.show(bodyOf(args), { room: joined(args.channel, args.thread_ts) });
      chat.posted.push(shown);
      return { channel: args.channel, ts: shown.id };
    },
    'chat.update': (args) => {
      const shown = chat.shown.get(args.ts);
      if (!shown || shown.onlyFor) throw new Refused('message_not_found');
      return { channel: args.channel, ts: chat.show(bodyOf(args), shown).id };
    },
    'files.getUploadURLExternal': ({ filename, length }) => {
      const file_id = randomUUID();
      files.set(file_id, { name: filename, length: Number(length) });
      return { file_id, upload_url: `${chat.url}/upload/${file_id}` };
    },
    'files.completeUploadExternal': ({ files: listed, channel_id, thread_ts, blocks }) => {
      const room = joined(channel_id, thread_ts);
      const body = blocks && { ...bodyOf({ text: 'files', blocks }), files: JSON.parse(listed) };
      const shown = body ? chat.show(body, { room }) : undefined;
      for (const { id } of JSON.parse(listed)) {
        const { name = '', length, bytes } = files.get(id) ?? {};
        if (!bytes || bytes.length !== length)
          throw new Refused('invalid_arguments', 400, 'length');
        const upload = { name, bytes, room, onlyFor: directs.get(channel_id), shown };
        chat.uploads.push(upload);
        uploads.set(id, upload);
        files.delete(id);
      }
      return { files: JSON.parse(listed) };
    },
  };

  function callMethod(method: string, { headers, body }: HttpRequest) {
    const forApp = method === 'apps.connections.open';
    const token = headers.authorization?.replace('Bearer ', '');
    if (token === (forApp ? chat.botToken : chat.appToken))
      throw new Refused('not_allowed_token_type');
    if (token !== (forApp ? chat.appToken : chat.botToken)) throw new Refused('invalid_auth');
    const refusal = chat.refusals.get(method) ?? chat.refusals.get('*');
    if (refusal) throw new Refused(refusal);
    if (!methods[method]) throw new Refused('unknown_method');
    if (SCOPES[method] && !chat.scopes.includes(SCOPES[method])) throw new Refused('missing_scope');
    return methods[method](Object.fromEntries(new URLSearchParams(String(body))));
  }

  async function receiveUpload(id: string, { headers, body }: HttpRequest) {
    const form = await new Response(body, {
      headers: { 'content-type': headers['content-type'] ?? '' },
    }).formData();
    const bytes = Buffer.from(await (form.get('body') as Blob).arrayBuffer());
    Object.assign(files.get(id) ?? {}, { bytes });
  }

  return async (request: HttpRequest): Promise<HttpResponse> => {
    const [, kind, name] = request.url.pathname.split('/');
    const headers = { 'x-oauth-scopes': chat.scopes.join(',') };
    try {
      if (kind === 'upload') await receiveUpload(name, request);
      if (kind === 'respond') chat.respond(name, JSON.parse(String(request.body)));
      return {
        status: 200,
        headers,
        json: { ok: true, ...(kind === 'api' && callMethod(name, request)) },
      };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (FAULTS.includes(String(error.code)) && !error.message.includes(UNSUPPORTED))
        chat.violations.push(`${kind} ${name}: ${error.message}`);
      const json = { ok: false, error: error.code, needed: SCOPES[name] };
      return { status: kind === 'api' ? 200 : error.status, headers, json };
    }
  };
}
