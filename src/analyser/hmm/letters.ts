/** What an unknown word is made of: a character with its marks, or a run of letters or digits. */
export interface Letter {
  readonly text: string;
  readonly start: number;
  /** The sign of its script. A word's shape is these in a row: 食べる has the shape 漢ああ. */
  readonly script: string;
}

/** A longer run is several letters, which bounds the cost of one. */
const MAX_RUN = 200;
const MARKS = String.raw`[\p{M}\p{Emoji_Modifier}ﾞﾟ\u{e0020}-\u{e007f}]{0,${MAX_RUN}}`;
const EMOJI = String.raw`\p{RI}{2}|\p{ExtPict}(?:${MARKS}\u200d\p{ExtPict}){0,9}`;

/** `size` is roughly how many characters a script has. The first pattern that matches counts. */
export const scripts: Readonly<Record<string, { pattern: string; size: number; run?: true }>> = {
  あ: { pattern: '[ぁ-ゖゝゞ]', size: 90 },
  漢: { pattern: String.raw`[\p{sc=Han}〆]`, size: 100_000 },
  ア: { pattern: '[ァ-ヺー-ヾｦ-ﾝ]', size: 150 },
  A: { pattern: String.raw`[\p{LC}\p{sc=Hangul}]{1,${MAX_RUN}}`, size: 16_000, run: true },
  0: { pattern: String.raw`\p{Nd}{1,${MAX_RUN}}`, size: 700, run: true },
  '・': { pattern: String.raw`${EMOJI}|[^\p{White_Space}\p{Cc}]`, size: 40_000 },
};

const signs = Object.keys(scripts);
const groups = signs.map((sign) => `(${scripts[sign].pattern})`);
const LETTER = new RegExp(`(?:${groups.join('|')})${MARKS}`, 'gu');

/** White space and control characters are in no letter. */
export function lettersOf(text: string): Letter[] {
  const letters: Letter[] = [];
  for (let match = LETTER.exec(text); match; match = LETTER.exec(text)) {
    let group = 1;
    while (match[group] === undefined) group++;
    letters.push({ text: match[0], start: match.index, script: signs[group - 1] });
  }
  return letters;
}

export function shapeOf(letters: readonly Letter[]): string {
  let shape = '';
  for (const { script } of letters) shape += script;
  return shape;
}

export function isShape(text: string): boolean {
  return [...text].every((sign) => sign in scripts);
}
