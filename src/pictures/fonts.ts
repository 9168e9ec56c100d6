import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { markCharacters } from './character-map.js';
import { unpackWoff } from './woff.js';

const require = createRequire(import.meta.url);
const graphemes = new Intl.Segmenter();

const JAPANESE = /[\p{Script=Han}\u3000-\u3020\uff01-\uff9f…]/u;
const PICTOGRAPH = /[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3/u;
const NO_CHARACTER = /[\p{Cc}\p{Cs}\p{Co}\p{Cn}]/u;
/** The geta mark, which Japanese printers set for a type that they lack. */
const GETA = '〓';

let familyCount = 0;

function register(file: string, isDrawn?: Uint8Array): string {
  const family = `wakachi${familyCount++}`;
  const path = require.resolve(file);
  if (file.endsWith('.woff')) {
    const font = unpackWoff(readFileSync(path));
    if (isDrawn) markCharacters(font, isDrawn);
    GlobalFonts.register(font, family);
  } else GlobalFonts.registerFromPath(path, family);
  return family;
}

/** For the large fonts, which most pictures do without. */
function onDemand<Loaded>(load: () => Loaded): () => Loaded {
  let loaded: Loaded | undefined;
  return () => {
    loaded ??= load();
    return loaded;
  };
}

/** Each package lists the code points of the files that its font is cut into. */
function subsetsOf(font: string): { name: string; pattern: RegExp }[] {
  const ranges: Record<string, string> = require(`${font}/unicode.json`);
  return Object.entries(ranges).map(([name, list]) => ({
    name: name.replace(/[[\]]/g, ''),
    pattern: new RegExp(`[${list.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`, 'u'),
  }));
}

/** By code point: whether the usual font has it. Both weights have the same. */
const isUsual = new Uint8Array(0x10000);
const [regular, bold] = [400, 700].map((weight) =>
  ['latin', 'japanese'].map((subset) =>
    register(
      `@fontsource/biz-udpgothic/files/biz-udpgothic-${subset}-${weight}-normal.woff`,
      isUsual,
    ),
  ),
);
// All at once, since each later registration makes the canvas decode every font again.
const rare = onDemand(() =>
  subsetsOf('@fontsource-variable/noto-sans-jp').map(({ name, pattern }) => ({
    pattern,
    family: register(
      `@fontsource-variable/noto-sans-jp/files/noto-sans-jp-${name}-wght-normal.woff2`,
    ),
  })),
);
const emojiSubsets = subsetsOf('@fontsource/noto-color-emoji');
const emoji = onDemand(() =>
  register('@fontsource/noto-color-emoji/files/noto-color-emoji-emoji-400-normal.woff'),
);
const lastResort = onDemand(() =>
  register('@fontsource/unifont/files/unifont-latin-400-normal.woff'),
);

/** A text as it can be drawn, with no empty box in it, and the font families that draw it. */
export function typeset(text: string, isBold: boolean): { text: string; families: string } {
  const families = new Set(isBold ? bold : regular);
  let needsLastResort = false;

  const drawable = (character: string): string => {
    if (NO_CHARACTER.test(character)) return /\s/.test(character) ? ' ' : drawable(GETA);
    if (isUsual[character.codePointAt(0) ?? 0] && !/\p{M}/u.test(character)) return character;
    const subset = rare().find(({ pattern }) => pattern.test(character));
    if (subset) families.add(subset.family);
    // A subset lists some characters that it lacks, but none of Japanese.
    if (subset && JAPANESE.test(character)) return character;
    if (/\p{Variation_Selector}/u.test(character)) return '';
    if (character.length === 1) {
      needsLastResort = true;
      return character;
    }
    // The last resort ends at U+FFFF. Styled letters such as 𝓐 have a plain form.
    const plain = character.normalize('NFKC');
    return [...(plain === character ? GETA : plain)].map(drawable).join('');
  };

  let result = '';
  for (const { segment } of graphemes.segment(text)) {
    const [first] = segment;
    if (PICTOGRAPH.test(segment) && emojiSubsets.some(({ pattern }) => pattern.test(first))) {
      families.add(emoji());
      result += segment;
    } else {
      // A half-width kana and its voicing mark lie in different files, so they are set apart.
      result += [...segment.normalize('NFC')].map(drawable).join('').replace(/[ﾞﾟ]/g, '\u200b$&');
    }
  }
  if (needsLastResort) families.add(lastResort());
  return { text: result, families: [...families].join(', ') };
}
