import { existsSync, statSync } from 'node:fs';
import type { Command as Cli } from 'commander';
import { tag } from '../../commands/tag/index.js';
import { VIEWS } from '../../commands/tag/views.js';
import { noWords, cli as wording } from '../../commands/tag/wording.js';
import { checkKnows } from '../analyser/grammar/support.js';
import { bothNames, missing } from '../bot/wording/options.js';
import { FileError, STANDARD_INPUT, UsageError, UserError } from '../support/errors.js';
import { EveryCore } from '../support/every-core.js';
import { readLines } from '../support/files/text.js';
import type { Wording } from '../support/wording.js';
import { declare, type OperatorCall } from './declared.js';
import { canLoadAgain } from './model-flags.js';
import { say, write } from './output.js';
import { FORMATS } from './tag-formats.js';
import {
  analyserFor,
  type Lines,
  type Piece,
  type Printer,
  type PrintOptions,
  printerFor,
} from './tag-printer.js';

const MAX_SHARED_RIVALS = 3;

type TagCall = OperatorCall<typeof tag.options>;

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

    // A wrong model or view is a wrong call, and no fault of the first line, so it is refused here.
    const { words, nbest = 1 } = call.values;
    const { model, userDictionary } = call.flags;
    const options = { format, view, words, nbest, model, userDictionary, charset };
    const analyser = format === 'table' && !words ? call.analyser() : analyserFor(options);
    const needs = view && VIEWS[view].needs;
    if (needs) checkKnows(analyser.model, needs);
    const path = from === '-' ? undefined : from;
    if (format === 'table') return printTables(call, path);
    const printer = await printerFor(analyser, options);
    if (text === undefined) return printLines(printer, options, path);
    await print(printer({ lines: [text], firstLine: 1 }), (_, problem) => new UserError(problem));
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

async function* inputLines(path?: string, charset?: string): AsyncGenerator<Lines> {
  if (path === undefined && process.stdin.isTTY) {
    process.stderr.write(`${say(wording.prompt)}\n`);
  }
  let firstLine = 1;
  for await (const lines of readLines(path, charset)) {
    yield { lines, firstLine };
    firstLine += lines.length;
  }
}

type Fault = (line: number, problem: Wording) => Error;

function faultIn(path: string | undefined): Fault {
  return (line, problem) => new FileError(path ?? STANDARD_INPUT, line, problem);
}

async function print(pieces: Iterable<Piece>, fault: Fault): Promise<void> {
  for (const piece of pieces) {
    if ('problem' in piece) throw fault(piece.line, piece.problem);
    await write(piece);
  }
}

async function printLines(printer: Printer, options: PrintOptions, path?: string): Promise<void> {
  const take = (pieces: Iterable<Piece>): Promise<void> => print(pieces, faultIn(path));
  // Many rivals make more output than is worth holding.
  const isShared = options.nbest <= MAX_SHARED_RIVALS && canLoadAgain(options);
  const cores = new EveryCore({
    script: isShared ? 'dist/src/cli/tag-worker.js' : undefined,
    setup: options,
    input: path,
    run: (job: Lines) => [...printer(job)],
    take,
    runAndTake: (job) => take(printer(job)),
  });
  try {
    for await (const job of inputLines(path, options.charset)) {
      await cores.add(
        job,
        job.lines.reduce((sum, { length }) => sum + length, 0),
      );
    }
  } finally {
    await cores.close();
  }
}

/** A blank line follows each table. A line with no word in it gets nothing else. */
async function printTables(call: TagCall, path?: string): Promise<void> {
  for await (const { lines, firstLine } of inputLines(path, call.flags.charset)) {
    for (const [n, text] of lines.entries()) {
      try {
        if (text.trim() !== '') await call.print(await call.run({ values: { text } }));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        if (error.wording !== noWords) throw faultIn(path)(firstLine + n, error.wording);
      }
      await write('\n');
    }
  }
}
