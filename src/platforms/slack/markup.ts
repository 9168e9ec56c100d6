import { decodeEntities } from '../../history/slack-message.js';

/** Slack has no switch against pings: a `<!channel>` that is not escaped reaches everyone. */
export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

const TOKEN = /<([@#!]|(?=[a-z][a-z\d+.-]*:))([^<>|]+)(?:\|([^<>]*))?>/gi;

/**
 * What the member typed, from what Slack made of it. With `keepMembers`, a mention stays `<@id>`,
 * as an option that takes a member needs it.
 */
export function typedText(text: string, { keepMembers = false } = {}): string {
  const untoken = (_: string, sign: string, target: string, label?: string): string => {
    if (sign === '@') return label && !keepMembers ? `@${label}` : `<@${target}>`;
    if (sign === '#') return `#${label || target}`;
    if (sign === '!') return /^\w+$/.test(target) ? `@${target}` : (label ?? '');
    return label || target;
  };
  return decodeEntities(text.replace(TOKEN, untoken));
}
