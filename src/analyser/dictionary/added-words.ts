import { UserError } from '../../support/errors.js';
import type { Dictionary } from './dictionary.js';
import { splitColumns } from './features.js';
import { inflect } from './paradigms.js';
import type { IdMaps } from './renumber.js';
import { parseInteger, parseWord, type Word } from './source.js';
import { parseUserWord, type UserWord } from './user-word.js';

/** A line of MeCab's CSV. Which ids are valid depends on the model, so they are checked late. */
export interface MecabWord {
  /** Word, left id, right id, cost and features. Ids and cost may be left empty. */
  readonly fields: readonly string[];
  fail(problem: string): never;
}

/** Only the word is needed: the class is `noun` by default, and kana is its own reading. */
export type AddedWord = (Pick<UserWord, 'word'> & Partial<UserWord>) | MecabWord;

export interface AddedEntry extends Word {
  /** False where the user set the cost. */
  readonly mustWin: boolean;
}

/** That of a common noun in IPADIC. */
const USUAL_COST = 5000;

export function entriesOf(added: AddedWord, dictionary: Dictionary): AddedEntry[] {
  if ('fields' in added) return [mecabEntry(added, dictionary)];
  const word = parseUserWord(added.word, added.reading, added.class);
  const forms = inflect(word, dictionary.paradigms, USUAL_COST);
  if (forms.length === 0) {
    throw new UserError(`This model has no class "${word.class}"; give its words as MeCab's CSV.`);
  }
  return forms.map((form) => ({ ...form, mustWin: true }));
}

function mecabEntry({ fields, fail }: MecabWord, dictionary: Dictionary): AddedEntry {
  const [surface, leftId, rightId, cost, feature] = fields;
  const columns = splitColumns(feature);
  const idOf = (given: string, side: keyof IdMaps): string => {
    const ids = dictionary.ids[side];
    if (!/^(-1)?$/.test(given.trim())) {
      const what = side === 'leftId' ? 'the left id' : 'the right id';
      return String(ids[parseInteger(given, what, [0, ids.length - 1], fail)]);
    }
    const forms = dictionary.paradigms[columns.slice(0, 5).join()];
    const form = forms?.find(({ name }) => name === columns[5]);
    return String(form?.[side] ?? fail(`give the ids for "${columns.slice(0, 6).join()}"`));
  };
  const mustWin = cost.trim() === '';
  const filled = [
    surface,
    idOf(leftId, 'leftId'),
    idOf(rightId, 'rightId'),
    mustWin ? String(USUAL_COST) : cost,
    feature,
  ];
  return { ...parseWord(filled, dictionary, fail), mustWin };
}
