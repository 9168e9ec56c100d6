/** Links, and the other ways to reach a person. Each repetition is bounded or starts once a run. */
import { requireDependency } from '../../support/files/package.js';

const raw = String.raw;

const SCHEME = '(?:mailto|tel|sms|sip|callto|skype|facetime|magnet)';

/** What the platforms themselves mark as a link. */
const MARKED = new RegExp(
  [
    raw`\[[^[\]\n]*\]\(<?(?:[a-z]+://|${SCHEME}:|\+\d)[^\s()[]*(?:\([^\s()]*\)[^\s()[]*)*(?: "[^"\n]*")?\)`,
    raw`<(?:[a-z][a-z\d+.-]*://|${SCHEME}:|\+\(?\d)[^<>\n]*>`,
    raw`<[^\s<>@]{1,64}@[^\s<>@.]{1,63}\.[^\s<>@]+>`,
  ].join('|'),
  'gi',
);

/** Endings that name a kind of file far more often than a site. */
const FILE_EXTENSIONS = new Set(['md', 'py', 'rs', 'sh', 'pl', 'ps', 'java', 'zip', 'mov']);
const TOP_LEVEL = requireDependency<string[]>('tlds')
  .filter((name) => /^[a-z]+$/.test(name) && !FILE_EXTENSIONS.has(name))
  .concat('COM', 'ORG', 'JP', 'onion', 'local', 'みんな', 'コム', raw`xn--[a-z\d]+`)
  .join('|');

const LABEL = raw`[A-Za-z\d][A-Za-z\d-]{0,62}`;
/** Nothing marks where a name in Japanese begins, so it is taken to follow a particle. */
const JAPANESE_LETTER = '(?![はがをにのでともへ・])[ぁ-ヿ一-鿿々]';
const JAPANESE_LABEL = `(?<!${JAPANESE_LETTER})(?:${JAPANESE_LETTER})+`;
const NAME = raw`(?<![A-Za-z\d])(?:${LABEL}\.){1,8}(?:${TOP_LEVEL})`;
/** With most other endings it is a sentence and an English word: 終わり.love. */
const JAPANESE_NAME = raw`${JAPANESE_LABEL}\.(?:${LABEL}\.){0,8}(?:jp|com|net|org|info|biz|xyz|みんな|コム)`;
const IP_ADDRESS = raw`(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)`;
const HOST = raw`(?:${NAME}|${JAPANESE_NAME})(?![A-Za-z\d])|${IP_ADDRESS}`;

const ADDRESS = new RegExp(
  [
    raw`(?:[Hh][Tt]{2}[Pp][Ss]?|(?<![A-Za-z])[A-Za-z]{2,12})://`,
    'ｈ?ｔｔｐｓ?[:：][/／]{2}',
    raw`(?<![A-Za-z])${SCHEME}:(?=[\w+?])`,
    raw`(?<![\w.-])www\.(?=[A-Za-z\d-]{1,63}\.[A-Za-z])`,
    raw`(?<![@＠])(?:${HOST}|localhost)(?=/|[?#]\w|:\d)`,
    // Before a path any ending makes a link, but for Node.js/Deno.
    raw`(?<![A-Za-z\d])(?:${LABEL}\.){1,8}(?!js/)[A-Za-z]{2,24}(?=(?::\d{1,5})?/)`,
  ]
    .map((start) => raw`${start}\S*`)
    .join('|'),
  'g',
);

const EMAIL = new RegExp(
  raw`(?:@?(?<![\w.+-])[\w.+-]+|(?<![ａ-ｚＡ-Ｚ０-９．＿])[ａ-ｚＡ-Ｚ０-９．＿]+|${JAPANESE_LABEL})[@＠](?:[\p{L}\p{N}-]{1,63}[.．]){1,8}(?:[A-Za-z][A-Za-z\d-]+|[ａ-ｚ]{2,}|みんな|コム|テスト)`,
  'gu',
);

const PHONE_NUMBER = raw`(?<![\d.-])(?:\+\d{1,3}(?:[ -]?\d){9,11}|0(?=[\d-]{11,12}(?![\d-]))\d{1,4}-\d{1,4}-\d{3,4}|0[5789]0\d{8})(?!\d)`;
const BARE = new RegExp(`${HOST}|${PHONE_NUMBER}`, 'g');

/** All of the above hold one of these, and most messages hold none. */
const SIGN = /[.．:：\d]|localhost/;

/** Puts a space in the place of each link, e-mail address and telephone number. */
export function withoutLinks(text: string): string {
  if (!SIGN.test(text)) return text;
  return text
    .replace(MARKED, ' ')
    .replace(ADDRESS, (run) => ` ${run.slice(linkLength(run))}`)
    .replace(EMAIL, ' ')
    .replace(BARE, ' ');
}

/** A link runs to a space, or to Japanese punctuation that no more of its syntax follows. */
function linkLength(run: string): number {
  const syntaxEnd = Math.max(...[...'/&=#%'].map((mark) => run.lastIndexOf(mark)));
  let open = 0;
  for (let at = 0; at < run.length; at++) {
    if ('（「『'.includes(run[at])) open++;
    else if (open > 0) open -= Number('）」』'.includes(run[at]));
    else if (at > syntaxEnd && '、。！？」』）'.includes(run[at])) return at;
  }
  return run.length;
}
