import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { readLines } from '../../test/support/shared.js';
import { compileLibmecabLoop } from '../peers/mecab.js';
import { SPEED } from '../support/chart.js';
import { times, whole } from '../support/figures.js';
import { linesFile } from '../support/inputs.js';
import { messagesOfLength, sharedFile } from '../support/messages.js';
import { hasPackage } from '../support/missing.js';
import { type Command, onOneCore, script, start } from '../support/processes.js';
import type { Row } from '../support/report.js';
import { alternate, median, medianRatio, roundsAt } from '../support/statistics.js';

interface Contender {
  readonly name: string;
  readonly command: Command;
  /** It is given only every so many lines, so that its turns are no longer than the others'. */
  readonly stride?: number;
}

interface Started {
  /** Analyses the text once, and gives the speed. */
  turn(): Promise<number>;
  stop(): void;
}

const inNode = (...args: string[]): Command => [...script('peers/analysers.ts'), ...args];

const ours = (model: string, method: string): Contender => ({
  name: `wakachi \`${model}\`, ${method}`,
  command: inNode(method, model),
});

function contenders(): Contender[] {
  const libmecab = compileLibmecabLoop();
  const all = [
    ours('ipadic', 'tokenize'),
    ours('chat', 'scan'),
    ours('chat', 'tokenize'),
    ours('hmm', 'tokenize'),
  ];
  if (libmecab) all.push({ name: 'libmecab', command: libmecab });
  if (hasPackage('kuromoji'))
    all.push({ name: 'kuromoji', command: inNode('kuromoji'), stride: 8 });
  if (hasPackage('lindera-wasm-nodejs-ipadic')) {
    all.push({ name: 'lindera-wasm', command: inNode('lindera'), stride: 24 });
  }
  return all;
}

const lengthOf = (lines: readonly string[]): number =>
  lines.reduce((sum, line) => sum + line.length, 0);

function startOn(kind: string, text: readonly string[], contender: Contender): Started {
  const lines = text.filter((_, at) => at % (contender.stride ?? 1) === 0);
  const characters = lengthOf(lines);
  const file = linesFile(`${kind}-${characters}.txt`, lines);
  const child = start(onOneCore([...contender.command, file]), {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface(child.stdout as Readable)[Symbol.asyncIterator]();
  return {
    async turn() {
      child.stdin?.write('\n');
      const { value: ms, done } = await replies.next();
      if (done) throw new Error(`${contender.name} has stopped`);
      return characters / Number(ms) / 1000;
    },
    stop: () => child.stdin?.end(),
  };
}

function novel(scale: number): string[] {
  const lines = readLines(sharedFile('prose/neko.txt'));
  return Array.from({ length: lines.length * scale }, (_, at) => lines[at % lines.length]);
}

export async function* analysis(scale: number): AsyncIterable<Row> {
  const texts = { chat: [...messagesOfLength(1e6 * scale)], prose: novel(scale) };
  const all = contenders();
  for (const [kind, lines] of Object.entries(texts)) {
    const started = all.map((contender) => startOn(kind, lines, contender));
    const turns = started.map(({ turn }) => turn);
    await alternate(roundsAt(scale, 3), turns);
    const speeds = await alternate(roundsAt(scale, 9), turns);
    for (const { stop } of started) stop();

    const speedsOf = (peer: string): number[] | undefined =>
      speeds[all.findIndex(({ name }) => name === peer)];
    const [libmecab, kuromoji] = [speedsOf('libmecab'), speedsOf('kuromoji')];
    for (const [at, { name }] of all.entries()) {
      const ratio = libmecab && medianRatio(speeds[at], libmecab);
      yield {
        Text: `${kind}, ${whole(lengthOf(lines) / 1000)}k`,
        Analyser: name,
        [SPEED]: median(speeds[at]).toFixed(2),
        ...(ratio && { 'To libmecab': times(ratio) }),
        ...(kuromoji && { 'To kuromoji': times(medianRatio(speeds[at], kuromoji)) }),
      };
    }
  }
}
