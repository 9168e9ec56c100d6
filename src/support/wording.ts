export const locales = ['ja', 'en'] as const;
export type Locale = (typeof locales)[number];

/** One phrase in every language that wakachi speaks. */
export type Wording = Readonly<Record<Locale, string>>;

/** Builds a phrase out of others, once for each language. */
export function inEachLocale(phrase: (locale: Locale) => string): Wording {
  return { ja: phrase('ja'), en: phrase('en') };
}

export function joinLines(lines: readonly Wording[]): Wording {
  return inEachLocale((locale) => lines.map((line) => line[locale]).join('\n'));
}
