/** Commas, semicolons, slashes and bars in either width, tabs and line ends. */
const SEPARATORS = /[,，、､;；/／|｜\t\r\n]/;
/** These also stand inside names and phrases: ハリー・ポッター, New York. */
const WEAK_SEPARATORS = /[\s・･·•。｡]/;
/** In `New York, Tokyo` the comma shows that a space between Latin letters separates nothing. */
const WEAK_BESIDE_OTHERS = /(?!(?<=[a-z]) [a-z])[\s・･·•。｡]/i;
const QUOTED = /「([^「」]*)」|『([^『』]*)』|“([^“”]*)”|"([^"]*)"/;
const BULLET = /^(?:[・･•]|[-*]\s|\d+[.)]\s)/;

/**
 * The distinct items of a list as people type one: `甲、乙`, `a, b`, `「甲」「乙」`, one a line.
 * Quotation marks keep an item whole. Spaces and middle dots separate only if `atSpaces` is set.
 */
export function splitWordList(text: string, { atSpaces = false } = {}): string[] {
  const weak = SEPARATORS.test(text) ? WEAK_BESIDE_OTHERS : WEAK_SEPARATORS;
  const split = (unquoted: string): string[] =>
    unquoted
      .split(SEPARATORS)
      .map((item) => item.trim().replace(BULLET, ''))
      .flatMap((item) => (atSpaces ? item.split(weak) : item));
  // Splitting gives unquoted text, then one place for each of the four kinds of quotation.
  const items = text.split(QUOTED).flatMap((part = '', index) => (index % 5 ? part : split(part)));
  return [...new Set(items.map((item) => item.trim()).filter((item) => item !== ''))];
}
