import type { Analyser } from '../analyser/analyser.js';
import type { Respell } from '../analyser/grammar/spellings.js';
import { checkKnows } from '../analyser/grammar/support.js';
import type { Analysis, Token } from '../analyser/token.js';
import { FOR_SPREADSHEETS } from '../support/csv.js';

/** The output for one path of one line, in pieces, since a long line's JSON outgrows any string. */
export type Format = (analysis: Analysis, line: number) => Iterable<string>;
type Load = (analyser: Analyser, view?: DataView) => Promise<Format>;

export const DATA_VIEWS = ['reading', 'phrases', 'school'] as const;
export type DataView = (typeof DATA_VIEWS)[number];

const ITEMS_AT_ONCE = 10_000;
const CSV_COLUMNS =
  'line rank surface pos subclass lemma reading pronunciation type form start end'.split(' ');

const spellings = () => import('../analyser/grammar/spellings.js');

/** The formats that are made from tokens. Each loads only what it needs. */
export const FORMATS = {
  json,
  yomi: readingFormat(async () => (await spellings()).yomiOf),
  furigana: readingFormat(async () => (await spellings()).furiganaInBrackets),
  ruby: readingFormat(async () => (await spellings()).furiganaInHtml),
  romaji: readingFormat(async () => (await import('../analyser/grammar/romaji.js')).romajiOf),
  chasen,
  csv,
} satisfies Record<string, Load>;

function readingFormat(load: () => Promise<Respell>): Load {
  return async (analyser) => {
    checkKnows(analyser.model, 'readings');
    const respell = await load();
    return ({ text, tokens }) => [`${respell(text, tokens, analyser)}\n`];
  };
}

async function json(analyser: Analyser, view?: DataView): Promise<Format> {
  const dataOf = view && (await import('../analyser/grammar/views.js')).VIEW_DATA[view];
  const plain = (token: Token): Token =>
    token.otherReadings ? { ...token, otherReadings: undefined } : token;
  return function* (analysis) {
    const data = {
      ...analysis,
      tokens: analysis.tokens.map(plain),
      ...dataOf?.(analysis, analyser),
    };
    if (analysis.tokens.length <= ITEMS_AT_ONCE) return yield `${JSON.stringify(data)}\n`;
    for (const [n, [key, value]] of Object.entries(data).entries()) {
      yield `${n === 0 ? '{' : ','}"${key}":`;
      if (Array.isArray(value)) yield* inPieces(value);
      else yield JSON.stringify(value);
    }
    yield '}\n';
  };
}

function* inPieces(items: readonly unknown[]): Generator<string> {
  yield '[';
  for (let at = 0; at < items.length; at += ITEMS_AT_ONCE) {
    yield (at > 0 ? ',' : '') + JSON.stringify(items.slice(at, at + ITEMS_AT_ONCE)).slice(1, -1);
  }
  yield ']';
}

/** As `mecab -Ochasen` prints it, with an unknown word standing for its own reading. */
async function chasen({ reader }: Analyser): Promise<Format> {
  return function* ({ tokens }) {
    for (const { surface, reading, lemma, pos, conjugation, known } of tokens) {
      const kana = ((known || reader) && reading) || surface;
      yield `${surface}\t${kana}\t${lemma}\t${pos.join('-')}\t${conjugation[0] ?? ''}\t${conjugation[1] ?? ''}\n`;
    }
    yield 'EOS\n';
  };
}

/** A row for each word, as Japanese Excel reads it. No cell can become a formula. */
async function csv(): Promise<Format> {
  const { stringify } = await import('csv-stringify/sync');
  const options = { ...FOR_SPREADSHEETS, bom: false };
  return function* ({ rank, tokens }, line) {
    if (line === 1 && rank === 1) yield stringify([CSV_COLUMNS], FOR_SPREADSHEETS);
    for (let at = 0; at < tokens.length; at += ITEMS_AT_ONCE) {
      const rows = tokens.slice(at, at + ITEMS_AT_ONCE).map((token) => {
        const { surface, pos, lemma, reading, pronunciation, conjugation, start, end } = token;
        const tags = [pos[0], pos.slice(1).join('-')];
        return [
          line,
          rank,
          surface,
          ...tags,
          lemma,
          reading,
          pronunciation,
          conjugation[0],
          conjugation[1],
          start,
          end,
        ];
      });
      yield stringify(rows, options);
    }
  };
}
