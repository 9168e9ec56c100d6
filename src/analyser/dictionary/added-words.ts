import { UserError } from '../../support/errors.js';
import type { Wording } from '../../support/wording.js';
import type { Dictionary } from './dictionary.js';
import { splitColumns } from './features.js';
import { inflect, type Paradigms } from './paradigms.js';
import type { IdMaps } from './renumber.js';
import { parseInteger, parseWord, type Word } from './source.js';
import { parseUserWord, type UserWord } from './user-word.js';

/** A line of MeCab's CSV. Which ids are valid depends on the model, so they are checked late. */
export interface MecabWord {
  /** Word, left id, right id, cost and features. Ids and cost may be left empty. */
  readonly fields: readonly string[];
  fail(problem: Wording): never;
  /** Whether MeCab with IPADIC chooses the word at its cost. Other models' costs are on other scales. */
  winsInMecab?(): boolean;
}

/** Only the word is needed: the class is `noun` by default, and kana is its own reading. */
export type AddedWord = (Pick<UserWord, 'word'> & Partial<UserWord>) | MecabWord;

export interface AddedEntry extends Word {
  /** False where the user's own cost decides. */
  readonly mustWin: boolean;
}

/** That of a common noun in IPADIC. */
const USUAL_COST = 5000;

const wording = {
  noClass: (name: string): Wording => ({
    ja: `このモデルには品詞「${name}」がありません。単語は MeCab の CSV で指定してください。`,
    en: `This model has no class "${name}"; give its words as MeCab's CSV.`,
  }),
  noIds: (tag: string): Wording => ({
    ja: `この辞書にない品詞です。「${tag}」の文脈 ID を指定してください`,
    en: `give the ids for "${tag}", a part of speech that this dictionary lacks`,
  }),
};

/** `isMecab`: the model finds and prices words as MeCab does. */
export function entriesOf(added: AddedWord, dictionary: Dictionary, isMecab = true): AddedEntry[] {
  if ('fields' in added) return [mecabEntry(added, dictionary, isMecab)];
  const word = parseUserWord(added.word, added.reading, added.class);
  const forms = inflect(word, dictionary.paradigms, USUAL_COST);
  if (forms.length === 0) {
    throw new UserError(wording.noClass(word.class));
  }
  return forms.map((form) => ({ ...form, mustWin: true }));
}

function mecabEntry(
  { fields, fail, winsInMecab }: MecabWord,
  dictionary: Dictionary,
  isMecab: boolean,
): AddedEntry {
  const [surface, leftId, rightId, cost, feature] = fields;
  const columns = splitColumns(feature);
  const idOf = (given: string, side: keyof IdMaps): string => {
    const ids = dictionary.ids[side];
    if (!/^(-1)?$/.test(given.trim())) {
      const what = side === 'leftId' ? 'the left id' : 'the right id';
      return String(ids[parseInteger(given, what, [0, ids.length - 1], fail)]);
    }
    return String(
      nearestForm(columns, dictionary.paradigms)?.[side] ??
        fail(wording.noIds(columns.slice(0, 6).join())),
    );
  };
  const hasNoCost = cost.trim() === '';
  const filled = [
    surface,
    idOf(leftId, 'leftId'),
    idOf(rightId, 'rightId'),
    hasNoCost ? String(USUAL_COST) : cost,
    feature,
  ];
  const word = parseWord(filled, dictionary, fail);
  return { ...word, mustWin: hasNoCost || (!isMecab && winsInMecab?.() === true) };
}

/** The form with this part of speech or, as 名詞,固有名詞,人名,* needs, with as many of its levels as any has. */
function nearestForm(
  columns: readonly string[],
  paradigms: Paradigms,
): Paradigms[string][number] | undefined {
  const [type, form] = [4, 5].map((column) => columns[column] || '*');
  const formIn = (key: string) => paradigms[key]?.find(({ name }) => name === form);
  const levels = [0, 1, 2, 3].map((column) => columns[column] || '*');
  let found = formIn([...levels, type].join());
  for (let depth = 3; depth > 0 && !found; depth--) {
    const start = `${levels.slice(0, depth)},`;
    const keys = Object.keys(paradigms).filter(
      (key) => key.startsWith(start) && key.endsWith(`,${type}`) && formIn(key),
    );
    found = formIn(keys.find((key) => key.startsWith(`${start}一般`)) ?? keys[0]);
  }
  return found;
}
