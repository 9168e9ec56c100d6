import { withoutLinks } from './markup/links.js';
import { withoutMentions } from './markup/mentions.js';
import { decodeEntities } from './slack-message.js';
import type { ChatMessage } from './source.js';

type Markup = ChatMessage['markup'];

/** Most messages hold none of these, and need no more than trimming. */
const MAY_HOLD_MARKUP =
  /[<>`|@＠*_~#:&\\\n\r\t]|[.．][a-zａ-ｚみコ]|\d[-.\d ]{6}|／／|^\s*[!/$]| {2}/i;

/** `!play …` and `/roll` are meant for a bot; repeating them could set it off. */
const BOT_COMMAND = /^\s*[!/$][a-z]{2}[\w-]*(?:\s|$)/i;

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map((pattern) => pattern.source).join('|'), 'gmi');

const CODE = anyOf(/```[\s\S]*?```/, /``[^`][\s\S]*?``/, /`[^`]+`/);
const SPOILER = /\|\|[\s\S]+?\|\|/g;

const QUOTATION: Record<Markup, RegExp> = {
  discord: anyOf(/^ *>>>\s[\s\S]*/, /^ *> .*/),
  // Slack needs no space after the mark, which a face such as >_< also begins with.
  slack: anyOf(/^ *(?:&gt;|>){3}[\s\S]*/, /^ *(?:&gt;|>)(?!.?(?:&lt;|<)).*/),
};

const LINE_MARK = /^ *(?:#{1,3}|-#) +/gm;
/** Marks count only when they hug words, so that faces such as (*^_^*) stay whole. */
const EMPHASIS = [
  /(\*{2,3}|~~)(?=[^\s*~])([^*~\n]+)\1/g,
  // The name of an emoji, such as :お疲れ_さま_です:, is matched first and kept.
  /:[\p{L}\p{N}_+-]{1,100}:|(?<![\w:(（])(\*|__?)(?=[\p{L}\p{N}])([^*_~\n]+)(?<=\S)\1(?![\w:])/gu,
  // Next to a word, a tilde draws out its sound.
  /(?<!\S)(~)(?=[\p{L}\p{N}])([^~\n]+)~(?!\S)/gu,
];
const ESCAPED_MARK = /\\([*_~])/g;

/**
 * What of a message is learned: no spoiler, code, quotation, mention or link, and no formatting
 * marks. Custom emoji stay. Empty where nothing is left.
 */
export function ownWords(text: string, markup: Markup): string {
  if (!MAY_HOLD_MARKUP.test(text)) return text.trim();
  if (BOT_COMMAND.test(text)) return '';
  // A space takes the place of what goes, or the words on either side would fuse.
  let words = withoutLinks(withoutHidden(text.replace(/\r\n?/g, '\n'), markup));
  words = words.replace(LINE_MARK, '');
  if (markup === 'discord') words = words.replace(ESCAPED_MARK, '$1');
  for (const marks of EMPHASIS) words = words.replace(marks, (all, _, inner) => inner ?? all);
  words = withoutMentions(words);
  if (markup === 'slack') words = decodeEntities(words);
  return words
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n[ \n]*/g, '\n')
    .trim();
}

/**
 * Code, spoilers and quotations can overlap, and clients differ on which wins. Each is found in the
 * whole text, so that what any of them covers is dropped.
 */
function withoutHidden(text: string, markup: Markup): string {
  if (!/[`|>]|&gt;/i.test(text)) return text;
  // Bars inside code open no spoiler, and a mark inside code begins no quotation.
  const outsideCode = text.replace(CODE, (code) => '`'.repeat(code.length));
  const spans = [
    ...text.matchAll(CODE),
    ...text.matchAll(SPOILER),
    ...outsideCode.matchAll(SPOILER),
    ...outsideCode.matchAll(QUOTATION[markup]),
  ].sort((a, b) => a.index - b.index);
  let kept = '';
  let from = 0;
  for (const span of spans) {
    if (span.index >= from) kept += `${text.slice(from, span.index)} `;
    from = Math.max(from, span.index + span[0].length);
  }
  return kept + text.slice(from);
}
