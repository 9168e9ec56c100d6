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

/** Most ids need no closer look, which would take a third of the time of reading. */
const SIMPLE_ID = /^[\wぁ-ヿ一-鿿-]{1,100}$/;
const SHAPES_KEPT = 20;

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

function isAnySet(record: JsonObject, keys: readonly string[] | undefined): boolean {
  return (
    keys?.some(
      (key) => !isBlank(record[key]) && !/^(?:false|no|0)$/i.test(String(record[key]).trim()),
    ) ?? false
  );
}

function firstGiven(record: JsonObject, keys: readonly string[] | undefined): string | undefined {
  if (keys) for (const key of keys) if (!isBlank(record[key])) return key;
  return undefined;
}

/** Reads the JSON objects or the rows of one file, whatever their fields are called. */
export class RecordReader {
  /** The sets of field names met lately, the latest first. */
  private readonly shapes: { names: readonly string[]; keys: Keys }[] = [];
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
    if (isAnySet(record, keys.deleted))
      return id === undefined ? undefined : { text: '', id, deleted: true };
    if (!keys.text) throw new UserError(wording.field('text', fieldProblems.missing));
    if (this.isFromProgram(record, keys)) return undefined;
    const text = record[keys.text[0]] ?? '';
    return {
      text: this.clean(
        typeof text === 'string' ? text : checked(Text, text, keys.text[0]),
      ).toWellFormed(),
      id,
      author: this.idIn(record, keys.author),
      time: this.timeIn(record, keys.time),
      editedAt: this.timeIn(record, keys.editedAt),
    };
  }

  private keysOf(record: JsonObject): Keys {
    const names = Object.keys(record);
    for (const shape of this.shapes) {
      if (
        shape.names.length === names.length &&
        shape.names.every((name, at) => name === names[at])
      )
        return shape.keys;
    }
    this.shapes.unshift({ names, keys: keysByField(names) });
    this.shapes.splice(SHAPES_KEPT);
    return this.shapes[0].keys;
  }

  private isFromProgram(record: JsonObject, { bot, author }: Keys): boolean {
    if (isAnySet(record, bot)) return true;
    const member = author && record[author[0]];
    if (!isObject(member)) return false;
    const isNotice = typeof record.type === 'number' && !HUMAN_TYPES.includes(record.type);
    return isNotice || isAnySet(member, this.keysOf(member).bot);
  }

  /** An author that went unnoticed would put their messages beyond the reach of an opt-out. */
  private idIn(record: JsonObject, keys: readonly string[] | undefined): string | undefined {
    const key = firstGiven(record, keys);
    if (key === undefined) return undefined;
    const value = record[key];
    if (typeof value === 'string' && SIMPLE_ID.test(value)) return value;
    if (Number.isSafeInteger(value)) return String(value);
    if (!isObject(value)) return checked(Id, value, key);
    const { id, author } = this.keysOf(value);
    const inner = firstGiven(value, id) ?? firstGiven(value, author) ?? 'id';
    return checked(Id, value[inner], `${key}.${inner}`);
  }

  private timeIn(record: JsonObject, keys: readonly string[] | undefined): number | undefined {
    const best = firstGiven(record, keys);
    if (!keys || best === undefined) return undefined;
    // A sheet often has the day in one column and the time of day in another.
    const day =
      keys.length > 1 &&
      isClock(record[best]) &&
      keys.find((key) => !isBlank(record[key]) && !isClock(record[key]));
    return day
      ? this.times.read(`${record[day]} ${record[best]}`, day)
      : this.times.read(record[best], best);
  }
}

const isClock = (value: unknown): boolean =>
  typeof value === 'string' && CLOCK_ALONE.test(value.trim());
