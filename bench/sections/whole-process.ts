import { mecabCommand } from '../peers/mecab.js';
import { duration, megabytes, times, whole } from '../support/figures.js';
import { charactersFile, messagesFile } from '../support/inputs.js';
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

const MODELS = ['ipadic', 'chat'];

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
  const characters = 1e7 * scale;
  const [input, tenth] = [charactersFile(characters), charactersFile(characters / 10)];
  for (const format of ['wakati', 'mecab']) {
    const flags = format === 'wakati' ? ['-Owakati'] : [];
    const mecab = mecabCommand(...flags);
    const peer = { name: ['mecab', ...flags].join(' '), command: mecab && onOneCore(mecab) };
    const commands = MODELS.map((model) =>
      onOneCore(wakachi('tag', '--format', format, '--model', model)),
    );
    const results = await race(commands, peer, roundsAt(scale, 3), { input });
    for (const [at, { cells, share }] of results.entries()) {
      const small = await run(commands[at], { input: tenth });
      yield {
        Work: `\`--format ${format}\`, \`${MODELS[at]}\`, ${characters / 1e6} million characters`,
        ...cells,
        'Memory at a tenth': megabytes(small.peakBytes),
        ...(share && { Ratio: `${times(1 / share)} the speed` }),
      };
    }
  }
}

export async function* generate(scale: number): AsyncIterable<Row> {
  const count = 400_000 * scale;
  const file = messagesFile(count);
  const peer = { name: 'mecab -Owakati', command: mecabCommand('-Owakati', file) };
  const command = wakachi('markov', 'generate', '--from', file);
  const [{ cells, share }] = await race([command], peer, roundsAt(scale, 3));
  yield {
    Work: `\`markov generate --from\`, ${whole(count)} messages`,
    ...cells,
    ...(share && { Ratio: `${times(share)} the time` }),
  };
}
