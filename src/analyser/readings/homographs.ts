import { Memo } from '../../support/memo.js';
import type { Kanji } from './kanji.js';
import { rootOf } from './patterns.js';
import { pronounce } from './pronounce.js';
import { lookUp } from './table.js';
import type { ReadingTables, StoredHomograph } from './tables.js';
import type { Choice, Homograph, Word } from './word.js';

/** After a word in the tables: this word where the dictionary takes it for a name. */
export const AS_NAME = '@';
/** In place of a reading in the tables: whichever the dictionary gives. */
export const OWN_READING = '*';
const MAX_REMEMBERED = 10_000;

/** Readings compete only where they share a spelling and a conjugated form. */
export const formKey = (surface: string, form?: string): string =>
  form ? `${surface} ${form}` : surface;

/** Finds the readings that a word may have. */
export class Homographs {
  private readonly byName = new Memo<Homograph | null>(MAX_REMEMBERED);

  constructor(
    private readonly tables: ReadingTables,
    private readonly kanji: Kanji,
  ) {}

  /** Undefined for a word that keeps the dictionary's reading. */
  of(word: Word): Homograph | undefined {
    const { surface, lemma, reading, conjugation, pos } = word;
    let found = this.stored(formKey(surface, conjugation[1]));
    // A name may be read in any way, so the cues for a common word apply only if they foresee it.
    if (word.known && pos[1] === '固有名詞' && !foresees(found, reading)) {
      found = this.stored(surface + AS_NAME);
    }
    if (!found) return undefined;
    const [name, ...stored] = found;
    if (conjugation.length > 0 && !stored.some((choice) => choice[3] === lemma)) return undefined;

    const choices = stored.map(([index, listed, closeness, otherLemma, type]): Choice => {
      const kana = listed === OWN_READING ? reading : listed.replace('.', '');
      const sound =
        kana === reading
          ? word.pronunciation
          : pronounce(surface, kana, pos[0] === '動詞', this.kanji);
      const forms =
        type && type !== conjugation[0] ? Object.freeze([type, conjugation[1]]) : conjugation;
      return {
        index,
        reading: kana,
        pronunciation: sound,
        lemma: otherLemma ?? lemma,
        conjugation: forms,
        closeness,
      };
    });
    // The dictionary's reading competes once: as a listed reading, if it is one.
    const own =
      stored[0][1] === OWN_READING
        ? choices.findLastIndex((choice) => choice.reading === reading)
        : 0;
    if (own > 0) choices[0] = choices.splice(own, 1)[0];
    return { name, root: rootOf(this.tables.patterns, name), choices };
  }

  /** What is not one token, such as 一日 or the counter #分, with its readings as they are listed. */
  named(key: string): Homograph | undefined {
    if (key.length > 6) return undefined;
    const known = this.byName.get(key);
    if (known !== undefined) return known ?? undefined;
    const [name, ...stored] = this.stored(key) ?? [];
    const choices = stored.map(([index, reading]) => ({ index, reading }) as Choice);
    const homograph = name ? { name, root: rootOf(this.tables.patterns, name), choices } : null;
    return this.byName.set(key, homograph) ?? undefined;
  }

  private stored(key: string): StoredHomograph | undefined {
    const json = lookUp(this.tables.homographs, key);
    return json === undefined ? undefined : JSON.parse(json);
  }
}

function foresees(found: StoredHomograph | undefined, reading: string): boolean {
  const [, ...choices] = found ?? [''];
  return choices.some(([, listed]) => listed.replace('.', '') === reading);
}
