import { type Command as Cli, InvalidArgumentError } from 'commander';
import type { Analyser } from '../analyser/analyser.js';
import { HmmModel } from '../analyser/hmm/hmm-model.js';
import { linesOf } from '../analyser/training/lines.js';
import { type Round, reestimate } from '../analyser/training/reestimate.js';
import { readSettings } from '../app/settings.js';
import { checkOutput, readCorpus, readTagged, saveHmm, trainHmm } from '../models/hmm-files.js';
import { loadAnalyser } from '../models/load.js';
import { visible } from '../platforms/text-table.js';
import { FileError, UsageError, UserError } from '../support/errors.js';
import { addCharsetFlag } from './model-flags.js';
import { padStart, say, write } from './output.js';

const DEFAULT_ROUNDS = 3;
const MAX_ROUNDS = 1000;
const PRIOR_RANGE = [1e-6, 1e9];
/** Forward-backward keeps every node of a line, a few dozen for each character. */
const MAX_LINE_LENGTH = 100_000;

const COLUMNS = [
  { ja: '回', en: 'Round' },
  { ja: '目的関数', en: 'Objective' },
  { ja: '対数尤度', en: 'Log likelihood' },
  { ja: '対数事前確率', en: 'Log prior' },
];

export function define(cli: Cli): void {
  addCharsetFlag(cli.command('train'))
    .description(
      say({
        ja: '品詞の付いた文からモデルを学習します',
        en: 'Estimate a model from tagged sentences',
      }),
    )
    .argument(
      '<corpus...>',
      say({ ja: 'CoNLL-U か MeCab 形式のテキスト', en: "CoNLL-U, or text in MeCab's format" }),
    )
    .requiredOption('--out <file>', say({ ja: 'モデルの保存先', en: 'where to write the model' }))
    .action(train);
  addCharsetFlag(cli.command('reestimate'))
    .description(
      say({
        ja: '品詞のない文章に合わせて、前向き後ろ向きアルゴリズムでモデルを再推定します',
        en: 'Fit a model to untagged text by forward-backward',
      }),
    )
    .argument(
      '<model>',
      say({ ja: 'モデルのファイルか textbook', en: 'a model file, or textbook' }),
    )
    .argument(
      '<text>',
      say({ ja: '1 行に 1 文を書いたファイル', en: 'a file with a sentence on each line' }),
    )
    .requiredOption(
      '--out <file>',
      say({ ja: '新しいモデルの保存先', en: 'where to write the new model' }),
    )
    .option(
      '--rounds <count>',
      say({ ja: 'モデルを更新する回数', en: 'how many times to update the model' }),
      rounds,
      DEFAULT_ROUNDS,
    )
    .option(
      '--prior <weight>',
      say({
        ja: '文章に対して、元のモデルの頻度を何倍に重く見るか',
        en: "how many times the model's own counts weigh against the text",
      }),
      weight,
      1,
    )
    .action(improve);
}

function train(corpora: string[], { out, charset }: { out: string; charset?: string }): void {
  checkOutput(out, corpora);
  const sentences = corpora.flatMap((corpus) => readTagged(corpus, { charset }));
  const model = trainHmm(sentences);
  saveHmm(model, out);
  const states = model.transitions.states.length - 1;
  process.stderr.write(
    say({
      ja: `${out} に保存しました（${sentences.length} 文、${states} 状態）。\n`,
      en: `Wrote ${out}. Sentences: ${sentences.length}. States: ${states}.\n`,
    }),
  );
}

async function improve(
  name: string,
  file: string,
  flags: { out: string; rounds: number; prior: number; charset?: string },
): Promise<void> {
  checkOutput(flags.out, [file]);
  const analyser = loadAnalyser(readSettings(process.env).models.get(name.toLowerCase()) ?? name);
  const { model } = analyser;
  if (!(model instanceof HmmModel)) {
    throw new UsageError({
      ja: `「${name}」はコンパイル済みのため、再推定できません。textbook か、\`wakachi hmm train\` で作ったファイルを指定してください。`,
      en: `"${name}" is compiled, and cannot be re-estimated. Give textbook, or a file such as \`wakachi hmm train\` writes.`,
    });
  }
  const texts = coveredLines(analyser, file, flags.charset);
  await write(row(COLUMNS.map(say)));
  for (const round of reestimate(model, texts, flags.prior)) {
    await write(roundRow(round));
    if (round.round < flags.rounds) continue;
    saveHmm(round.model, flags.out);
    process.stderr.write(
      say({
        ja: `${flags.out} に保存しました（${texts.length} 文）。\n`,
        en: `Wrote ${flags.out}. Sentences: ${texts.length}.\n`,
      }),
    );
    return;
  }
}

/** A line with no path has probability 0 in every round, so it is left out, and that is said. */
function coveredLines(analyser: Analyser, file: string, charset?: string): string[] {
  const texts: string[] = [];
  let firstRefusal: FileError | undefined;
  let refused = 0;
  for (const [n, line] of linesOf(readCorpus(file, charset)).entries()) {
    if (line.trim() === '') continue;
    if (line.length > MAX_LINE_LENGTH) {
      throw new FileError(file, n + 1, {
        ja: `1 行は ${MAX_LINE_LENGTH} 文字までです`,
        en: `a line may hold at most ${MAX_LINE_LENGTH} characters`,
      });
    }
    if (/^\d+\t[^\t]*\t[^\t]*\t|^EOS$/.test(line)) {
      throw new FileError(file, n + 1, {
        ja: '品詞の付いたテキストです。ふつうの文を 1 行に一つずつ書いてください',
        en: 'this text is tagged; give plain sentences, one on each line',
      });
    }
    try {
      analyser.scan(line);
      texts.push(line);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      firstRefusal ??= new FileError(file, n + 1, error.wording);
      refused++;
    }
  }
  if (texts.length === 0)
    throw (
      firstRefusal ??
      new FileError(file, undefined, { ja: '文章がありません', en: 'holds no text' })
    );
  if (firstRefusal) {
    const first = visible(say(firstRefusal.wording));
    process.stderr.write(
      say({
        ja: `モデルで解析できない ${refused} 行を除きました。最初の行: ${first}\n`,
        en: `Lines left out, as the model cannot cover them: ${refused}. The first: ${first}\n`,
      }),
    );
  }
  return texts;
}

function roundRow({ round, objective, logLikelihood, logPrior }: Round): string {
  return row([String(round), ...[objective, logLikelihood, logPrior].map((log) => log.toFixed(4))]);
}

function row([first, ...rest]: string[]): string {
  return `${padStart(first, 5)}${rest.map((cell) => padStart(cell, 18)).join('')}\n`;
}

function rounds(typed: string): number {
  const count = Number(typed.normalize('NFKC'));
  if (Number.isInteger(count) && count >= 1 && count <= MAX_ROUNDS) return count;
  throw new InvalidArgumentError(
    say({
      ja: `1 から ${MAX_ROUNDS} までの整数にしてください。`,
      en: `Give a whole number from 1 to ${MAX_ROUNDS}.`,
    }),
  );
}

function weight(typed: string): number {
  const value = Number(typed.normalize('NFKC'));
  const [least, most] = PRIOR_RANGE;
  if (value >= least && value <= most) return value;
  throw new InvalidArgumentError(
    say({
      ja: `${least} から ${most} までの数にしてください。`,
      en: `Give a number from ${least} to ${most}.`,
    }),
  );
}
