import { Memo } from '../../support/memo.js';
import { usualKanji } from '../chat/characters.js';
import { toKatakana } from '../kana.js';
import { stemBefore } from './okurigana.js';
import { clipped, plosive, voiced, vowelOf } from './sounds.js';
import { lookUp, type Table } from './table.js';

/** One kanji, or one run of other characters, with its share of a word's reading. */
export interface Piece {
  readonly text: string;
  readonly reading: string;
  /** For a kanji: whether this is one of its Chinese (on) readings. */
  readonly isOn?: boolean;
}

/** In katakana, the commonest first. A dot marks where a kun reading's okurigana begin. */
export interface KanjiReadings {
  readonly on: readonly string[];
  readonly kun: readonly string[];
}

export const KANJI = /\p{sc=Han}/u;
const PIECES = /\p{sc=Han}\p{VS}?|[^\p{sc=Han}]+/gu;
/** The search for a split backtracks, so it is kept to words of a usual length. */
const MAX_PIECES = 16;

/** How many kanji a cache holds: more than are in use, and a tenth of Unicode's. */
export const MAX_KANJI = 8000;

const I_ROW: Readonly<Record<string, string>> = Object.fromEntries(
  Array.from('ウイクキグギスシツチヌニブビムミルリ'.matchAll(/(.)(.)/g), ([, u, i]) => [u, i]),
);

/** The readings of single kanji, and what follows from them for words. */
export class Kanji {
  private readonly listed = new Memo<KanjiReadings>(MAX_KANJI);
  private readonly spoken = new Memo<readonly Omit<Piece, 'text'>[]>(MAX_KANJI);

  /** Lines of a kanji, its on readings and its kun readings, with tabs between. */
  constructor(private readonly table: Table) {}

  readingsOf(kanji: string): KanjiReadings {
    let readings = this.listed.get(kanji);
    if (!readings) {
      const [character] = kanji.normalize('NFKC');
      const line = lookUp(this.table, usualKanji.get(character) ?? character);
      const [on = [], kun = []] = line?.split('\t').map((cell) => cell.match(/\S+/g) ?? []) ?? [];
      readings = { on, kun };
      this.listed.set(kanji, readings);
    }
    return readings;
  }

  /** Shares a word's reading among its kanji. Undefined where only the whole has it, as in 今日. */
  split(surface: string, reading: string): Piece[] | undefined {
    const texts = surface.match(PIECES) ?? [];
    if (texts.length > MAX_PIECES) return undefined;
    const from = (n: number, at: number): Piece[] | undefined => {
      if (n === texts.length) return at === reading.length ? [] : undefined;
      for (const sound of this.soundsOf(texts[n] === '々' ? (texts[n - 1] ?? '') : texts[n])) {
        const rest =
          reading.startsWith(sound.reading, at) && from(n + 1, at + sound.reading.length);
        if (rest) return [{ text: texts[n], reading: sound.reading, isOn: sound.isOn }, ...rest];
      }
      return undefined;
    };
    return from(0, 0);
  }

  /** For kana, or for one kanji and its okurigana, which may be in the text `after` it. */
  guess(surface: string, after = ''): string {
    const [first = '', ...rest] = surface.match(PIECES) ?? [];
    const kana = toKatakana(rest.join(''));
    const head = KANJI.test(first)
      ? this.guessAlone(first, kana || toKatakana(after))
      : toKatakana(first);
    const reading = head + kana.replace(/^々/, head);
    return head && /^[ァ-ー]+$/.test(reading) ? reading : '';
  }

  private guessAlone(kanji: string, after: string): string {
    const { on, kun } = this.readingsOf(kanji);
    const inflected = kun.filter((reading) => reading.includes('.'));
    const noun = kun.find((reading) => !reading.includes('.'));
    return stemBefore(inflected, after)?.reading ?? noun ?? on[0] ?? kun[0]?.split('.')[0] ?? '';
  }

  /** Every way that a piece may sound inside a word. */
  soundsOf(text: string): readonly Omit<Piece, 'text'>[] {
    const known = this.spoken.get(text);
    if (known) return known;
    if (/^[ヶヵケ]$/.test(text)) return ['カ', 'ガ', 'ケ', 'コ'].map((reading) => ({ reading }));
    if (!KANJI.test(text)) return [{ reading: toKatakana(text) }];
    const { on, kun } = this.readingsOf(text);
    const sounds: Omit<Piece, 'text'>[] = [];
    const add = (plain: string, isOn: boolean): void => {
      for (const reading of variants(plain)) {
        const isNew = !sounds.some((sound) => sound.reading === reading);
        if (isNew) sounds.push({ reading, isOn });
      }
    };
    for (const reading of on) add(reading, true);
    for (const reading of kun) for (const stem of stems(reading)) add(stem, false);
    this.spoken.set(text, sounds);
    return sounds;
  }
}

/** ウ.ケル stands as ウ before its okurigana, and as ウケ where they are left out, as in 受付. */
function stems(kun: string): string[] {
  const [stem, ending] = kun.split('.');
  if (!ending) return [stem];
  const body = stem + ending.slice(0, -1);
  return [stem, body, body + (I_ROW[ending.slice(-1)] ?? ending.slice(-1))];
}

function variants(reading: string): string[] {
  const heads = [reading];
  const soft = voiced(reading);
  if (soft !== reading) heads.push(soft);
  if (plosive(reading) !== reading) heads.push(plosive(reading));
  if (soft[0] === 'ヂ' || soft[0] === 'ヅ')
    heads.push((soft[0] === 'ヂ' ? 'ジ' : 'ズ') + soft.slice(1));
  const canClip = reading.length > 1 && 'イウ'.includes(vowelOf(reading.at(-1)) ?? 'ン');
  return canClip ? heads.concat(heads.map(clipped)) : heads;
}
