import { LRUCache } from 'lru-cache';
import { UserError } from '../../../support/errors.js';
import { ownWords } from '../../own-words.js';
import type { FileMessage } from '../batch.js';
import { asRecord, checked, Id, isObject, type JsonObject, Text } from '../fields.js';
import type { TimeReader } from '../times.js';
import { fieldProblems, wording } from '../wording.js';
import { ExportReader } from './discord-export.js';
import { keysByField } from './field-names.js';
import { isSlackRecord, slackMessage } from './slack-record.js';

type Keys = ReturnType<typeof keysByField>;

const CLOCK_ALONE = /^(?:午前|午後)?\s*\d\d?[:：時][\d:：分秒]*\s*(?:[AP]M)?$/i;
/** In Discord's API, an ordinary message and a reply. */
const HUMAN_TYPES: readonly unknown[] = [0, 19];

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
const isSet = (value: unknown): boolean =>
  !isBlank(value) && !/^(?:false|no|0)$/i.test(String(value).trim());

/** Reads the JSON objects or the rows of one file, whatever their fields are called. */
export class RecordReader {
  private readonly shapes = new LRUCache<string, Keys>({ max: 100 });
  private readonly exported = new ExportReader();

  constructor(
    private readonly times: TimeReader,
    private readonly clean = (text: string): string => ownWords(text, 'discord'),
  ) {}

  /** Undefined for what no member wrote. */
  read(value: unknown): FileMessage | undefined {
    const record = typeof value === 'string' ? { text: value } : asRecord(value);
    if (isSlackRecord(record)) return slackMessage(record);
    if (isObject(record.author) && 'timestampEdited' in record) return this.exported.read(record);
    const keys = this.keysOf(record);
    if (!keys.text && 'Contents' in record && 'Attachments' in record)
      throw new UserError(wording.dataPackage);
    const id = this.idIn(record, keys.id);
    if (keys.deleted?.some((key) => isSet(record[key])))
      return id === undefined ? undefined : { text: '', id, deleted: true };
    if (!keys.text) throw new UserError(wording.field('text', fieldProblems.missing));
    if (this.isFromProgram(record, keys)) return undefined;
    const textKey = keys.text.find((key) => record[key] !== null);
    const text = textKey === undefined ? '' : checked(Text, record[textKey], textKey);
    return {
      text: this.clean(text).toWellFormed(),
      id,
      author: this.idIn(record, keys.author),
      time: this.timeIn(record, keys.time),
      editedAt: this.timeIn(record, keys.editedAt),
    };
  }

  private keysOf(record: JsonObject): Keys {
    const names = Object.keys(record);
    const shape = names.join('\n');
    const keys = this.shapes.get(shape);
    if (keys) return keys;
    this.shapes.set(shape, keysByField(names));
    return this.keysOf(record);
  }

  private isFromProgram(record: JsonObject, { bot, author }: Keys): boolean {
    if (bot?.some((key) => isSet(record[key]))) return true;
    const member = author && record[author[0]];
    if (!isObject(member)) return false;
    const isNotice = typeof record.type === 'number' && !HUMAN_TYPES.includes(record.type);
    return isNotice || Boolean(this.keysOf(member).bot?.some((key) => isSet(member[key])));
  }

  /** An author that went unnoticed would put their messages beyond the reach of an opt-out. */
  private idIn(record: JsonObject, keys: readonly string[] | undefined): string | undefined {
    const key = keys?.find((name) => !isBlank(record[name]));
    if (key === undefined) return undefined;
    const value = record[key];
    if (!isObject(value)) return checked(Id, value, key);
    const { id = [], author = [] } = this.keysOf(value);
    const inner = [...id, ...author].find((name) => !isBlank(value[name])) ?? 'id';
    return checked(Id, value[inner], `${key}.${inner}`);
  }

  private timeIn(record: JsonObject, keys: readonly string[] | undefined): number | undefined {
    if (!keys) return undefined;
    const given = keys.filter((key) => !isBlank(record[key]));
    const isClock = (key: string): boolean =>
      typeof record[key] === 'string' && CLOCK_ALONE.test(record[key].trim());
    const [best] = given;
    // A sheet often has the day in one column and the time of day in another.
    const day = isClock(best) && given.find((key) => !isClock(key));
    return day
      ? this.times.read(`${record[day]} ${record[best]}`, day)
      : this.times.read(record[best], best);
  }
}
