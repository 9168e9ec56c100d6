import { existsSync, statSync } from 'node:fs';
import type { Command as Cli } from 'commander';
import { listedWords, tag } from '../../commands/tag/index.js';
import { VIEWS } from '../../commands/tag/views.js';
import { noWords, cli as wording } from '../../commands/tag/wording.js';
import type { Analyser } from '../analyser/analyser.js';
import { LineWriter } from '../analyser/formats.js';
import { checkKnows } from '../analyser/grammar/support.js';
import { bothNames, missing } from '../bot/wording/options.js';
import { FileError, STANDARD_INPUT, UsageError, UserError } from '../support/errors.js';
import { readLines } from '../support/files/text.js';
import { declare, type OperatorCall } from './declared.js';
import { say, write } from './output.js';
import { DATA_VIEWS, FORMATS, type Format, spacedPhrases } from './tag-formats.js';

const FLUSH_AT = 1 << 16;

type TagCall = OperatorCall<typeof tag.options>;

/** Prints one format. `add` gives a promise only when it has to wait, since most lines do not. */
interface Printer {
  add(text: string): Promise<void> | undefined;
  flush(): Promise<void>;
}

export function define(cli: Cli): void {
  const formats = ['table', 'mecab', 'wakati', ...Object.keys(FORMATS)];
  const extras = { formats, out: true, short: { format: '-O', nbest: '-N' } };
  declare(cli, tag, extras, async (call) => {
    const { text, view } = call.values;
    const { format, out, charset } = call.flags;
    const from = call.flags.from as string | undefined;
    if (text !== undefined && from !== undefined) throw new UsageError(wording.textAndFile);
    if (text === undefined && (call.given('text') || out))
      throw new UsageError(missing(bothNames('text', '文章')));
    if (out && format !== 'table') throw new UsageError(wording.notWithFormat('--out', format));
    if ((view === 'lattice' || view === 'ruby') && !out)
      throw new UsageError(wording.needsOut(view));
    if (text !== undefined && isFile(cli.args[0])) {
      process.stderr.write(`wakachi: ${say(wording.meantFile(cli.args[0]))}\n`);
    }
    if (format === 'table' && text !== undefined) {
      const pictured = view === 'reading' ? 'ruby' : (view ?? 'lattice');
      return call.print(await call.run({ values: { view: out ? pictured : view } }));
    }

    const printer = await printerFor(call);
    if (text === undefined) return printEachLine(printer, from === '-' ? undefined : from, charset);
    await printer.add(text);
    await printer.flush();
  })
    .option(
      '--from <file>',
      say({ ja: 'このファイルを 1 行ずつ解析します', en: 'analyse each line of this file' }),
    )
    .addHelpText(
      'after',
      say({
        ja: '\n文章も --from も省くと、標準入力を 1 行ずつ解析します。',
        en: '\nWithout text or --from, it analyses each line of standard input.',
      }),
    );
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

async function printEachLine(printer: Printer, path?: string, charset?: string): Promise<void> {
  if (path === undefined && process.stdin.isTTY) {
    process.stderr.write(`${say(wording.prompt)}\n`);
  }
  let lineNumber = 0;
  for await (const lines of readLines(path, charset)) {
    try {
      for (const line of lines) {
        lineNumber++;
        const waiting = printer.add(line);
        if (waiting) await waiting;
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new FileError(path ?? STANDARD_INPUT, lineNumber, error.wording);
    } finally {
      await printer.flush();
    }
  }
}

/** A wrong model or view is a wrong call, and no fault of the first line, so it is refused here. */
async function printerFor(call: TagCall): Promise<Printer> {
  const { view, words, nbest = 1 } = call.values;
  const { format, model } = call.flags;
  const analyser = words ? listedWords(words, model) : call.analyser();
  if (format === 'wakati' && view === 'phrases') {
    return textPrinter(analyser, nbest, await spacedPhrases(analyser));
  }
  const dataView = format === 'json' ? DATA_VIEWS.find((name) => name === view) : undefined;
  if (view && format !== 'table' && !dataView) {
    throw new UsageError(wording.notWithFormat(`--view ${view}`, format));
  }
  const needs = view && VIEWS[view].needs;
  if (needs) checkKnows(analyser.model, needs);
  if (format === 'table') return tablePrinter(call);
  if (format === 'mecab' || format === 'wakati')
    return bytePrinter(new LineWriter(analyser, format), nbest);
  return textPrinter(
    analyser,
    nbest,
    await FORMATS[format as keyof typeof FORMATS](analyser, dataView),
  );
}

function bytePrinter(writer: LineWriter, nbest: number): Printer {
  const flush = (): Promise<void> => write(writer.take());
  return {
    add(text) {
      writer.write(text, nbest);
      return writer.size >= FLUSH_AT ? flush() : undefined;
    },
    flush,
  };
}

function textPrinter(analyser: Analyser, nbest: number, format: Format): Printer {
  let waiting = '';
  const flush = (): Promise<void> => {
    const output = waiting;
    waiting = '';
    return write(output);
  };
  return {
    async add(text) {
      for (const analysis of nbest === 1 ? [analyser.analyse(text)] : analyser.nbest(text, nbest)) {
        for (const piece of format(analysis)) {
          waiting += piece;
          if (waiting.length >= FLUSH_AT) await flush();
        }
      }
    },
    flush,
  };
}

/** A blank line follows each table. A line with no word in it gets nothing else. */
function tablePrinter(call: TagCall): Printer {
  return {
    async add(text) {
      try {
        if (text.trim() !== '') await call.print(await call.run({ values: { text } }));
      } catch (error) {
        if (!(error instanceof UserError && error.wording === noWords)) throw error;
      }
      await write('\n');
    },
    async flush() {},
  };
}
