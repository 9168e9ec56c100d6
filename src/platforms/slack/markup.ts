import { plainWord } from '../../bot/values.js';
import { decodeEntities } from '../../history/slack-message.js';
import type { Locale } from '../../support/wording.js';
import { unnamed } from '../shared/wording.js';

/** Slack has no switch against pings: a `<!channel>` that is not escaped reaches everyone. */
export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

const TOKEN = /<([@#!]|(?=[a-z][a-z\d+.-]*:))([^<>|]+)(?:\|([^<>]*))?>/gi;

interface Known {
  readonly names?: ReadonlyMap<string, string | undefined>;
  readonly locale?: Locale;
  /** After one of these and a colon, a mention stays `<@id>`, as the option needs it. */
  readonly memberOptions?: readonly string[];
}

/** What the member typed, from what Slack made of it. */
export function typedText(
  text: string,
  { names, locale = 'en', memberOptions = [] }: Known = {},
): string {
  const isOptionValue = (at: number): boolean => {
    const option = /(\S+)[:：]\s*$/.exec(text.slice(Math.max(0, at - 40), at))?.[1];
    return memberOptions.includes(plainWord(option ?? ''));
  };
  const untoken = (_: string, sign: string, target: string, label = '', at = 0): string => {
    const name = escapeText(names?.get(target) ?? '') || label;
    if (sign === '@')
      return isOptionValue(at) ? `<@${target}>` : `@${name || unnamed.member[locale]}`;
    if (sign === '#') return `#${name || unnamed.channel[locale]}`;
    if (sign === '!') return /^\w+$/.test(target) ? `@${target}` : label;
    return label || target;
  };
  return decodeEntities(text.replace(TOKEN, untoken));
}
