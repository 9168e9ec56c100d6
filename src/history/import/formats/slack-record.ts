import * as v from 'valibot';
import { ownWords } from '../../own-words.js';
import { isFromMember } from '../../slack-message.js';
import type { FileMessage } from '../batch.js';
import { checked, Id, isObject, type JsonObject, objectOf, Text } from '../fields.js';
import { TimeReader } from '../times.js';

const Message = objectOf({
  ts: Id,
  user: Id,
  text: v.nullish(Text, ''),
  thread_ts: v.nullish(Id),
  edited: v.nullish(objectOf({ ts: v.optional(v.unknown()) })),
});

const times = new TimeReader();

/** Whether a record outside an export is in the shape of Slack's API. */
export function isSlackRecord({ ts, user, subtype, bot_id: bot, id, author }: JsonObject): boolean {
  const hasOwnFields = id !== undefined || author !== undefined;
  return (
    typeof ts === 'string' &&
    /^\d{10}\.\d{6}$/.test(ts) &&
    !hasOwnFields &&
    Boolean(typeof user === 'string' || subtype || bot)
  );
}

/** A message, an edit or a deletion. Undefined for what no member wrote, or an outsider did. */
export function slackMessage(
  record: JsonObject,
  isOutsider?: (record: JsonObject) => boolean,
): FileMessage | undefined {
  const { subtype, message, original } = record;
  if (subtype === 'message_deleted' || subtype === 'tombstone') {
    const ts =
      record.deleted_ts ?? record.original_ts ?? (isObject(original) ? original.ts : record.ts);
    return { text: '', id: checked(Id, ts, 'ts'), deleted: true };
  }
  if (subtype === 'message_changed') {
    // The new text is in `message`, or beside the id of the original.
    const ts = record.original_ts ?? (isObject(original) ? original.ts : undefined);
    const current = isObject(message)
      ? message
      : {
          ...(isObject(original) && original),
          ...record,
          subtype: undefined,
          edited: undefined,
          ts,
        };
    const edited = current.ts === undefined ? undefined : slackMessage(current, isOutsider);
    return edited && { ...edited, editedAt: edited.editedAt ?? times.read(record.ts, 'ts') };
  }
  if (!isFromMember(record) || isOutsider?.(record)) return undefined;
  const { ts, user, text, thread_ts: thread, edited } = checked(Message, record);
  return {
    text: ownWords(text, 'slack'),
    id: ts,
    author: user,
    time: times.read(ts, 'ts'),
    editedAt: times.read(edited?.ts, 'edited.ts'),
    thread: thread && thread !== ts ? thread : undefined,
  };
}
