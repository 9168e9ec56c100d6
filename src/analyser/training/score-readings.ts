import { FileError } from '../../support/errors.js';
import { forEachLine, type SourceFile } from '../dictionary/source.js';
import { toKatakana } from '../kana.js';
import { vowelOf } from '../readings/sounds.js';
import type { Token } from '../token.js';

/** A text and how it is spoken. */
export interface SpokenText {
  readonly text: string;
  readonly kana: string;
}

export interface ReadingScore {
  /** The edit distance over the gold's length, each summed over all sentences. */
  readonly error: number;
  readonly wrongKana: number;
  readonly goldKana: number;
  readonly sentences: number;
  readonly rightSentences: number;
}

/** The edit distance takes time in the square of this. */
const MAX_LENGTH = 5000;

/** Reads JSON Lines of `{text, kana}`. */
export function parseSpoken(file: SourceFile): SpokenText[] {
  const rows: SpokenText[] = [];
  forEachLine(file, (line, fail) => {
    let row: Partial<SpokenText> | null = null;
    try {
      row = JSON.parse(line);
    } catch {
      fail({ ja: 'JSON として読めない行です', en: 'is not a line of JSON' });
    }
    const { text, kana } = row ?? {};
    if (typeof text !== 'string' || typeof kana !== 'string')
      return fail({
        ja: '文字列の "text" と "kana" が必要です',
        en: 'expected the strings "text" and "kana"',
      });
    if (Math.max(text.length, kana.length) > MAX_LENGTH)
      fail({
        ja: `1 文は ${MAX_LENGTH} 文字までです`,
        en: `a sentence may have ${MAX_LENGTH} characters`,
      });
    rows.push({ text: text.normalize().trim(), kana: kana.normalize().trim() });
  });
  if (rows.length === 0)
    throw new FileError(file.name, undefined, {
      ja: '文が一つもありません',
      en: 'holds no sentence',
    });
  return rows;
}

export const kanaOf = (tokens: readonly Pick<Token, 'surface' | 'reading'>[]): string =>
  tokens.map(({ surface, reading }) => reading || surface).join('');

/** Evens out the spellings of one sound: トウキョウ, とーきょー and トオキョオ become the last. */
export function asSpoken(text: string): string {
  const letters = toKatakana(text.normalize('NFKC'))
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('ヲ', 'オ')
    .replaceAll('ヅ', 'ズ')
    .replaceAll('ヂ', 'ジ')
    .replaceAll('イウ', 'ユウ');
  const spoken: string[] = [];
  for (const kana of letters) {
    const vowel = vowelOf(spoken.at(-1));
    const lengthens =
      kana === 'ー' || (kana === 'ウ' && vowel === 'オ') || (kana === 'イ' && vowel === 'エ');
    spoken.push(lengthens && vowel ? vowel : kana);
  }
  return spoken.join('');
}

/** The particles は and へ are written as they are not spoken. */
export const soundsAs = (found: string, gold: string): boolean =>
  found === gold || (found === 'ハ' && gold === 'ワ') || (found === 'ヘ' && gold === 'エ');

/** The edit distance between two texts that have been through `asSpoken`. */
export function wrongKana(found: string, gold: string): number {
  const row = Array.from({ length: gold.length + 1 }, (_, n) => n);
  for (let i = 0; i < found.length; i++) {
    let diagonal = row[0]++;
    for (let j = 1; j <= gold.length; j++) {
      const replaced = diagonal + (soundsAs(found[i], gold[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = Math.min(replaced, row[j] + 1, row[j - 1] + 1);
    }
  }
  return row[gold.length];
}

/** Compares the kana that `read` gives for each text with the gold. */
export function scoreReadings(
  read: (text: string) => string,
  gold: readonly SpokenText[],
): ReadingScore {
  const tally = { wrongKana: 0, goldKana: 0, sentences: gold.length, rightSentences: 0 };
  for (const { text, kana } of gold) {
    const spoken = asSpoken(kana);
    const wrong = wrongKana(asSpoken(read(text)), spoken);
    tally.wrongKana += wrong;
    tally.goldKana += spoken.length;
    if (wrong === 0) tally.rightSentences++;
  }
  return { error: tally.wrongKana / Math.max(1, tally.goldKana), ...tally };
}
