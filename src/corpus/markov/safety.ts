const CUSTOM_EMOJI = /<a?:\w+:\d+>/g;

/** Joining harmless words can spell these, so whole sentences are checked as well as words. */
const UNSAFE = new RegExp(
  [
    /[@＠]/, // a mention or an address
    /<[#!/\w]|[a-z\d]>|^[<>]$/, // a platform's markup
    /:\/\/|\bwww\.|[a-z\d]\.(?:com|net|org|jp|io|gg|me|co|ly|tv|be|dev|app|xyz|info)\b|\w\.[a-z]{2,}\//, // a link
    /\|\||```/, // a spoiler, a code block
    /\p{Cc}|\p{Cs}/u,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'iu',
);

/** `!play`, `/roll`, `.help`, `m!skip`: another bot would obey. */
const COMMAND = /^(?:[!/$.?%&;+>-]+|[a-z]{1,3}!)[a-z]|^\//i;

const OPENERS = '「『【（(［[｛{〈《〔“｢';
const CLOSERS = '」』】）)］]｝}〉》〕”｣';
const BRACKETS = new RegExp(`[${(OPENERS + CLOSERS).replace(/[[\]]/g, '\\$&')}]`, 'g');

/** Whether a text holds a link, a mention or markup. A server's custom emoji is none of these. */
export function isUnsafe(text: string): boolean {
  return UNSAFE.test(text.replace(CUSTOM_EMOJI, ' '));
}

/** Fit to post: safe, no command, and with every bracket and quotation mark closed in order. */
export function isPresentable(sentence: string): boolean {
  return !isUnsafe(sentence) && !COMMAND.test(sentence) && isBalanced(sentence);
}

function isBalanced(text: string): boolean {
  const awaited: string[] = [];
  for (const bracket of text.match(BRACKETS) ?? []) {
    const kind = OPENERS.indexOf(bracket);
    if (kind >= 0) awaited.push(CLOSERS[kind]);
    else if (awaited.pop() !== bracket) return false;
  }
  return awaited.length === 0 && text.split('"').length % 2 === 1;
}
