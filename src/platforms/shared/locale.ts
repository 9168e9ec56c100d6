import type { Locale } from '../../support/wording.js';

/** From a platform's language tag. Whoever reads neither language is likelier to manage English. */
export function localeOf(tag: string | undefined): Locale | undefined {
  if (!tag) return undefined;
  return /^ja\b/i.test(tag) ? 'ja' : 'en';
}
