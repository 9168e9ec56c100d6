import { listedWords } from '../../commands/tag/index.js';
import { cli as wording } from '../../commands/tag/wording.js';
import type { Analyser } from '../analyser/analyser.js';
import { LineWriter } from '../analyser/formats.js';
import { UsageError, UserError } from '../support/errors.js';
import type { Wording } from '../support/wording.js';
import { analyserFrom, type ModelFlags } from './model-flags.js';
import { DATA_VIEWS, FORMATS, type Format } from './tag-formats.js';

const FLUSH_AT = 1 << 16;

/** What `wakachi tag` is to print, as plain data that a worker can be given. */
export interface PrintOptions extends ModelFlags {
  readonly format: string;
  readonly view?: string;
  readonly words?: string;
  readonly nbest: number;
}

export interface Lines {
  readonly lines: readonly string[];
  readonly firstLine: number;
}

/** Bytes to print, or the fault that ends the output. */
export type Piece = Uint8Array | { readonly line: number; readonly problem: Wording };

export type Printer = (lines: Lines) => Iterable<Piece>;

/** Gathers the output of one format. `add` pauses whenever enough waits to be taken. */
interface Writer {
  add(text: string, line: number): Iterable<void>;
  take(): Uint8Array;
}

export function analyserFor(options: PrintOptions): Analyser {
  return options.words ? listedWords(options.words, options.model) : analyserFrom(options);
}

export async function printerFor(analyser: Analyser, options: PrintOptions): Promise<Printer> {
  const writer = await writerFor(analyser, options);
  return function* ({ lines, firstLine }) {
    for (let n = 0; n < lines.length; n++) {
      try {
        for (const _ of writer.add(lines[n], firstLine + n)) yield writer.take();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        yield writer.take();
        return yield { line: firstLine + n, problem: error.wording };
      }
    }
    yield writer.take();
  };
}

async function writerFor(
  analyser: Analyser,
  { format, view, nbest }: PrintOptions,
): Promise<Writer> {
  if (format === 'wakati' && view === 'phrases') {
    return phraseWriter(analyser, nbest);
  }
  const dataView = format === 'json' ? DATA_VIEWS.find((name) => name === view) : undefined;
  if (view && !dataView) throw new UsageError(wording.notWithFormat(`--view ${view}`, format));
  if (format === 'mecab' || format === 'wakati') {
    const writer = new LineWriter(analyser, format);
    return byteWriter(writer, (text) => writer.write(text, nbest));
  }
  const load = FORMATS[format as keyof typeof FORMATS];
  return textWriter(analyser, nbest, await load(analyser, dataView));
}

/** Any model's tags are enough to tell where phrases begin. */
async function phraseWriter(analyser: Analyser, nbest: number): Promise<Writer> {
  const { phraseSpans } = await import('../analyser/grammar/boundaries.js');
  const writer = new LineWriter(analyser, 'wakati');
  return byteWriter(writer, (text) => {
    if (nbest === 1) writer.writeSpaced(text, phraseSpans(text, analyser.tokenizeUnread(text)));
    else
      for (const { tokens } of analyser.nbest(text, nbest))
        writer.writeSpaced(text, phraseSpans(text, tokens));
  });
}

function byteWriter(writer: LineWriter, write: (text: string) => void): Writer {
  const [goOn, pause] = [[], [undefined]];
  return {
    add(text) {
      write(text);
      return writer.size < FLUSH_AT ? goOn : pause;
    },
    take: () => writer.take(),
  };
}

function textWriter(analyser: Analyser, nbest: number, format: Format): Writer {
  const encoder = new TextEncoder();
  let waiting = '';
  return {
    *add(text, line) {
      for (const analysis of nbest === 1 ? [analyser.analyse(text)] : analyser.nbest(text, nbest)) {
        for (const piece of format(analysis, line)) {
          waiting += piece;
          if (waiting.length >= FLUSH_AT) yield;
        }
      }
    },
    take() {
      const bytes = encoder.encode(waiting);
      waiting = '';
      return bytes;
    },
  };
}
