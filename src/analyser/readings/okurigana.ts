/** Finds a kanji's reading from the kana after it, in a word that the dictionary lacks. */

export interface Stem {
  /** The kanji's share of the word. */
  readonly reading: string;
  /** How many of the kana after it belong to the word. */
  readonly length: number;
}

/** How the last kana of a verb or adjective may be inflected. */
const FORMS: Readonly<Record<string, RegExp>> = {
  ウ: /^(?:[ワイウエオ]|ッ[タテ])/,
  ク: /^(?:[カキクケコ]|イ[タテ])/,
  グ: /^(?:[ガギグゲゴ]|イ[ダデ])/,
  ス: /^[サシスセソ]/,
  ツ: /^(?:[タチツテト]|ッ[タテ])/,
  ブ: /^(?:[バビブベボ]|ン[ダデ])/,
  ム: /^(?:[マミムメモ]|ン[ダデ])/,
  ル: /^(?:[ラリルレロ]|ッ[タテ])/,
  イ: /^(?:[イクキサ]|カッ|ケレ)/,
};
const ICHIDAN = /[イキギシジチニビミリエケゲセゼテデネベメレ]ル$/;

/**
 * The kun reading that explains most of the katakana text `after` its kanji. Writers have not always
 * begun the okurigana at the same place, so each place is tried: 驚く and 驚ろく, 穏やか and 穏か.
 */
export function stemBefore(kun: readonly string[], after: string): Stem | undefined {
  let best: Stem | undefined;
  for (const listed of kun) {
    const word = listed.replace('.', '');
    const last = word.slice(-1);
    const inflects = word !== listed && last in FORMS;
    for (let at = 1; at < word.length; at++) {
      const fixed = word.slice(at, inflects ? -1 : undefined);
      if (!after.startsWith(fixed)) continue;
      const ending = inflects ? FORMS[last].exec(after.slice(fixed.length))?.[0] : '';
      // An 一段 verb's stem stands with no ending.
      if (ending === undefined && !ICHIDAN.test(word)) continue;
      const length = fixed.length + (ending?.length ?? 0);
      if (length > (best?.length ?? 0)) best = { reading: word.slice(0, at), length };
    }
  }
  return best;
}
