import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const require = createRequire(import.meta.url);
const graphemes = new Intl.Segmenter();

const TEXT = '@fontsource/biz-udpgothic/files/biz-udpgothic';
const RARE = '@fontsource-variable/noto-sans-jp';
const EMOJI = '@fontsource/noto-color-emoji';
const LAST_RESORT = '@fontsource/unifont/files/unifont-latin-400-normal.woff2';

const COMMON = /^[ -~ぁ-ゖァ-ー、。]$/;
const PICTOGRAPH = /[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3/u;
const NO_CHARACTER = /[\p{Cc}\p{Cs}\p{Co}\p{Cn}]/u;
/** The geta mark, which Japanese printers set for a type that they lack. */
const GETA = '〓';

/** Each package lists the code points of the files that its font is cut into. */
function subsetsOf(font: string): (character: string) => string | undefined {
  const ranges: Record<string, string> = require(`${font}/unicode.json`);
  const subsets = Object.entries(ranges).map(([name, list]) => ({
    name: name.replace(/[[\]]/g, ''),
    pattern: new RegExp(`[${list.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`, 'u'),
  }));
  return (character) => subsets.find(({ pattern }) => pattern.test(character))?.name;
}

const rareSubset = subsetsOf(RARE);
const emojiSubset = subsetsOf(EMOJI);
const families = new Map<string, string>();

/** A font is read when a text first needs it: the large ones take a quarter of a second. */
function familyOf(file: string): string {
  let family = families.get(file);
  if (family === undefined) {
    family = `wakachi${families.size}`;
    GlobalFonts.registerFromPath(require.resolve(file), family);
    families.set(file, family);
  }
  return family;
}

/** A text as it can be drawn, with no empty box in it, and the font families that draw it. */
export function typeset(text: string, bold: boolean): { text: string; families: string } {
  const weight = bold ? 700 : 400;
  const files = new Set(['latin', 'japanese'].map((it) => `${TEXT}-${it}-${weight}-normal.woff2`));
  let needsLastResort = false;

  const drawable = (character: string): string => {
    if (COMMON.test(character)) return character;
    const rare = rareSubset(character);
    if (rare) files.add(`${RARE}/files/noto-sans-jp-${rare}-wght-normal.woff2`);
    // A subset lists some characters that it lacks, but none of Japanese.
    if (rare && /\p{Script=Han}/u.test(character)) return character;
    if (NO_CHARACTER.test(character)) return /\s/.test(character) ? ' ' : GETA;
    needsLastResort = true;
    if (character.length === 1 || /\p{Variation_Selector}/u.test(character)) return character;
    // The last resort ends at U+FFFF. Styled letters such as 𝓐 have a plain form.
    const plain = character.normalize('NFKC');
    return plain === character ? GETA : [...plain].map(drawable).join('');
  };

  let result = '';
  for (const { segment } of graphemes.segment(text)) {
    if (PICTOGRAPH.test(segment) && emojiSubset([...segment][0])) {
      files.add(`${EMOJI}/files/noto-color-emoji-emoji-400-normal.woff2`);
      result += segment;
    } else {
      // A half-width kana and its voicing mark lie in different files, so they are set apart.
      result += [...segment.normalize('NFC')].map(drawable).join('').replace(/[ﾞﾟ]/g, '\u200b$&');
    }
  }
  if (needsLastResort || result.includes(GETA)) files.add(LAST_RESORT);
  return { text: result, families: [...files].map(familyOf).join(', ') };
}
