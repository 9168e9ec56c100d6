import type { Command as Cli } from 'commander';
import { tag } from '../../commands/tag/index.js';
import { noWords } from '../../commands/tag/wording.js';
import { LineWriter } from '../analyser/formats.js';
import { missing } from '../bot/wording/options.js';
import { FileError, UsageError, UserError } from '../support/errors.js';
import { lineBatches } from '../support/files/text.js';
import { declare, type OperatorCall } from './declared.js';
import { JsonLines } from './json-lines.js';
import { write } from './output.js';

const INPUT = 'standard input';
const FLUSH_AT = 1 << 16;

type TagCall = OperatorCall<typeof tag.options>;

/** Prints one format. `add` gives a promise only when it has to wait, since most lines do not. */
interface Printer {
  add(text: string): Promise<void> | undefined;
  flush(): Promise<void>;
}

export function define(cli: Cli): void {
  declare(cli, tag, { formats: ['table', 'mecab', 'wakati', 'json'], out: true }, async (call) => {
    const { text, view } = call.values;
    const { format, out } = call.flags;
    if (text === undefined && (call.given('text') || out)) throw new UsageError(missing('text'));
    if (format !== 'table' && (view || out)) {
      throw new UsageError(`--view and --out do not go with --format ${format}.`);
    }
    if (view === 'lattice' && !out) throw new UsageError('--view lattice needs --out FILE.png.');
    if (format === 'table' && text !== undefined) {
      return call.print(await call.run({ values: { view: view ?? (out && 'lattice') } }));
    }

    const printer =
      format === 'table' ? tables(call) : format === 'json' ? json(call) : mecab(call);
    if (text === undefined) return printEachLine(printer);
    await printer.add(text);
    await printer.flush();
  }).addHelpText('after', '\nWithout text, it analyses each line of standard input.');
}

async function printEachLine(printer: Printer): Promise<void> {
  if (process.stdin.isTTY) process.stderr.write('Type a sentence a line. Ctrl-D ends.\n');
  let lineNumber = 0;
  for await (const lines of lineBatches(process.stdin, INPUT)) {
    try {
      for (const line of lines) {
        lineNumber++;
        const waiting = printer.add(line);
        if (waiting) await waiting;
      }
    } catch (error) {
      throw error instanceof UserError ? new FileError(INPUT, lineNumber, error.message) : error;
    } finally {
      await printer.flush();
    }
  }
}

function mecab(call: TagCall): Printer {
  const writer = new LineWriter(
    call.analyser(),
    call.flags.format === 'mecab' ? 'mecab' : 'wakati',
  );
  const { nbest } = call.values;
  const flush = (): Promise<void> => write(writer.take());
  return {
    add(text) {
      writer.write(text, nbest);
      return writer.size >= FLUSH_AT ? flush() : undefined;
    },
    flush,
  };
}

function json(call: TagCall): Printer {
  const analyser = call.analyser();
  const { nbest = 1 } = call.values;
  const lines = new JsonLines();
  const flush = (): Promise<void> => write(lines.take());
  return {
    async add(text) {
      for (const analysis of nbest === 1 ? [analyser.analyse(text)] : analyser.nbest(text, nbest)) {
        for (const _pause of lines.write(analysis)) await flush();
      }
    },
    flush,
  };
}

/** A blank line follows each table. A line with no word in it gets nothing else. */
function tables(call: TagCall): Printer {
  // A wrong model is a wrong call, and no fault of the first line.
  call.analyser();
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
