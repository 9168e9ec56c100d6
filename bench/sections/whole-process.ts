import { mecabCommand } from '../peers/mecab.js';
import { duration, megabytes, times } from '../support/figures.js';
import { charactersFile } from '../support/inputs.js';
import { hasPackage } from '../support/missing.js';
import {
  type Command,
  onOneCore,
  projectFile,
  type RunOptions,
  run,
  wakachi,
} from '../support/processes.js';
import type { Row } from '../support/report.js';
import { alternate, median, medianRatio, roundsAt } from '../support/statistics.js';

interface Result {
  /** Its time over the peer's. */
  readonly share?: number;
  readonly cells: Row;
}

const CHARACTERS = 15e6;

/** By the flags of the `mecab` that they race. */
const TAG_RUNS: Record<string, [flags: string, cores: 'one core' | 'every core'][]> = {
  '-Owakati': [
    ['-Owakati', 'one core'],
    ['-Owakati', 'every core'],
  ],
  '': [
    ['-Omecab --model ipadic', 'one core'],
    ['-Omecab', 'every core'],
    ['-Ofurigana', 'every core'],
    ['-Owakati --view phrases', 'every core'],
  ],
};

/** Runs the commands and their peer by turns. */
export async function race(
  commands: readonly Command[],
  peer: { name: string; command: Command | undefined },
  rounds: number,
  options?: RunOptions,
): Promise<Result[]> {
  const all = peer.command ? [...commands, peer.command] : commands;
  const costs = await alternate(
    rounds,
    all.map((command) => () => run(command, options)),
  );
  const spans = costs.map((each) => each.map(({ ms }) => ms));
  const peerSpans = spans.at(commands.length);
  return commands.map((_, at) => {
    const [ms, peakBytes] = [median(spans[at]), Math.max(...costs[at].map((it) => it.peakBytes))];
    const cells = {
      Time: duration(ms),
      'Peak memory': megabytes(peakBytes),
      ...(peerSpans && { Beside: `\`${peer.name}\` ${duration(median(peerSpans))}` }),
    };
    return { cells, share: peerSpans && medianRatio(spans[at], peerSpans) };
  });
}

async function* startUp(scale: number): AsyncIterable<Row> {
  const text = '猫が好き'.repeat(Math.ceil(scale));
  const kuromoji = [process.execPath, projectFile('bench/peers/kuromoji-start.cjs'), text];
  const node = { name: "node -e ''", command: [process.execPath, '-e', ''] };
  const [{ cells, share = NaN }] = await race([wakachi('tag', text)], node, 21);
  yield {
    Work: `\`tag 猫が好き\`${scale > 1 ? `, ${scale} times as long` : ''}`,
    ...cells,
    Ratio: `${times(share)} the time`,
  };
  if (!hasPackage('kuromoji')) return;
  const [peer] = await race([kuromoji], node, 3);
  yield {
    Work: 'kuromoji, the same',
    ...peer.cells,
    Ratio: `${times(peer.share ?? NaN)} the time`,
  };
}

export async function* tag(scale: number): AsyncIterable<Row> {
  yield* startUp(scale);
  const characters = CHARACTERS * scale;
  const input = charactersFile(characters);
  for (const [peerFlags, runs] of Object.entries(TAG_RUNS)) {
    const flags = peerFlags.split(' ').filter(Boolean);
    const peer = { name: ['mecab', ...flags].join(' '), command: mecabCommand(...flags) };
    const commands = runs.map(([line, cores]) => {
      const command = wakachi('tag', ...line.split(' '));
      return cores === 'one core' ? onOneCore(command) : command;
    });
    const results = await race(commands, peer, roundsAt(scale, 3), { input });
    for (const [at, { cells, share }] of results.entries()) {
      yield {
        Work: `\`tag ${runs[at][0]}\`, ${characters / 1e6} million characters, ${runs[at][1]}`,
        ...cells,
        ...(share && { Ratio: `${times(1 / share)} the speed` }),
      };
    }
  }
}

export async function* generate(scale: number): AsyncIterable<Row> {
  const characters = CHARACTERS * scale;
  const file = charactersFile(characters);
  const peer = { name: 'mecab -Owakati', command: mecabCommand('-Owakati', file) };
  const command = wakachi('markov', 'generate', '--from', file);
  const [{ cells, share }] = await race([command], peer, roundsAt(scale, 5));
  yield {
    Work: `\`markov generate --from\`, ${characters / 1e6} million characters`,
    ...cells,
    ...(share && { Ratio: `${times(share)} the time` }),
  };
}
