/** Checks the fields of a record. No error quotes a value, which may be someone's message. */
import * as v from 'valibot';
import { UserError } from '../../support/errors.js';
import { importLimits } from './batch.js';
import { fieldProblems, wording } from './wording.js';

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const ONE_LINE = new RegExp(`^\\P{Cc}{0,${importLimits.idCharacters}}$`, 'u');
/** What a spreadsheet makes of a long id. */
const ROUNDED = /^\d(?:\.\d+)?E\+\d+$/i;

export const Text = v.string('notText');

export const Id = v.pipe(
  v.union([v.string(), v.number()], 'notText'),
  v.check(
    (id) => (typeof id === 'number' ? Number.isSafeInteger(id) : !ROUNDED.test(id)),
    'losesDigits',
  ),
  // pandas writes 12.0 in a column that has gaps.
  v.transform((id) =>
    String(id)
      .trim()
      .toWellFormed()
      .replace(/^(\d+)\.0$/, '$1'),
  ),
  v.nonEmpty('missing'),
  v.regex(ONE_LINE, 'notId'),
);

export const objectOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, 'notObject');

/** Throws a UserError that names the field at fault. A schema's messages are keys of `fieldProblems`. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  name?: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value);
  if (success) return output;
  const [issue] = issues;
  const field = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  const problem =
    issue.input === undefined ? 'missing' : (issue.message as keyof typeof fieldProblems);
  throw new UserError(field ? wording.field(field, fieldProblems[problem]) : wording.notRecord);
}

export function asRecord(value: unknown): JsonObject {
  if (isObject(value)) return value;
  throw new UserError(wording.notRecord);
}
