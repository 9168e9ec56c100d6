import { type Command as Cli, Option } from 'commander';
import { type Evaluation, evaluate, type Score } from '../analyser/training/evaluate.js';
import { readTagged } from '../models/hmm-files.js';
import { addModelFlags, analyserFrom, type ModelFlags } from './model-flags.js';
import { write } from './output.js';

export function define(cli: Cli): void {
  addModelFlags(cli)
    .argument('<gold>', "correctly tagged sentences, as CoNLL-U or in MeCab's format")
    .addOption(
      new Option('--format <format>', 'how to print').choices(['table', 'json']).default('table'),
    )
    .action(async (gold: string, flags: ModelFlags & { format: string }) => {
      const result = evaluate(analyserFrom(flags), readTagged(gold));
      await write(`${flags.format === 'json' ? JSON.stringify(result) : table(result)}\n`);
    });
}

function table(result: Evaluation): string {
  const { segmentation, pos, sentences, goldWords, foundWords, uncovered } = result;
  const row = (name: string, cells: string[]): string =>
    name.padEnd(14) + cells.map((cell) => cell.padStart(11)).join('');
  const percents = ({ precision, recall, f1 }: Score): string[] =>
    [precision, recall, f1].map((value) => (100 * value).toFixed(2));
  const notes = [
    `Sentences: ${sentences}. Gold words: ${goldWords}. Words found: ${foundWords}.`,
    uncovered > 0 &&
      `Sentences that the model cannot cover: ${uncovered}. Their words count as missed.`,
    result.convertedToUpos && 'The tag sets differ, so parts of speech were compared as UPOS.',
  ];
  return [
    row('', ['Precision', 'Recall', 'F1']),
    row('Segmentation', percents(segmentation)),
    row('Part of speech', percents(pos)),
    '',
    ...notes.filter(Boolean),
  ].join('\n');
}
