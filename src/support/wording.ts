export const locales = ['ja', 'en'] as const;
export type Locale = (typeof locales)[number];

/** One phrase in every language that wakachi speaks. */
export type Wording = Readonly<Record<Locale, string>>;
